// The profiler's list of the cart's functions, with what each would cost on the chosen board.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FRAME_RATE } from "../../../runtime/abi/units.ts";
import { formatReplay } from "../../../runtime/replay/replay.ts";
import type { FunctionCost } from "../../estimate/profile.ts";
import { STOPPED } from "./connection.ts";
import { SourceLink } from "./source-view.tsx";
import { studio } from "./studio.ts";

const FRAME_MS = 1000 / FRAME_RATE;
/** Well within what the server takes in one message. */
const LONGEST_RECORDING = 2 << 20;
const TOO_LONG = "This run has too much input to measure. Restart it, and play the part that is slow.";

/** Has the server play the run up to the frame that is shown. */
export async function measureFunctions(): Promise<void> {
  const { board } = studio.settings;
  const replay = board && studio.isLoaded && (await studio.guard(studio.link.call("replay")));
  if (!replay) return;
  const asked = { ticket: (studio.functions?.ticket ?? 0) + 1, board: board.name, frames: studio.report?.frame ?? 0 };
  const recording = formatReplay({ ...replay, frames: asked.frames });
  const message = { type: "profile", ticket: asked.ticket, board: board.name, recording } as const;
  const failure = recording.length > LONGEST_RECORDING ? TOO_LONG : studio.server.send(message) ? undefined : STOPPED;
  studio.update({ functions: { ...asked, failure } });
}

const Row = ({ name, file, line, own, total, worst }: FunctionCost): JSX.Element => (
  <tr>
    <td>
      <meter max={FRAME_MS} value={own} aria-hidden="true" />
    </td>
    {[own, total, worst].map((ms, column) => (
      <td key={column} class={ms > FRAME_MS ? "over" : ""}>
        {ms.toFixed(2)}
      </td>
    ))}
    <th scope="row">
      {name} <SourceLink place={`${file}:${line}`} />
    </th>
  </tr>
);

export function FunctionList(): JSX.Element {
  const { board } = studio.settings;
  useEffect(() => void measureFunctions(), [board?.name, studio.isLoaded, studio.connected]);
  if (!board) return <p class="functions hint">Choose a board to see what each function would cost there.</p>;
  const { costs, failure, frames, board: name } = studio.functions ?? {};
  if (failure) return <pre class="functions hint over scrolls">{failure}</pre>;
  if (!costs) return <p class="functions hint">Playing this run again, to measure it…</p>;
  if (!costs.length) return <p class="functions hint">No script has run since the first frame.</p>;
  return (
    <div class="functions scrolls">
      <table aria-label="Functions">
        <thead>
          <tr>
            <td />
            <th title="In a mean frame: the function, and the API that it calls">Own</th>
            <th title="In a mean frame: the function, and all that it calls">Total</th>
            <th title="Its total in its dearest frame">Worst</th>
            <th>
              Estimated ms a frame on {name}, up to frame {frames}
            </th>
          </tr>
        </thead>
        <tbody>
          {costs.map((cost, index) => (
            <Row key={index} {...cost} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

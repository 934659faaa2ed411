// An estimate of the frame rate, in words.
import { FRAME_RATE } from "../../runtime/abi/units.ts";
import { printableLine } from "../../runtime/printable.ts";
import type { Board } from "../boards/board.ts";
import { type Estimate, type FrameTime, totalOf } from "./frame-rate.ts";
import type { FunctionCost } from "./profile.ts";

const FRAME_MS = 1000 / FRAME_RATE;

export const PART_NAMES: Record<keyof FrameTime, string> = {
  scripts: "scripts",
  engine: "physics and sound",
  drawing: "drawing",
  wire: "the display's wire",
};

const ADVICE: Record<keyof FrameTime, string> = {
  scripts: "Do less in each Update, or give fewer objects a script.",
  engine: "Use fewer moving bodies.",
  drawing: "Use fewer layers and large, turned or see-through pictures, or a smaller screen.",
  wire: "Only what changes is sent, and scrolling changes everything.",
};

const BRIEF_LOSS = "  it loses pictures only briefly, as when a scene loads or the whole screen changes";

/** With this many `draw` calls in a frame, a game draws by script. */
const MANY_DRAW_CALLS = 100;
const MOST_FUNCTIONS = 12;

function adviceFor({ busiest: { limit }, drawCalls, stepRate }: Estimate): string {
  const drawsByScript = drawCalls >= MANY_DRAW_CALLS;
  if (limit === "wire") return ADVICE.wire;
  if (limit === "drawing")
    return drawsByScript
      ? `Up to ${drawCalls} draw calls make a picture: let one draw.image stand for several.`
      : ADVICE.drawing;
  return [
    drawsByScript
      ? `Up to ${drawCalls} draw calls make a picture: put those that seldom change in drawKept.`
      : ADVICE[limit],
    ...(stepRate === FRAME_RATE ? ["stepRate: 30 in cart.yaml halves the steps."] : []),
    "--profile lists the dearest functions.",
  ].join(" ");
}

const whole = (fps: number): number => Math.max(1, Math.floor(fps));

export function briefRate({ fps, leastFps }: Estimate): string {
  return whole(fps) === whole(leastFps) ? `${whole(fps)} fps` : `${whole(fps)} fps, ${whole(leastFps)} at worst`;
}

export function describeEstimate(estimate: Estimate, board: Board): string {
  const { second, fps, speed, time, limit } = estimate.busiest;
  const parts = Object.entries(PART_NAMES).map(([part, name]) => `${name} ${time[part as typeof limit].toFixed(1)}`);
  const pace = speed < 1 ? `The game slows to ${Math.floor(speed * 100)}% of its speed.` : "The game keeps its speed.";
  return [
    `frame rate (an estimate): ${briefRate(estimate)}`,
    `  in second ${second}, the busiest, a frame takes ${totalOf(time).toFixed(1)} ms of ${FRAME_MS.toFixed(1)}: ${parts.join(", ")}`,
    ...(fps < estimate.stepRate ? [`  the limit is ${PART_NAMES[limit]}. ${pace} ${adviceFor(estimate)}`] : []),
    ...(fps >= estimate.stepRate && estimate.leastFps < fps ? [BRIEF_LOSS] : []),
    ...(board.wiring.display.driver === "custom" ? ["  the time in this board's own display driver is left out"] : []),
  ].join("\n");
}

export function describeProfile(costs: FunctionCost[], board: Board): string {
  if (!costs.length) return "profile: no script ran after the first frame";
  const row = (cells: string[], name: string): string => `${cells.map((cell) => cell.padStart(8)).join("")}  ${name}`;
  return [
    `profile (an estimate), in ms a frame on ${board.name}. "own" counts the API that a function calls, "total" all that it calls:`,
    row(["own", "total", "worst"], "function"),
    ...costs.slice(0, MOST_FUNCTIONS).map(({ name, file, line, own, total, worst }) =>
      row(
        [own, total, worst].map((ms) => ms.toFixed(2)),
        printableLine(`${name} (${file}:${line})`),
      ),
    ),
  ].join("\n");
}

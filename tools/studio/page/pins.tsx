// The Pins tab: a slider for each input, and what the cart read and wrote in the frame on show.
import type { JSX } from "preact";
import { UNIT } from "../../../runtime/abi/units.ts";
import { dials } from "./pin-dials.ts";
import { useSignal } from "./signal.ts";
import { studio } from "./studio.ts";

const Level = ({ label, value }: { label: string; value: number }): JSX.Element => (
  <span class="level">
    <meter aria-label={label} value={value} /> {value.toFixed(2)}
  </span>
);

function Pin({ name, reading, output }: { name: string; reading: number; output: number }): JSX.Element {
  const { board } = studio.settings;
  const mode = board?.pins[name]?.mode;
  const [isInput, isOutput] = [mode === "input" || mode === "analog", mode === "output" || mode === "pwm"];
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        {(!board || isInput) && (
          <input
            type="range"
            aria-label={`Set ${name}`}
            max={UNIT}
            step={mode === "input" ? UNIT : UNIT / 100}
            value={dials.get(name) ?? 0}
            onInput={({ currentTarget }) => dials.set(name, currentTarget.valueAsNumber)}
            onPointerUp={({ currentTarget }) => currentTarget.blur()}
          />
        )}
        {board && !mode && `${board.name} has no such pin`}
      </td>
      <td>{(!board || isInput) && <Level label={`${name} read`} value={reading} />}</td>
      <td>{(!board || isOutput) && <Level label={`${name} written`} value={output} />}</td>
    </tr>
  );
}

export function Pins(): JSX.Element {
  useSignal(studio.ticked);
  const { outputs = {}, readings = [], brightness = 1 } = studio.report?.pins ?? {};
  const pins = Object.entries(outputs);
  return (
    <div class="pins scrolls">
      <table>
        <thead>
          <tr>
            <th>Pin</th>
            <th>Set to</th>
            <th>Read</th>
            <th>Written</th>
          </tr>
        </thead>
        <tbody>
          {pins.map(([name, output], pin) => (
            <Pin key={name} name={name} reading={readings[pin] / UNIT} output={output} />
          ))}
          <tr>
            <th scope="row" colSpan={3}>
              Backlight
            </th>
            <td>
              <Level label="Backlight" value={brightness} />
            </td>
          </tr>
        </tbody>
      </table>
      {pins.length === 0 && (
        <p class="hint">LEDs, knobs and sensors appear here once cart.yaml lists them: pins: [led, knob]</p>
      )}
    </div>
  );
}

// Checks a board's wiring against its chip, so that a wrong pin is an error here and not a board that stays dark.
import { PIN_NAME, PIN_NAME_RULE } from "../../runtime/abi/topics/pins.ts";
import { didYouMean } from "../support/suggest.ts";
import { chips } from "./chips.ts";
import { CONTROLS, type Path, wiredControls } from "./controls.ts";
import type { BoardFile } from "./schema.ts";

export interface Fault {
  path: Path;
  message: string;
}

type Role = "input" | "output" | "analog" | "dac" | "sda" | "scl";

interface PinUse {
  pin: number;
  path: Path;
  role: Role;
}

function pinUses(board: BoardFile): PinUse[] {
  const uses: PinUse[] = [];
  const add = (role: Role, part: object | undefined, path: Path, keys = Object.keys(part ?? {})): void => {
    for (const key of keys) {
      const pin: unknown = part && Reflect.get(part, key);
      if (typeof pin === "number") uses.push({ pin, role, path: [...path, Array.isArray(part) ? Number(key) : key] });
    }
  };
  add("output", board.display, ["display"], ["mosi", "sclk", "dc", "cs", "reset", "backlight"]);
  for (const part of ["display", "keyboard", "touch"] as const) {
    for (const line of ["sda", "scl"] as const) add(line, board[part], [part], [line]);
  }
  for (const part of ["raise", "lower"] as const) add("output", board[part], [part]);
  for (const part of ["buttons", "trackball"] as const) add("input", board[part], [part]);
  for (const [n, ladder] of board.ladders.entries()) add("analog", ladder, ["ladders", n], ["pin"]);
  for (const part of ["rows", "address"] as const) add("output", board.matrix?.[part], ["matrix", part]);
  add("input", board.matrix?.inputs, ["matrix", "inputs"]);
  add("output", board.touch, ["touch"], ["sclk", "mosi", "cs"]);
  add("input", board.touch, ["touch"], ["miso", "irq"]);
  add(board.sound?.driver === "dac" ? "dac" : "output", board.sound, ["sound"], ["pin", "bclk", "ws", "data"]);
  const codec = board.sound?.driver === "i2s" ? board.sound.codec : undefined;
  for (const line of ["sda", "scl"] as const) add(line, codec, ["sound", "codec"], [line]);
  // These come last, so that a clash is blamed on them.
  for (const [name, named] of Object.entries(board.pins))
    add(named.mode === "pwm" ? "output" : named.mode, named, ["pins", name], ["pin"]);
  return uses;
}

function pinFault(board: BoardFile, { pin, role, path }: PinUse, earlier: PinUse[]): string | undefined {
  const { title, pins, inputOnlyPins, adcPins, dacPins, serialPins, psramPins } = chips[board.chip];
  if (!pins.includes(pin))
    return `the ${title} has no pin ${pin} to spare: it does not exist, or is wired to the flash`;
  if (serialPins[board.serial]?.includes(pin)) return `pin ${pin} carries the serial link ("serial: ${board.serial}")`;
  if (board.psramMB > 0 && psramPins[board.psramMode]?.includes(pin)) return `pin ${pin} is wired to the PSRAM`;
  if (role === "analog" && !adcPins.includes(pin))
    return `${path[0] === "pins" ? "an analog input" : "a ladder"} needs a pin of ADC1: ${adcPins.join(", ")}`;
  if (role === "dac" && dacPins.length === 0) return `the ${title} has no DAC. Use the driver "pdm" or "pwm"`;
  if (role === "dac" && !dacPins.includes(pin)) return `the DAC is on pins ${dacPins.join(" and ")}`;
  if (role !== "input" && role !== "analog" && inputOnlyPins.includes(pin)) return `pin ${pin} can only be an input`;
  const isBusLine = role === "sda" || role === "scl";
  const rival = earlier.find((other) => other.pin === pin && !(isBusLine && other.role === role));
  return rival && `pin ${pin} is already used by ${rival.path.join(".")}`;
}

/** A bus is a pair of pins. The port cannot start if it is asked for more of them than the chip has. */
function* busFaults({ chip }: BoardFile, uses: PinUse[]): Generator<Fault> {
  const { title, i2cBuses } = chips[chip];
  const [data, clocks] = ["sda", "scl"].map((line) => uses.filter(({ role }) => role === line));
  for (const [n, { path, pin }] of data.entries()) {
    const half = data.slice(0, n).find((other, m) => (other.pin === pin) !== (clocks[m].pin === clocks[n].pin));
    const buses = new Set(data.slice(0, n + 1).map((use) => use.pin));
    if (half) yield { path, message: `it must share both "sda" and "scl" with ${half.path[0]}, or neither` };
    else if (buses.size > i2cBuses)
      yield { path, message: `the ${title} has no I2C bus left. Use the same "sda" and "scl" as ${data[0].path[0]}` };
  }
}

function* controlFaults(board: BoardFile): Generator<Fault> {
  const wired = wiredControls(board);
  const held = new Set(wired.map(([name]) => CONTROLS.get(name)));
  const needed = [
    ...Object.entries(board.aliases).map(([name, source]): [string, Path] => [source, ["aliases", name]]),
    ...board.home.map((name, n): [string, Path] => [name, ["home", n]]),
  ];
  for (const [name, path] of [...wired, ...needed]) {
    if (!CONTROLS.has(name)) {
      yield { path, message: `"${name}" is not a pad's button or a key.${didYouMean(name, CONTROLS.keys())}` };
    } else if (!held.has(CONTROLS.get(name))) {
      const advice = path[0] === "home" ? '. Say under "home" which buttons return to the launcher' : "";
      yield { path, message: `nothing on this board is wired to "${name}"${advice}` };
    }
  }
}

function* matrixFaults({ rows, address, inputs, keys }: NonNullable<BoardFile["matrix"]>): Generator<Fault> {
  const rowCount = rows?.length ?? 2 ** (address?.length ?? 0);
  if (!rows === !address) yield { path: ["matrix"], message: 'a matrix needs either "rows" or "address"' };
  else if (keys.length > rowCount) yield { path: ["matrix", "keys"], message: `its pins select only ${rowCount} rows` };
  for (const [n, row] of keys.entries()) {
    if (row.length > inputs.length)
      yield { path: ["matrix", "keys", n], message: `there are only ${inputs.length} inputs` };
  }
}

function* namedPinFaults({ chip, pins }: BoardFile): Generator<Fault> {
  const { title, inputOnlyPins, pwmChannels } = chips[chip];
  let channels = 0;
  for (const [name, { pin, mode, pull }] of Object.entries(pins)) {
    const fault = (key: string, message: string): Fault => ({ path: ["pins", name, key], message });
    if (!PIN_NAME.test(name)) yield { path: ["pins", name], message: `a pin's name ${PIN_NAME_RULE}` };
    if (pull && mode !== "input") yield fault("pull", 'only "mode: input" has a pull resistor');
    else if (pull && inputOnlyPins.includes(pin))
      yield fault("pull", `pin ${pin} has no pull resistors. Wire one to it`);
    if (mode === "pwm" && ++channels > pwmChannels)
      yield fault("mode", `the ${title} has PWM for only ${pwmChannels} pins`);
  }
}

function* partFaults(board: BoardFile): Generator<Fault> {
  const { title, serialPins, psramPins } = chips[board.chip];
  const { display, touch } = board;
  if (!serialPins[board.serial]) yield { path: ["serial"], message: `the ${title} has no USB of its own. Use "uart"` };
  if (board.psramMB > 0 && !psramPins[board.psramMode]) {
    yield { path: ["psramMB"], message: `the ${title} cannot use ${board.psramMode} PSRAM` };
  }
  if (display.driver === "ssd1306" && display.columnOffset + display.width > 128) {
    yield { path: ["display", "columnOffset"], message: "the controller has only 128 columns" };
  }
  if (touch?.pad && isMono(board)) yield { path: ["touch", "pad"], message: "the pad needs a colour display" };
  for (const axis of ["x", "y"] as const) {
    if (touch && touch[axis][0] === touch[axis][1])
      yield { path: ["touch", axis], message: "the two readings must differ" };
  }
  for (const [n, ladder] of board.ladders.entries()) {
    for (const [name, [low, high]] of Object.entries(ladder.buttons)) {
      if (low > high) yield { path: ["ladders", n, "buttons", name], message: "the lower reading comes first" };
    }
  }
  for (const [n, name] of (Array.isArray(board.buttonsActiveHigh) ? board.buttonsActiveHigh : []).entries()) {
    if (!Object.hasOwn(board.buttons, name))
      yield { path: ["buttonsActiveHigh", n], message: `"buttons" has no "${name}"` };
  }
  if (board.keyboard?.driver === "tca8418" && board.keyboard.keys.length > 8) {
    yield { path: ["keyboard", "keys"], message: "a TCA8418 has only 8 rows" };
  }
  if (board.matrix) yield* matrixFaults(board.matrix);
}

export const isMono = ({ display }: BoardFile): boolean =>
  display.driver === "custom" ? display.mono : display.driver === "ssd1306";

export function wiringFaults(board: BoardFile): Fault[] {
  const uses = pinUses(board);
  const pinFaults = uses.flatMap((use, n): Fault[] => {
    const message = pinFault(board, use, uses.slice(0, n));
    return message ? [{ path: use.path, message }] : [];
  });
  const faults = [
    ...partFaults(board),
    ...pinFaults,
    ...busFaults(board, uses),
    ...namedPinFaults(board),
    ...controlFaults(board),
  ];
  return faults.map(({ path, message }) => ({ path, message: message.replace(/[^.?]$/, "$&.") }));
}

// Writes a board's settings as C: the constant that firmware/core/drivers/wiring.h declares.
import type { Board } from "../boards/board.ts";
import { CONTROLS } from "../boards/controls.ts";
import type { BoardFile, OledPanel, SpiPanel } from "../boards/schema.ts";
import { panelOffset } from "./panel-offset.ts";

type Value = string | number | boolean;
type Fields = Record<string, Value | undefined>;

const KEY_COLUMNS = 8;
const I2C_HERTZ = 100_000;

const struct = (fields: Fields): string =>
  `{${Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `.${name} = ${value}`)
    .join(",\n  ")}}`;
const pointer = (type: string, fields: Fields): string => `&(const ${type})${struct(fields)}`;
const array = (type: string, items: Value[]): string =>
  items.length ? `(const ${type}[]){${items.join(", ")}}` : "NULL";
const counted = (name: string, type: string, items: Value[], plural = `${name}s`): Fields => ({
  [`${name}_count`]: items.length,
  [plural]: array(type, items),
});

const pin = (number: number | undefined): Value => number ?? "CW_NO_PIN";
const control = (name: string | null | undefined): string => CONTROLS.get(name ?? "") ?? "CW_NO_CONTROL";
const commands = (init: number[][]): string =>
  array("uint8_t", [...init.flatMap((bytes) => [bytes.length, ...bytes]), 0]);

const i2cBus = ({ sda, scl, address }: { sda: number; scl: number; address: number }): string =>
  struct({ sda, scl, address, hertz: I2C_HERTZ });

function keyRows(keys: (string | null)[][]): Fields {
  const rows = keys.map(
    (row) => `\n    {${Array.from({ length: KEY_COLUMNS }, (_, n) => control(row[n])).join(", ")}}`,
  );
  return counted("row", "cw_key_row", rows, "keys");
}

function spiPanel(panel: SpiPanel): string {
  const { width, height, mosi, sclk, dc, madctl, invert } = panel;
  const [x, y] = panelOffset(panel);
  return pointer("cw_spi_panel_wiring", {
    ...{ width, height, madctl, invert, offset_x: x, offset_y: y },
    bus: struct({ mosi, sclk, dc, cs: pin(panel.cs), mode: panel.spiMode, hertz: Math.round(panel.megahertz * 1e6) }),
    reset: pin(panel.reset),
    reset_active_high: panel.resetActiveHigh,
    backlight: pin(panel.backlight),
    backlight_active_low: panel.backlightActiveLow,
    backlight_steps: panel.backlightSteps,
    init: commands(panel.init),
  });
}

function oledPanel(panel: OledPanel): string {
  const { width, height, sda, scl, address, invert } = panel;
  return pointer("cw_ssd1306_wiring", {
    ...{ width, height, invert, column_offset: panel.columnOffset, upside_down: panel.upsideDown },
    bus: struct({ sda, scl, address, hertz: panel.kilohertz * 1000 }),
    reset: pin(panel.reset),
    init: commands(panel.init),
  });
}

function display({ display: panel }: BoardFile): Fields {
  if (panel.driver === "custom") return { open_display: "cw_custom_display" };
  return panel.driver === "ssd1306" ? { ssd1306: oledPanel(panel) } : { spi_panel: spiPanel(panel) };
}

function switches({ buttons, buttonsActiveHigh, ladders, matrix, keyboard, trackball }: BoardFile): string {
  const isActiveHigh = (name: string): boolean =>
    Array.isArray(buttonsActiveHigh) ? buttonsActiveHigh.includes(name) : buttonsActiveHigh;
  const pins = Object.entries(buttons).map(([name, number]) => `{${number}, ${control(name)}, ${isActiveHigh(name)}}`);
  const rungs = ladders.flatMap((ladder) =>
    Object.entries(ladder.buttons).map(([name, [low, high]]) => `{${ladder.pin}, ${low}, ${high}, ${control(name)}}`),
  );
  return struct({
    ...counted("button", "cw_button", pins),
    ...counted("rung", "cw_rung", rungs),
    matrix:
      matrix &&
      pointer("cw_matrix", {
        addressed: matrix.address !== undefined,
        ...counted("selector", "int", matrix.address ?? matrix.rows ?? []),
        ...counted("input", "int", matrix.inputs),
        ...keyRows(matrix.keys),
      }),
    keyboard:
      keyboard &&
      pointer("cw_keyboard", {
        bus: i2cBus(keyboard),
        is_tca8418: keyboard.driver === "tca8418",
        init_size: keyboard.init.length,
        init: array("uint8_t", keyboard.init),
        ...keyRows(keyboard.keys),
      }),
    trackball: trackball && array("int", [trackball.up, trackball.down, trackball.left, trackball.right]),
  });
}

function touchPanel({ touch }: BoardFile): Fields {
  if (!touch) return {};
  const edges = { swap_axes: touch.swapAxes, left: touch.x[0], right: touch.x[1], top: touch.y[0], bottom: touch.y[1] };
  const common = { touch_edges: struct(edges), touch_pad: touch.pad };
  if (touch.driver === "cst816") return { ...common, cst816: `&(const cw_i2c_wiring)${i2cBus(touch)}` };
  const { sclk, mosi, miso, cs, irq } = touch;
  return { ...common, xpt2046: pointer("cw_xpt2046_wiring", { sclk, mosi, miso, cs, irq: pin(irq) }) };
}

function input(board: BoardFile): string {
  const aliases = Object.entries(board.aliases).map(([name, source]) => `{${control(name)}, ${control(source)}}`);
  return struct({
    switches: switches(board),
    ...touchPanel(board),
    open_custom: board.input && "cw_custom_input",
    ...counted("alias", "cw_alias", aliases, "aliases"),
    ...counted("home", "cw_control", board.home.map(control), "home"),
  });
}

function sound({ sound: output }: BoardFile): Fields {
  if (!output) return {};
  if (output.driver === "custom") return { open_speaker: "cw_custom_speaker" };
  const [data, bclk, ws] = output.driver === "i2s" ? [output.data, output.bclk, output.ws] : [output.pin];
  const codec = output.driver === "i2s" ? output.codec : undefined;
  return {
    sound: struct({ kind: `CW_SOUND_${output.driver.toUpperCase()}`, data, bclk: pin(bclk), ws: pin(ws) }),
    codec: codec && pointer("cw_codec_wiring", { bus: i2cBus(codec), init: commands(codec.init) }),
  };
}

function namedPins({ pins }: BoardFile): Fields {
  const named = Object.entries(pins).map(([name, { pin: number, mode, pull, activeLow }]) => {
    const kind = pull ? `PULL_${pull}` : mode;
    return `\n    {"${name}", ${number}, CW_PIN_${kind.toUpperCase()}, ${activeLow}}`;
  });
  return counted("named_pin", "cw_named_pin", named);
}

export function wiringAsC({ name, chip, homeGesture, scriptHeap, wiring }: Board): string {
  const levels = [...wiring.raise.map((n) => `{${n}, true}`), ...wiring.lower.map((n) => `{${n}, false}`)];
  const fields = struct({
    board: struct({ name: `"${name}"`, chip: `"${chip}"`, home_gesture: `"${homeGesture}"` }),
    script_heap: scriptHeap,
    ...counted("boot_level", "cw_pin_level", levels),
    ...display(wiring),
    input: input(wiring),
    ...sound(wiring),
    ...namedPins(wiring),
  });
  return `// Generated from the board's YAML file.\n#include "drivers/wiring.h"\n\nconst cw_wiring cw_board_wiring = ${fields};\n`;
}

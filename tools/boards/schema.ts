// The keys of a board's YAML file. docs/porting.md describes them.
import { z } from "zod";
import { chipNames } from "./chips.ts";

const pin = z.int().min(0).max(48);
const byte = z.int().min(0).max(255);
const side = z.int().min(8).max(1024);
const reading = z.int().min(0).max(4096);
const control = z.string().min(1);
const keyRows = z.array(z.array(control.nullable()).max(8));
const i2c = { sda: pin, scl: pin, address: z.int().min(0x08).max(0x77) };

/** A C file, relative to the board's, that supplies a driver of the user's own. */
const custom = { driver: z.literal("custom"), source: z.string().min(1) };

const spiPanel = z.strictObject({
  driver: z.enum(["st7789", "ili9341"]),
  width: side,
  height: side,
  mosi: pin,
  sclk: pin,
  dc: pin,
  cs: pin.optional(),
  reset: pin.optional(),
  backlight: pin.optional(),
  resetActiveHigh: z.boolean().default(false),
  backlightActiveLow: z.boolean().default(false),
  backlightSteps: z.int().min(2).max(64).optional(),
  megahertz: z.number().min(1).max(80).default(40),
  spiMode: z.int().min(0).max(3).default(0),
  madctl: byte.default(0),
  invert: z.boolean().default(false),
  offset: z.tuple([z.int().min(0).max(480), z.int().min(0).max(480)]).optional(),
  init: z.array(z.array(byte).min(1).max(32)).default([]),
});

const oledPanel = z.strictObject({
  driver: z.literal("ssd1306"),
  width: side.max(128),
  height: side.min(16).max(64).multipleOf(8, "must be a multiple of 8."),
  ...i2c,
  address: i2c.address.default(0x3c),
  reset: pin.optional(),
  kilohertz: z.int().min(100).max(1000).default(400),
  columnOffset: z.int().min(0).max(120).default(0),
  upsideDown: z.boolean().default(false),
  invert: z.boolean().default(false),
  init: z.array(z.array(byte).min(1).max(32)).default([]),
});

const customPanel = z.strictObject({ ...custom, width: side, height: side, mono: z.boolean().default(false) });

/** An I2C chip that makes no sound until it has been sent these writes. */
const codec = z.strictObject({ ...i2c, init: z.array(z.array(byte).min(1).max(32)) });

const sound = z.discriminatedUnion(
  "driver",
  [
    z.strictObject({ driver: z.literal("i2s"), bclk: pin, ws: pin, data: pin, codec: codec.optional() }),
    z.strictObject({ driver: z.enum(["dac", "pdm", "pwm"]), pin }),
    z.strictObject(custom),
  ],
  'must be "i2s", "dac", "pdm", "pwm" or "custom".',
);

const edges = z.tuple([reading, reading]);
const anyTouch = { swapAxes: z.boolean().default(false), pad: z.boolean().default(false) };

const touch = z.discriminatedUnion(
  "driver",
  [
    z.strictObject({
      driver: z.literal("xpt2046"),
      ...{ sclk: pin, mosi: pin, miso: pin, cs: pin, irq: pin.optional() },
      ...{ x: edges.default([200, 3900]), y: edges.default([200, 3900]), ...anyTouch },
    }),
    z.strictObject({
      driver: z.literal("cst816"),
      ...i2c,
      address: i2c.address.default(0x15),
      x: edges,
      y: edges,
      ...anyTouch,
    }),
  ],
  'must be "xpt2046" or "cst816".',
);

const namedPin = z.strictObject({
  pin,
  mode: z.enum(["output", "pwm", "input", "analog"]),
  pull: z.enum(["up", "down"]).optional(),
  activeLow: z.boolean().default(false),
});

export const boardSchema = z.strictObject({
  version: z.literal(1).default(1),
  title: z.string().min(1).optional(),
  chip: z.enum(chipNames),
  flashMB: z.literal([4, 8, 16]).default(4),
  flashMode: z.enum(["qio", "dio"]).default("qio"),
  psramMB: z.literal([0, 2, 4, 8, 16]).default(0),
  psramMode: z.enum(["quad", "octal"]).default("quad"),
  scriptHeapKB: z.int().min(16).max(16384).optional(),
  serial: z.enum(["uart", "usb"]).default("uart"),
  raise: z.array(pin).default([]),
  lower: z.array(pin).default([]),
  display: z.discriminatedUnion(
    "driver",
    [spiPanel, oledPanel, customPanel],
    'must be "st7789", "ili9341", "ssd1306" or "custom".',
  ),
  buttons: z.record(control, pin).default({}),
  buttonsActiveHigh: z.union([z.boolean(), z.array(control)]).default(false),
  ladders: z.array(z.strictObject({ pin, buttons: z.record(control, z.tuple([reading, reading])) })).default([]),
  matrix: z
    .strictObject({
      rows: z.array(pin).min(1).max(16).optional(),
      address: z.array(pin).min(1).max(4).optional(),
      inputs: z.array(pin).min(1).max(8),
      keys: keyRows.min(1).max(16),
    })
    .optional(),
  keyboard: z
    .strictObject({
      driver: z.enum(["rows", "tca8418"]).default("rows"),
      ...i2c,
      init: z.array(byte).max(8).default([]),
      keys: keyRows.min(1).max(16),
    })
    .optional(),
  trackball: z.strictObject({ up: pin, down: pin, left: pin, right: pin }).optional(),
  touch: touch.optional(),
  input: z.strictObject({ ...custom, controls: z.array(control).min(1) }).optional(),
  aliases: z.record(control, control).default({}),
  home: z.array(control).min(1).max(4).default(["start", "select"]),
  sound: sound.optional(),
  pins: z.record(z.string(), namedPin).default({}),
});

export type BoardFile = z.output<typeof boardSchema>;
export type SpiPanel = z.output<typeof spiPanel>;
export type OledPanel = z.output<typeof oledPanel>;

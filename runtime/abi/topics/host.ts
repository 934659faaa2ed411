// What passes between a host and the kernel, and the limits that every host keeps.
import { BUTTON_WORDS } from "../buttons.ts";
import { address, array, f64, i32, inline, list, record, text, u16, unsigned } from "../record.ts";
import { topic } from "../topic.ts";
import { MAX_PINS } from "./pins.ts";

export const MAX_ARGUMENTS = 24;

/**
 * An argument of `other` is an object or a function, and a result of it the `integer` bytes at `text`, for scripts to
 * share. A result of `error` is thrown in the script; `fatal` also ends the cart.
 */
export const VALUE_KINDS = [
  "undefined",
  "null",
  "boolean",
  "integer",
  "float",
  "text",
  "other",
  "error",
  "fatal",
] as const;

/** `$host(op, text)`. `readSave` returns the cart's saved text, and `writeSave` replaces it. */
export const HOST_CALLS = ["log", "readSave", "writeSave"] as const;

export const HOST_LIMITS = {
  /** QuickJS asks about once in 10,000 calls and loop turns whether to go on: this often in one frame is too often. */
  MAX_WORK: 1000,
  MAX_JOBS: 10_000,
  /** For one picture, counting a pixel each time that something covers it. */
  MAX_PAINTED_PIXELS: 64_000_000,
  MAX_SAVE_BYTES: 8192,
  MAX_LOG_LINES: 2000,
  MAX_LOG_BYTES: 65_536,
  MAX_CART_BYTES: 16 << 20,
  WATCHDOG_MS: 3000,
  /** For all of a cart's code, on a device, which compiles slowly. */
  LOADING_MS: 15_000,
};

/** Which pool of the script heap a block comes from: see runtime/vm/heap.ts. Sizes are in bytes. */
export const HEAP_RULES = {
  /** The reserve is 1 / RESERVE_SHARE of the heap, up to MOST_RESERVE. */
  RESERVE_SHARE: 8,
  MOST_RESERVE: 32_768,
  /** From these sizes, a block may be in the reserve: a piece's bytecode, or anything else. */
  LEAST_CODE: 256,
  LEAST_LARGE: 900,
  /** From this size, a block that the compiler asks for may be in the scratch. */
  LEAST_BUFFER: 256,
  /** The scratch has this much for each pixel of the screen's width, as the display's buffers do. */
  SCRATCH_A_COLUMN: 48,
  /** Nearer to the end of the heap than this, collecting again would only slow the end. */
  LEAST_GROWTH: 512,
};

/** When a host lets go of compiled code: see runtime/vm/pieces.ts. */
export const PIECE_LIMITS = {
  /** A host keeps at most one piece for each so many bytes of its heap. */
  HEAP_A_PIECE: 1280,
  /** This many are asked in each frame whether they are still in use. */
  PIECES_AGED: 4,
  /** A piece that has not run for this many frames goes once less than 1 / FREE_SHARE of the heap is free. */
  IDLE_FRAMES: 150,
  FREE_SHARE: 12,
  /** The cart's `trimPiece` runs once less than 1 / TRIM_SHARE of the heap is free. */
  TRIM_SHARE: 4,
  /** A cart is warned if it compiles more code than this a second time in so many frames: 2 ms a frame on a C3. */
  RECOMPILING_BYTES: 12_000,
  RECOMPILING_FRAMES: 180,
};

export const Value = record("Value", {
  kind: i32,
  integer: i32,
  /** UTF-8 that ends at its first zero. An argument's lasts for the call, a result's until the next. */
  text: address,
  float: f64,
});

/** The pointer is in the cart's screen pixels. */
const Input = record("Input", {
  buttons: array("i32", BUTTON_WORDS),
  pointerX: i32,
  pointerY: i32,
  readings: array("i32", MAX_PINS),
});

/** Out of the scripts' reach. */
export const Exchange = record("Exchange", {
  input: inline(Input),
  argumentCount: i32,
  arguments: array(Value, MAX_ARGUMENTS),
  result: inline(Value),
  /** Text for the host to show after a call, which it then clears. */
  warning: address,
  /** The memory that scripts see as `$memory`. */
  shared: address,
  sharedSize: i32,
  /** A `Phase`, for profilers. */
  phase: i32,
  /** What the cart last wrote to each of its pins, and how far it has dimmed the backlight. 0 is at rest. */
  outputs: array("i32", MAX_PINS),
  dimming: i32,
});

export const PHASES = [
  "begin",
  "scene",
  "ui",
  "input",
  "timers",
  "update",
  "effects",
  "physics",
  "lateUpdate",
  "camera",
  "destruction",
  "layout",
  "draw",
  "end",
] as const;

/** Generated code from here on came from that place. Lines and columns count from 1. */
export const Mapping = record("Mapping", {
  generatedColumn: unsigned(22),
  source: unsigned(10),
  generatedLine: u16,
  column: u16,
  line: i32,
});

const Source = record("Source", { path: text, text });

/** A global script, which a host evaluates under the file name `#N` for chunk N. The API's have no mappings. */
export const Chunk = record("Chunk", {
  code: text,
  mappings: list(Mapping),
  sources: list(Source),
  /** For reports: the function that it is or is part of, and the file that it starts in. */
  name: text,
  file: text,
});

export const host = topic({
  records: [Exchange],
  constants: { MAX_ARGUMENTS, FENCE_SIZE: 256, ...HOST_LIMITS },
  cart: {
    /** The first so many chunks each give a function, and are compiled on demand. The rest run in turn as the cart loads. */
    pieces: i32,
    /** Unless it is 0, a piece that frees unused built-ins. A host calls it once, when the heap is nearly full. */
    trimPiece: i32,
  },
  features: { pieces: "code that is compiled when it is first called" },
  enums: { ValueKind: VALUE_KINDS, HostCall: HOST_CALLS, Phase: PHASES },
  messages: {
    notACart: "this is not a Cartwheel cart",
    cartTooNew: "this cart was built by a newer Cartwheel: update this one to play it",
    cartNeedsFeature: 'this cart needs "{}", which only a newer Cartwheel has: update this one to play it',
    cartCutShort: "this cart is cut short: copy or build it again",
    cartDamaged: "this cart is damaged: copy or build it again",
    tooMuchWork: "the script did too much work in one frame. Is there a loop that never ends?",
    tooSlow: `the game ran past the time limit of ${HOST_LIMITS.WATCHDOG_MS / 1000} seconds for one frame. Is there a loop that never ends?`,
    tooManyJobs: "too many promise jobs in one frame. Is there a promise chain that never ends?",
    outOfMemory: "out of memory: the script heap is full",
    recompiling:
      "the heap is too full to hold the code that is running, so the game spends its time compiling it again. Keep less data, or run less code in each second. It is compiling",
    engineFault: "this statement has met a fault in QuickJS, the JavaScript engine. Write it another way",
    stackOverflow: "stack overflow: calls or data are nested too deeply. Does a function call itself without end?",
    saveTooLarge: `the saved data is over the save size limit of ${HOST_LIMITS.MAX_SAVE_BYTES} bytes`,
    unknownCall: "this cart needs a newer Cartwheel: it made kernel call {}",
    place: "{}:{}:{}: ",
    inHook: '\n  in {} of "{}", frame {}',
    inTimer: '\n  in a timer of "{}", frame {}',
    inCall: '\n  in a call to "{}", frame {}',
    atTopLevel: '\n  at the top level of a script of "{}", frame {}',
    inFrame: "\n  in frame {}",
    whileLoading: "\n  while loading",
    tooMuchDrawing: `too much to draw in one frame: the limit is ${HOST_LIMITS.MAX_PAINTED_PIXELS / 1e6} million pixels. Are many large things piled up?`,
  },
});

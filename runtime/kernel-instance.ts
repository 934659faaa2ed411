// The kernel's WebAssembly instance, as a TypeScript host sees it.
import { limits } from "./abi/index.ts";
import { Exchange } from "./abi/topics/host.ts";
import { type View, view } from "./abi/view.ts";
import { viewCart } from "./cart/cart-file.ts";
import { UserError } from "./user-error.ts";

/** Documented in kernel/index.ts. */
export interface KernelExports {
  open(rom: number, cart: number, size: number): number;
  start(arena: number, seed: number, board: number): void;
  resume(arena: number): void;
  usageOf(table: number): number;
  call(op: number): number;
  /** 0 if the picture is over its limit. */
  render(pixels: number, top: number, rows: number): number;
  overlayColliders(pixels: number, top: number, rows: number): void;
  overlayText(
    rom: number,
    pixels: number,
    width: number,
    top: number,
    rows: number,
    text: number,
    y: number,
    color: number,
    background: number,
  ): number;
  mix(samples: number): number;
  hashObjects(): void;
  hashHalfWords(address: number, count: number): void;
  hash(): number;
  report(text: number, trace: number, brief: number): number;
  messageText(message: number): number;
  missingFeature(): number;
  highestSlot(): number;
  rowOf(slot: number): number;
  extensionOf(slot: number): number;
  textOf(handle: number): number;
  cameraFocus(): number;
  objectAt(x: number, y: number): number;
  surveyScene(out: number): void;
  surveyObject(index: number, out: number): number;
  surveyPicture(slot: number, out: number): void;
  surveyContact(index: number, out: number): number;
  surveyPose(slot: number, out: number): number;
  surveyJoint(index: number, out: number): number;
  surveyTile(layer: number, column: number, row: number): number;
}

/** Where the kernel's tables grow. `allocate` must throw if there is no room. */
export interface TableHeap {
  allocate(bytes: number): number;
  release(block: number): void;
}

/** One line of a memory report. `capacity` and `peak` are in the units of the limit of that name. */
export interface TableUse {
  name: keyof typeof limits;
  /** Of the script heap. */
  bytes: number;
  capacity: number;
  peak: number;
  limit: number;
}

/** What to instantiate the kernel with. A kernel that runs no cart needs no heap. */
export const kernelImports = (memory: WebAssembly.Memory, heap?: () => TableHeap | undefined): WebAssembly.Imports => ({
  env: { memory },
  host: {
    allocate: (bytes: number) => heap?.()?.allocate(bytes),
    release: (block: number) => heap?.()?.release(block),
  },
});

const LONGEST_FEATURE = 40;
const SCRATCH_BYTES = 2048;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class KernelInstance {
  /** A profiler may wrap these. */
  exports: KernelExports;
  /** Set it before the first call. */
  heap: TableHeap | undefined;
  readonly romAt: number;
  readonly cartAt: number;
  readonly arenaAt: number;
  /** The part of the tables that is there from the start, outside the script heap. */
  readonly arenaSize: number;
  private readonly scratch: number[];

  /** Checks the cart, and makes room for it. `allocate` returns addresses in `memory`, aligned to 8 bytes. */
  constructor(
    instance: WebAssembly.Instance,
    private readonly memory: WebAssembly.Memory,
    allocate: (size: number) => number,
    rom: Uint8Array,
    cart: Uint8Array,
  ) {
    const place = (bytes: Uint8Array): number => {
      const at = allocate(bytes.length + 8);
      new Uint8Array(memory.buffer).set(bytes, at);
      return at;
    };
    this.exports = instance.exports as unknown as KernelExports;
    this.romAt = place(rom);
    this.cartAt = place(cart);
    this.arenaSize = this.exports.open(this.romAt, this.cartAt, cart.length);
    if (this.arenaSize < 0) {
      const feature = (): string => this.textAt(this.exports.missingFeature()).slice(0, LONGEST_FEATURE);
      throw new UserError(this.textAt(this.exports.messageText(~this.arenaSize)).replace("{}", feature));
    }
    this.scratch = [allocate(SCRATCH_BYTES), allocate(SCRATCH_BYTES)];
    this.arenaAt = allocate(this.arenaSize);
  }

  /** Call it once the memory has stopped growing, as views do not survive that. */
  start(seed: number, board: string): View<typeof Exchange> {
    this.exports.start(this.arenaAt, seed, this.lend(0, board));
    return view(Exchange, new DataView(this.memory.buffer), this.arenaAt);
  }

  /** Call it after putting a copy of the memory back. */
  resume(): void {
    this.exports.resume(this.arenaAt);
  }

  /** What each table has taken as it grew. With `arenaSize`, their bytes are all of the kernel's RAM. */
  tables(): TableUse[] {
    const cart = viewCart(new DataView(this.memory.buffer), this.cartAt);
    return (Object.keys(limits) as TableUse["name"][]).map((name, id) => {
      const [bytes, capacity, peak] = new Int32Array(this.memory.buffer, this.exports.usageOf(id), 3);
      return { name, bytes, capacity: Math.max(capacity, peak), peak, limit: cart.limits[name] };
    });
  }

  textAt(at: number): string {
    const bytes = new Uint8Array(this.memory.buffer, at);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** The string with that handle. */
  readonly textOf = (handle: number): string => this.textAt(this.exports.textOf(handle));

  /** Copies as much of a text as fits into one of two scratch blocks. */
  lend(block: 0 | 1, text: string): number {
    const bytes = new Uint8Array(this.memory.buffer, this.scratch[block], SCRATCH_BYTES);
    bytes[new TextEncoder().encodeInto(text, bytes.subarray(0, -1)).written] = 0;
    return this.scratch[block];
  }

  /** An error or a warning, placed in the user's source by a trace from QuickJS. */
  report(text: string, trace: string, brief: boolean): string {
    return this.textAt(this.exports.report(this.lend(0, text), this.lend(1, trace), Number(brief)));
  }
}

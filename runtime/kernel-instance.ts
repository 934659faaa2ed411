// The kernel's WebAssembly instance, as a TypeScript host sees it.
import { Exchange } from "./abi/topics/host.ts";
import { type View, view } from "./abi/view.ts";
import { UserError } from "./user-error.ts";

/** Documented in kernel/index.ts. */
export interface KernelExports {
  open(rom: number, cart: number, size: number): number;
  start(arena: number, seed: number, board: number): void;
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
  surveyJoint(index: number, out: number): number;
  surveyTile(layer: number, column: number, row: number): number;
}

const LONGEST_FEATURE = 40;
const SCRATCH_BYTES = 2048;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class KernelInstance {
  /** A profiler may wrap these. */
  exports: KernelExports;
  readonly romAt: number;
  readonly cartAt: number;
  readonly arenaAt: number;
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

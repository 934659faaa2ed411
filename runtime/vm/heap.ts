// The script heap: the top of the module's memory, above a ballast block that leaves it just the size asked for.
// QuickJS's own limit does not count block sizes in this build, so use is read from the allocator's (dlmalloc's) blocks.
import { functionPointer } from "./function-pointer.ts";
import { JSRuntime } from "./layouts.ts";
import { type Platform, type Pointer, RUNTIME_WORDS } from "./quickjs.ts";

const IN_USE = 2;
const SIZE_BITS = ~7;
/** dlmalloc asks the system for whole steps of this, and keeps a little of the last for itself. */
const STEP = 4096;
const FOOT = 64;
const FIRST_THRESHOLD = 262_144;
/** Kept back so that a full heap can still say where it filled. */
const SPARE = 32_768;
/** A check walks every block, so a large heap is checked less often. */
const BLOCKS_A_CHECK = 4000;

/** A larger heap holds any cart's code with ease, and is spared the cost of watching each allocation. */
const SMALL = 2 << 20;
/** Left free after each of QuickJS's allocations, for the few bytes that its bindings then take without asking us. */
const CUSHION = 96;

export class Heap {
  /** While this is set, an allocation that finds no room returns 0, and does not end the cart. */
  mayFail = false;
  readonly start: Pointer;
  /** Nothing from here to `start` is ever used. */
  readonly ballast: Pointer;
  private readonly words: Int32Array;
  private spare: Pointer;
  private threshold = 0;
  private blocks = 0;
  private checksToSkip = 0;
  private collectAt: number;
  private runtime = 0;
  private reclaim: (() => boolean) | undefined;

  /** Make it after everything else that lives in the module's memory. */
  constructor(
    private readonly platform: Platform,
    readonly size: number,
  ) {
    const { module, memory } = platform;
    this.spare = module._malloc(SPARE);
    const probe = module._malloc(size + 2 * STEP);
    module._free(probe);
    const ballast = memory.buffer.byteLength - probe - size - FOOT;
    const ballastAt = module._malloc(ballast);
    if (ballastAt !== probe) throw new Error("The allocator is not the one that the script heap was written for");
    this.ballast = ballastAt;
    this.words = new Int32Array(memory.buffer);
    this.start = ballastAt + (this.words[ballastAt / 4 - 1] & SIZE_BITS);
    // Only the probe has left marks here, round its end. Clearing the rest would make the system supply every page.
    this.words.fill(0, Math.max(this.start, probe + (size & SIZE_BITS)) / 4, this.top().end / 4 - FOOT / 4);
    this.collectAt = size / 2;
  }

  /** Finds the runtime's collection threshold, which nothing public can lower. */
  adopt(runtime: Pointer): void {
    const offset = this.words.subarray(runtime / 4, runtime / 4 + RUNTIME_WORDS).indexOf(FIRST_THRESHOLD);
    if (offset < 0) throw new Error("QuickJS is not the version that the script heap was written for");
    this.runtime = runtime;
    this.threshold = runtime / 4 + offset;
    this.words[this.threshold] = 0;
  }

  get isSmall(): boolean {
    return this.size <= SMALL;
  }

  /** From now on, an allocation that finds no room calls `reclaim` for as long as that says it has freed something. */
  reclaimWith(reclaim: () => boolean): void {
    if (!this.isSmall) return;
    const { table } = this.platform;
    this.reclaim = reclaim;
    for (const name of ["malloc", "calloc", "realloc"] as const) {
      const pointer = (this.runtime + JSRuntime[name]) / 4;
      const original = table.get(this.words[pointer]);
      const parameters = Array(name === "malloc" ? 2 : 3).fill("i32");
      this.words[pointer] = functionPointer(
        table,
        parameters,
        ["i32"],
        (opaque: number, first: number, second?: number) => {
          // A size of zero gives 0 too.
          const block =
            (second ?? first)
              ? this.makingRoom(() => original(opaque, first, second))
              : original(opaque, first, second);
          this.platform.module._free(this.allocate(CUSHION));
          return block;
        },
      );
    }
  }

  private makingRoom(allocate: () => Pointer): Pointer {
    for (;;) {
      this.mayFail = !!this.reclaim;
      const block = allocate();
      this.mayFail = false;
      if (block) return block;
      if (!this.reclaim?.()) return allocate();
    }
  }

  /** A block of the heap, for the host or for one of the kernel's tables. If there is no room for it, the cart stops. */
  allocate(size: number): Pointer {
    return this.makingRoom(() => this.platform.module._malloc(size));
  }

  /** The last, free block, and the bytes in use below it. */
  private top(): { at: Pointer; end: Pointer; used: number } {
    const { words } = this;
    let used = 0;
    this.blocks = 0;
    for (let at = this.start; ; this.blocks++) {
      const head = words[at / 4 - 1];
      const end = at + (head & SIZE_BITS);
      if (head & IN_USE) used += end - at;
      else if (!(words[end / 4 - 1] & IN_USE)) return { at, end, used };
      at = end;
    }
  }

  /** In bytes, with the allocator's own overhead. */
  get used(): number {
    return this.top().used;
  }

  /** The size of the largest block in use. */
  get largestBlock(): number {
    const { end, words } = this;
    let largest = 0;
    for (let at = this.start; at < end; at += words[at / 4 - 1] & SIZE_BITS) {
      if (words[at / 4 - 1] & IN_USE) largest = Math.max(largest, words[at / 4 - 1] & SIZE_BITS);
    }
    return largest;
  }

  /** Where the blocks end now. */
  get end(): Pointer {
    return this.top().at;
  }

  /** The furthest that blocks have ever reached, so with the gaps between them. */
  get peak(): number {
    const { at, end } = this.top();
    let word = (end - FOOT) / 4;
    while (word * 4 > at && this.words[word - 1] === 0) word--;
    return word * 4 - this.start;
  }

  /** Has the next new object start a collection, once half of the room left after the last one is gone. */
  collectIfTight(): void {
    if (this.checksToSkip-- > 0) return;
    const { used } = this.top();
    this.checksToSkip = Math.floor(this.blocks / BLOCKS_A_CHECK);
    const halfway = (used + this.size) / 2;
    if (used >= this.collectAt) this.words[this.threshold] = 0;
    this.collectAt = used >= this.collectAt ? halfway : Math.min(this.collectAt, halfway);
  }

  release(block: Pointer): void {
    this.platform.module._free(block);
  }

  releaseSpare(): void {
    this.platform.module._free(this.spare);
    this.spare = 0;
    this.reclaim = undefined;
  }
}

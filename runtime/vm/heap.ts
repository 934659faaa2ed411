// The script heap: the top of the module's memory, above a ballast block that leaves it just the size asked for.
// QuickJS's own limit does not count block sizes in this build, so use is read from the allocator's (dlmalloc's) blocks.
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

export class Heap {
  readonly start: Pointer;
  /** Nothing from here to `start` is ever used. */
  readonly ballast: Pointer;
  private readonly words: Int32Array;
  private spare: Pointer;
  private threshold = 0;
  private blocks = 0;
  private checksToSkip = 0;
  private collectAt: number;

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
    this.threshold = runtime / 4 + offset;
    this.words[this.threshold] = 0;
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

  /** All growth of the kernel's tables comes here, from within a kernel call. If there is no room, the cart stops. */
  allocate(bytes: number): Pointer {
    return this.platform.module._malloc(bytes);
  }

  release(block: Pointer): void {
    this.platform.module._free(block);
  }

  releaseSpare(): void {
    this.platform.module._free(this.spare);
    this.spare = 0;
  }
}

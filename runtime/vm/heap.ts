// The script heap, from which QuickJS and the kernel's tables take all their memory. firmware/core/vm/heap.c is the
// device's, with the same rules. QuickJS is never told that memory has run out: the cart is stopped instead.
//
// Compiled code fills whatever room data leaves, so small blocks that last end up all over a full heap, with no large
// gap between them. Two more pools keep large blocks possible: a reserve that small blocks enter only as a last resort,
// and scratch for the compiler's buffers, which on a device is the display's buffers while nothing is being drawn.
import { HEAP_RULES } from "../abi/topics/host.ts";
import { replaceFunction } from "./function-pointer.ts";
import { DEFAULT_ALLOCATOR, JSRuntime } from "./layouts.ts";
import { Pool } from "./pool.ts";
import type { Platform, Pointer } from "./quickjs.ts";

/** What is left to the C library's own allocator, for the handles that QuickJS's bindings make. */
const BINDINGS_ROOM = 256 * 1024;
/** Added to a full heap, so that it can still say where it filled. */
const LAST_WORDS = 32 * 1024;
const BOARD_SIZED = 1 << 20;
/** Words of the state, which is in the module's memory so that the studio's snapshots hold it. */
const [PEAK, LOWEST_SINCE_COLLECTION, STATE_BYTES] = [0, 1, 8];

export interface HeapSizes {
  size: number;
  scratch: number;
}

export class Heap {
  readonly size: number;
  /** Frees a piece of code, from that pool if one is given, and says whether there was any. */
  reclaim: (from?: Pool) => boolean = () => false;
  /** What is being compiled, if anything: code that is to be kept, or that will run once. */
  compiling: "kept" | "once" | undefined;
  /** The request that stopped the cart, and what was then free in all the gaps together. */
  refused?: { bytes: number; free: number };
  private readonly main: Pool;
  private readonly reserve: Pool;
  private readonly scratch: Pool;
  private readonly words: Int32Array;
  private readonly state: number;
  private runtime = 0;
  private isEnding = false;

  /** Make it after everything else that lives in the module's memory, and before QuickJS's runtime. */
  constructor(
    { module, memory, table }: Platform,
    { size, scratch }: HeapSizes,
    private readonly onExhausted: () => never,
  ) {
    this.size = size;
    const reserve = Math.min(size / HEAP_RULES.RESERVE_SHARE, HEAP_RULES.MOST_RESERVE) & ~3;
    const bindings = module._malloc(BINDINGS_ROOM);
    let at = module._malloc(STATE_BYTES + 3 * Pool.OVERHEAD + scratch + size + LAST_WORDS);
    module._free(bindings);
    this.words = new Int32Array(memory.buffer);
    this.state = at >> 2;
    this.words.fill(0, this.state, (at + STATE_BYTES) >> 2);
    at += STATE_BYTES;
    [this.scratch, this.reserve, this.main] = [scratch, reserve, (size - reserve) & ~3].map((bytes) => {
      at += Pool.OVERHEAD + bytes;
      return new Pool(this.words, at - Pool.OVERHEAD - bytes, bytes);
    });
    this.serveQuickJs(table);
  }

  private serveQuickJs(table: WebAssembly.Table): void {
    const bytes = new Uint8Array(this.words.buffer);
    const serve = (index: number, parameters: number, f: (...values: number[]) => unknown, returns = true): void =>
      replaceFunction(table, index, Array(parameters).fill("i32"), returns ? ["i32"] : [], f);
    serve(DEFAULT_ALLOCATOR.calloc, 3, (_, count, each) => {
      const block = this.allocate((count >>> 0) * (each >>> 0));
      bytes.fill(0, block, block + count * each);
      return block;
    });
    serve(DEFAULT_ALLOCATOR.malloc, 2, (_, wanted) => {
      const isBuffer = this.compiling && wanted >= HEAP_RULES.LEAST_BUFFER;
      return (isBuffer && this.scratch.allocate(wanted)) || this.allocate(wanted >>> 0);
    });
    serve(DEFAULT_ALLOCATOR.free, 2, (_, block) => this.release(block), false);
    serve(DEFAULT_ALLOCATOR.realloc, 3, (_, block, wanted) => this.resize(block, wanted >>> 0));
    // With this QuickJS uses the slack in its blocks, as on a device. It doubles the calls, which a large heap is spared.
    if (this.size <= BOARD_SIZED) serve(DEFAULT_ALLOCATOR.usableSize, 1, (block) => (this.sizeOf(block) || 4) - 4);
  }

  adopt(runtime: Pointer): void {
    this.runtime = runtime;
    // Without their sizes QuickJS counts only a little for each block, so its first threshold is far too high.
    if (this.size > BOARD_SIZED) this.askForCollection();
  }

  /** In bytes, with the allocator's own overhead. A long string can outlast its compilation in the scratch, and counts. */
  get used(): number {
    return this.main.used + this.reserve.used + (this.compiling ? 0 : this.scratch.used);
  }

  get peak(): number {
    return this.words[this.state + PEAK];
  }

  get largestBlock(): number {
    let largest = 0;
    for (const block of this.main.blocksInUse()) largest = Math.max(largest, this.sizeOf(block));
    return largest;
  }

  /** All that has been written of the module's memory, from the bindings' room on, lies below `end` or in `tail`. */
  get extent(): { end: Pointer; tail: [from: Pointer, to: Pointer] } {
    return this.main.extent;
  }

  private poolOf(block: Pointer): Pool | undefined {
    const { main, reserve, scratch } = this;
    return main.holds(block) ? main : reserve.holds(block) ? reserve : scratch.holds(block) ? scratch : undefined;
  }

  /** What a block takes, with its header; 0 if it is not the heap's. */
  sizeOf(block: Pointer): number {
    return this.poolOf(block)?.sizeOf(block) ?? 0;
  }

  /**
   * QuickJS would next collect at 1.5 times the live heap, which may lie past its end. This asks for a collection
   * whenever half of the remaining room has gone.
   */
  private noteGrowth(block: Pointer): Pointer {
    const { words, state, used } = this;
    if (used > words[state + PEAK]) words[state + PEAK] = used;
    const growth = used - words[state + LOWEST_SINCE_COLLECTION];
    const isTight = growth >= HEAP_RULES.LEAST_GROWTH && used + growth > this.size && !this.isEnding;
    if (isTight) this.askForCollection();
    if (isTight || growth < 0) words[state + LOWEST_SINCE_COLLECTION] = used;
    return block;
  }

  /** The next new object starts it. */
  askForCollection(): void {
    if (this.runtime) this.words[(this.runtime + JSRuntime.collectionThreshold) >> 2] = 0;
  }

  private find(bytes: number): Pointer {
    const { main, reserve } = this;
    const isCode = this.compiling === "kept" && bytes >= HEAP_RULES.LEAST_CODE;
    const mayUseReserve = isCode || bytes >= HEAP_RULES.LEAST_LARGE;
    for (;;) {
      const block = (isCode && reserve.allocate(bytes)) || main.allocate(bytes);
      if (block) return block;
      if (mayUseReserve || !this.reclaim(main)) {
        const reserved = reserve.allocate(bytes);
        if (reserved || !this.reclaim()) return reserved;
      }
    }
  }

  /** A block for QuickJS, for the host or for one of the kernel's tables. If there is no room for it, the cart stops. */
  allocate(bytes: number): Pointer {
    const limit = this.size + (this.isEnding ? LAST_WORDS : 0);
    while (bytes <= limit && this.used + bytes > limit && this.reclaim());
    const block = this.used + bytes <= limit && this.find(bytes);
    if (block) return this.noteGrowth(block);
    this.refused ??= { bytes, free: limit - this.used };
    return this.onExhausted();
  }

  /** While compiling, the one large block that is resized and lasts is QuickJS's table of names. */
  private resize(block: Pointer, bytes: number): Pointer {
    const pool = this.poolOf(block);
    if (!bytes) this.release(block);
    if (!bytes || !pool) return bytes && this.allocate(bytes);
    if (pool.resize(block, bytes)) return this.noteGrowth(block);
    const isBuffer = this.compiling && (pool === this.scratch || pool.sizeOf(block) < HEAP_RULES.LEAST_LARGE);
    return this.moveTo((isBuffer && this.scratch.allocate(bytes)) || this.allocate(bytes), block);
  }

  private moveTo(larger: Pointer, block: Pointer): Pointer {
    this.words.copyWithin(larger >> 2, block >> 2, (block + this.sizeOf(block) - 4) >> 2);
    this.release(block);
    return larger;
  }

  /** Moves a block out of the scratch, if it is there, and returns where it is. */
  keep(block: Pointer): Pointer {
    return this.scratch.holds(block) ? this.moveTo(this.allocate(this.sizeOf(block) - 4), block) : block;
  }

  release(block: Pointer): void {
    this.poolOf(block)?.release(block);
  }

  /** Stops collecting and reclaiming, and grants a little more. */
  beginEnding(): void {
    this.isEnding = true;
    this.compiling = undefined;
    this.reclaim = () => false;
    this.main.extend(LAST_WORDS);
    this.words[(this.runtime + JSRuntime.collectionThreshold) >> 2] = -1;
  }
}

// The allocator of the script heap. It works as a device's does (firmware/core/vm/pool.c, which has the layout), so
// that a trial on the desktop wastes room in the same way. All of its state is in the module's memory, where snapshots hold it.
import type { Pointer } from "./quickjs.ts";

const [IN_USE, FOLLOWS_FREE] = [1, 2];
const LEAST_WORDS = 4;
const [BINS, EXACT_BINS] = [32, 28];
const FITS_COMPARED = 8;
/** This many released blocks of each size below CACHES wait, unmerged, for the next request of that size. */
const [CACHE_DEPTH, CACHES] = [4, 24];
/** The words of the state: the first free block of each bin, the first block of each cache, and then the rest. */
const [FIRST_CACHE, FILLED_BINS, USED, REACHED, STATE_WORDS] = [0, CACHES, CACHES + 1, CACHES + 2, CACHES + 3].map(
  (index) => BINS + index,
);
/** The words of a free block after its header: the next in its bin, and the word that points at it. */
const [NEXT, FROM] = [1, 2];
/** In a cache, the second of those says how many blocks are there from this one on. */
const DEPTH = FROM;

// Every allocation comes this way, and looking up a global is slow where this runs in a `vm` context.
const { ceil, clz32, max } = Math;

const wordsFor = (bytes: number): number => max(LEAST_WORDS, ceil(bytes / 4) + 1);

/** One bin for each small size, then one for each doubling. */
const binFor = (size: number): number =>
  size < LEAST_WORDS + EXACT_BINS ? size - LEAST_WORDS : EXACT_BINS + +(size >= 64) + +(size >= 128) + +(size >= 256);

/** Inside, a block is the index of its header's word, and sizes are in words. */
export class Pool {
  static readonly OVERHEAD = (STATE_WORDS + 1) * 4;
  private readonly state: number;
  private readonly first: number;
  private last: number;

  /** Manages `OVERHEAD + size` bytes at `at`. */
  constructor(
    private readonly words: Int32Array,
    at: Pointer,
    size: number,
  ) {
    this.state = at >> 2;
    this.first = this.last = this.state + STATE_WORDS;
    words.fill(0, this.state, this.first);
    words[this.state + REACHED] = this.first;
    words[this.first] = IN_USE;
    if (size >= LEAST_WORDS * 4) this.extend(size);
  }

  /** Takes on the bytes that follow its end. */
  extend(bytes: number): void {
    const { words, last } = this;
    this.last += bytes >> 2;
    words[this.last] = IN_USE;
    words[last] |= (bytes >> 2) << 2;
    this.mergeIntoBins(last);
  }

  /** In bytes, with the blocks' headers. */
  get used(): number {
    return this.words[this.state + USED] * 4;
  }

  /** Nothing between `end` and `tail` has ever been written. */
  get extent(): { end: Pointer; tail: [from: Pointer, to: Pointer] } {
    const end = Math.min(this.last, this.words[this.state + REACHED] + LEAST_WORDS);
    return { end: end * 4, tail: [(this.last - 1) * 4, (this.last + 1) * 4] };
  }

  holds(contents: Pointer): boolean {
    return contents >> 2 > this.first && contents >> 2 < this.last;
  }

  /** What a block takes, with its header. */
  sizeOf(contents: Pointer): number {
    return this.words[(contents >> 2) - 1] & ~3;
  }

  *blocksInUse(): Generator<Pointer> {
    for (let block = this.first; block < this.last; block += this.words[block] >> 2)
      if (this.words[block] & IN_USE) yield (block + 1) * 4;
  }

  private unlink(block: number): void {
    const { words } = this;
    const next = words[block + NEXT];
    words[words[block + FROM]] = next;
    if (next) words[next + FROM] = words[block + FROM];
  }

  /** What lies before it must be in use. */
  private makeFree(block: number, own: number): void {
    const { words, state } = this;
    let size = own;
    if (!(words[block + size] & IN_USE)) {
      this.unlink(block + size);
      size += words[block + size] >> 2;
    }
    words[block] = words[block + size - 1] = size << 2;
    words[block + size] |= FOLLOWS_FREE;
    const bin = binFor(size);
    const next = words[state + bin];
    words[block + NEXT] = next;
    words[block + FROM] = state + bin;
    if (next) words[next + FROM] = block + NEXT;
    words[state + bin] = block;
    words[state + FILLED_BINS] |= 1 << bin;
  }

  /** Uses the first `wanted` of the `room` words at `block`, which is in no bin, and frees the rest. */
  private occupy(block: number, room: number, wanted: number): Pointer {
    const { words, state } = this;
    const size = room - wanted < LEAST_WORDS ? room : wanted;
    words[block] = (size << 2) | IN_USE | (words[block] & FOLLOWS_FREE);
    if (size < room) this.makeFree(block + size, room - size);
    else words[block + size] &= ~FOLLOWS_FREE;
    words[state + USED] += size;
    if (block + size > words[state + REACHED]) words[state + REACHED] = block + size;
    return (block + 1) * 4;
  }

  private closestFit(list: number, size: number): number {
    const { words } = this;
    let best = 0;
    for (let block = list, fits = 0; block && fits < FITS_COMPARED; block = words[block + NEXT]) {
      if (words[block] >> 2 < size) continue;
      if (!best || words[block] < words[best]) best = block;
      fits++;
    }
    return best;
  }

  /** 0 if no free block is large enough. */
  allocate(bytes: number): Pointer {
    const { words, state } = this;
    const size = wordsFor(bytes);
    const cached = size < CACHES && words[state + FIRST_CACHE + size];
    if (!cached) return this.takeFromBins(size) || (this.emptyCaches() ? this.takeFromBins(size) : 0);
    words[state + FIRST_CACHE + size] = words[cached + NEXT];
    words[state + USED] += size;
    return (cached + 1) * 4;
  }

  /** Says whether there was anything in them. */
  private emptyCaches(): boolean {
    const { words, state } = this;
    let wasAny = false;
    for (let cache = state + FIRST_CACHE; cache < state + FIRST_CACHE + CACHES; cache++) {
      for (let block = words[cache]; block; block = words[cache], wasAny = true) {
        words[cache] = words[block + NEXT];
        this.mergeIntoBins(block);
      }
    }
    return wasAny;
  }

  private takeFromBins(size: number): Pointer {
    const { words, state } = this;
    for (let bins = words[state + FILLED_BINS] & (-1 << binFor(size)); bins; bins &= bins - 1) {
      const bin = 31 - clz32(bins & -bins);
      const list = words[state + bin];
      if (!list) words[state + FILLED_BINS] &= ~(1 << bin);
      const block = bin < EXACT_BINS ? list : this.closestFit(list, size);
      if (!block) continue;
      this.unlink(block);
      return this.occupy(block, words[block] >> 2, size);
    }
    return 0;
  }

  release(contents: Pointer): void {
    const { words, state } = this;
    const block = (contents >> 2) - 1;
    const size = words[block] >> 2;
    words[state + USED] -= size;
    const next = size < CACHES ? words[state + FIRST_CACHE + size] : 0;
    const depth = next ? words[next + DEPTH] + 1 : 1;
    if (size >= CACHES || depth > CACHE_DEPTH) this.mergeIntoBins(block);
    else {
      words[block + NEXT] = next;
      words[block + DEPTH] = depth;
      words[state + FIRST_CACHE + size] = block;
    }
  }

  private mergeIntoBins(freed: number): void {
    const { words } = this;
    let block = freed;
    let size = words[block] >> 2;
    if (words[block] & FOLLOWS_FREE) {
      size += words[block - 1] >> 2;
      block -= words[block - 1] >> 2;
      this.unlink(block);
    }
    this.makeFree(block, size);
  }

  /** Resizes a block where it is, and says whether there was room. */
  resize(contents: Pointer, bytes: number): boolean {
    const { words, state } = this;
    const block = (contents >> 2) - 1;
    const size = words[block] >> 2;
    const room = size + (words[block + size] & IN_USE ? 0 : words[block + size] >> 2);
    if (wordsFor(bytes) > room) return false;
    if (room > size) this.unlink(block + size);
    words[state + USED] -= size;
    this.occupy(block, room, wordsFor(bytes));
    return true;
  }
}

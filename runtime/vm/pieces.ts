// Compiles the pieces of a cart's code when they are first called, and frees them when the heap needs the room.
// firmware/core/vm/pieces.c does the same on a device.
//
// Code calls piece N as `($pieces[N] || $load(N))(...)`, so an ordinary call leaves no trace. To learn which pieces are
// in use, a few are taken out of `$pieces` in each frame: the next call of one then goes through `$load`, which notes
// the use. The piece that has gone longest without a noted use is freed first.
import { PIECE_LIMITS } from "../abi/topics/host.ts";
import { FAST_ARRAY, JSFunctionBytecode, JSObject } from "./layouts.ts";
import type { Pool } from "./pool.ts";
import { type Pointer, Tag, VALUE_SIZE } from "./quickjs.ts";
import type { NativeFunction, Sandbox } from "./sandbox.ts";

/** Words of the state, which is all in the module's memory so that the studio's snapshots hold it. */
const [COUNT, HAND, FRAME, IS_TRIMMED] = [0, 1, 2, 3];
const ENTRIES = 4;
/** Words of the entry for a compiled piece. */
const [OBJECT, ID, LAST_USED, ENTRY_WORDS] = [0, 1, 2, 3];

export interface PieceSource {
  count: number;
  trimPiece: number;
  /** Whether errors can be placed in it. */
  hasPlaces(id: number): boolean;
  /** A piece's text, which a zero follows. */
  codeOf(id: number): [at: Pointer, length: number];
  onCompile(id: number, length: number): void;
}

export class Pieces {
  /** What freeing the unused built-ins gained, for reports. */
  trimmedBytes = 0;
  /** Whether they are being freed, for the profiler. */
  isTrimming = false;
  private readonly words: Int32Array;
  private readonly capacity: number;
  private readonly state: number;
  private readonly table: Pointer;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly source: PieceSource,
  ) {
    const { heap, words } = sandbox;
    this.words = words;
    this.capacity = Math.min(source.count, Math.ceil(heap.size / PIECE_LIMITS.HEAP_A_PIECE));
    this.state = heap.allocate((ENTRIES + this.capacity * ENTRY_WORDS) * 4) >> 2;
    words.fill(0, this.state, this.state + ENTRIES);
    // `with` makes an array of just that size.
    sandbox.evaluate(`this.$pieces=Array(${source.count}).with(0)`, "pieces");
    this.table = words[sandbox.globalValue("$pieces") >> 2];
    sandbox.defineFunction("$load", this.load);
    heap.reclaim = (pool) => this.dropOldest(0, pool);
  }

  private entry(index: number): number {
    return this.state + ENTRIES + index * ENTRY_WORDS;
  }

  /** The index of the word at which a piece's place in `$pieces` starts, or 0 if a cart has made that something else. */
  private placeOf(id: number): number {
    const { words, table } = this;
    const isThere = words[(table + JSObject.flags) >> 2] & FAST_ARRAY && id < words[(table + JSObject.itemCount) >> 2];
    return isThere ? (words[(table + JSObject.items) >> 2] + id * VALUE_SIZE) >> 2 : 0;
  }

  private isListed(entry: number): boolean {
    const { words } = this;
    const place = this.placeOf(words[entry + ID]);
    return place > 0 && words[place + 1] === Tag.object && words[place] === words[entry + OBJECT];
  }

  private list(entry: number): void {
    const { words } = this;
    const place = this.placeOf(words[entry + ID]);
    if (!place || words[place + 1] !== Tag.undefined) return;
    words[place] = words[entry + OBJECT];
    words[place + 1] = Tag.object;
    words[words[place] >> 2]++;
  }

  private unlist(entry: number): void {
    const { words } = this;
    if (!this.isListed(entry)) return;
    words.set([0, Tag.undefined], this.placeOf(words[entry + ID]));
    words[words[entry + OBJECT] >> 2]--;
  }

  /** Frees the piece, in that pool or any, that has gone longest unused, if that is `age` frames. Says whether there was one. */
  private dropOldest(age: number, pool?: Pool): boolean {
    const { words, state, sandbox } = this;
    let [oldest, lastUsed] = [0, words[state + FRAME] - age + 1];
    for (let index = 0; index < words[state + COUNT]; index++) {
      const entry = this.entry(index);
      const object = words[entry + OBJECT];
      if (words[entry + LAST_USED] >= lastUsed || (pool && !pool.holds(words[(object + JSObject.bytecode) >> 2])))
        continue;
      // Any further reference is from a call that is under way.
      if (words[object >> 2] <= (this.isListed(entry) ? 2 : 1)) [oldest, lastUsed] = [entry, words[entry + LAST_USED]];
    }
    if (!oldest) return false;
    this.unlist(oldest);
    const value = sandbox.newImmediate(Tag.object, words[oldest + OBJECT]);
    const last = this.entry(--words[state + COUNT]);
    words.copyWithin(oldest, last, last + ENTRY_WORDS);
    sandbox.release(value);
    return true;
  }

  /** QuickJS keeps a copy of each function's text, for `toString`, which would be a third of what the code takes. */
  private dropSource(bytecode: Pointer, hasPlaces: boolean): void {
    const { words } = this;
    const field = (offset: number): number => (bytecode + offset) >> 2;
    const drop = (block: number, length: number): void => {
      this.sandbox.heap.release(words[field(block)]);
      words[field(block)] = words[field(length)] = 0;
    };
    drop(JSFunctionBytecode.source, JSFunctionBytecode.sourceLength);
    if (!hasPlaces) drop(JSFunctionBytecode.lineTable, JSFunctionBytecode.lineTableLength);
    const lineTable = field(JSFunctionBytecode.lineTable);
    words[lineTable] = this.sandbox.heap.keep(words[lineTable]);
    for (let index = 0; index < words[field(JSFunctionBytecode.constantCount)]; index++) {
      const constant = (words[field(JSFunctionBytecode.constants)] + index * VALUE_SIZE) >> 2;
      if (words[constant + 1] === Tag.bytecode) this.dropSource(words[constant], hasPlaces);
    }
  }

  private trimIfTight(): void {
    const { words, state, sandbox, source } = this;
    const { heap } = sandbox;
    if (words[state + IS_TRIMMED] || !source.trimPiece) return;
    if (heap.size - heap.used >= heap.size / PIECE_LIMITS.TRIM_SHARE) return;
    words[state + IS_TRIMMED] = 1;
    const before = heap.used;
    this.isTrimming = true;
    sandbox.callWithin(this.compile(source.trimPiece, "once"));
    this.isTrimming = false;
    this.trimmedBytes = before - heap.used;
  }

  private compile(id: number, use: "kept" | "once"): Pointer {
    const { sandbox, source } = this;
    const [code, length] = source.codeOf(id);
    const hasPlaces = source.hasPlaces(id);
    this.trimIfTight();
    sandbox.heap.compiling = use;
    // A file name of its own would cost each piece a string.
    const value = sandbox.evaluateWithin(code, length, hasPlaces ? `#${id}` : "#");
    sandbox.heap.compiling = undefined;
    const bytecode = sandbox.bytecodeOf(value);
    if (bytecode) this.dropSource(bytecode, hasPlaces);
    source.onCompile(id, length);
    return value;
  }

  /** `$load(~N)` compiles a piece that is to run only once, and does not keep it. */
  private readonly load: NativeFunction = (count, values) => {
    const { words, state, sandbox } = this;
    const id = count && sandbox.tagOf(values) === Tag.integer ? words[values >> 2] : this.source.count;
    if (Math.max(id, ~id) >= this.source.count) return 0;
    if (id < 0) return this.compile(~id, "once");
    let index = 0;
    while (index < words[state + COUNT] && words[this.entry(index) + ID] !== id) index++;
    let value: Pointer;
    if (index < words[state + COUNT]) value = this.share(words[this.entry(index) + OBJECT]);
    else {
      value = this.compile(id, "kept");
      if (sandbox.tagOf(value) !== Tag.object || (words[state + COUNT] === this.capacity && !this.dropOldest(0)))
        return value;
      index = words[state + COUNT]++;
      words.set([words[value >> 2], id], this.entry(index));
      words[words[value >> 2] >> 2]++;
    }
    words[this.entry(index) + LAST_USED] = words[state + FRAME];
    this.list(this.entry(index));
    return value;
  };

  private share(object: Pointer): Pointer {
    this.words[object >> 2]++;
    return this.sandbox.newImmediate(Tag.object, object);
  }

  /** Call it between frames. Idle code also makes way before the heap is full, so that it is not collected all the time. */
  endFrame(): void {
    const { words, state } = this;
    const { heap } = this.sandbox;
    const count = words[state + COUNT];
    words[state + FRAME]++;
    for (let left = Math.min(count, PIECE_LIMITS.PIECES_AGED); left--; ) {
      words[state + HAND] = (words[state + HAND] + 1) % count;
      this.unlist(this.entry(words[state + HAND]));
    }
    const wanted = heap.size / PIECE_LIMITS.FREE_SHARE;
    while (heap.size - heap.used < wanted && this.dropOldest(PIECE_LIMITS.IDLE_FRAMES));
  }

  /** The compiled pieces, each with its function and the frames since it was last known to run. */
  *compiled(): Generator<{ id: number; object: Pointer; idle: number }> {
    const { words, state } = this;
    for (let index = 0; index < words[state + COUNT]; index++) {
      const entry = this.entry(index);
      yield {
        id: words[entry + ID],
        object: words[entry + OBJECT],
        idle: words[state + FRAME] - words[entry + LAST_USED],
      };
    }
  }
}

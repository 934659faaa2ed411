// A game's state at intervals. All of it is in the game's memory, but for the frame number and the saved data, so a
// snapshot is a table of that memory's pages, which shares with the one before it every page that has not changed.
import { Cart } from "../../../runtime/abi/index.ts";
import type { Game } from "../../../runtime/game.ts";

const PAGE_WORDS = 512;
const PAGE = PAGE_WORDS * 4;
/** What holding one more page costs, with the array round it. */
const PAGE_COST = PAGE + 256;
const TABLE_ENTRY_COST = 48;
/** QuickJS's stack lies between its static data and the first block allocated, and is empty between frames. */
const STACK_BYTES = 5 << 20;
/** Past this, every second snapshot is let go: history is still whole, and seeking replays further. */
const SNAPSHOT_BUDGET = 128 << 20;

interface Snapshot {
  frame: number;
  saved: string;
  pages: Map<number, Int32Array>;
  /** Bytes that it holds beyond the one before it. */
  cost: number;
}

function pagesInUse({ kernel, sandbox: { heap }, cart }: Game): Set<number> {
  const ranges = [
    [0, kernel.romAt - STACK_BYTES],
    [kernel.romAt - PAGE, kernel.romAt],
    // Swapping a script moves the header's list of chunks. The rest of the cart, like the ROM, never changes.
    [kernel.cartAt, kernel.cartAt + Cart.size],
    [kernel.cartAt + cart.size, heap.extent.end],
    heap.extent.tail,
  ];
  const pages = new Set<number>();
  for (const [from, to] of ranges) for (let page = Math.floor(from / PAGE); page * PAGE < to; page++) pages.add(page);
  return pages;
}

function isSame(page: Int32Array, words: Int32Array, at: number): boolean {
  for (let index = 0; index < PAGE_WORDS; index++) if (page[index] !== words[at + index]) return false;
  return true;
}

function costOf(pages: Snapshot["pages"], before?: Snapshot): number {
  const own = [...pages].filter(([number, page]) => before?.pages.get(number) !== page);
  return own.length * PAGE_COST + pages.size * TABLE_ENTRY_COST;
}

export class Snapshots {
  private list: Snapshot[] = [];

  constructor(private readonly budget = SNAPSHOT_BUDGET) {}

  get bytes(): number {
    return this.list.reduce((sum, { cost }) => sum + cost, 0);
  }

  /** The frame of the latest at or before that one. */
  frameBefore(frame: number): number {
    return this.before(frame).frame;
  }

  private before(frame: number): Snapshot {
    return this.list.findLast((snapshot) => snapshot.frame <= frame) as Snapshot;
  }

  take(game: Game): void {
    const last = this.list.at(-1);
    if (last && last.frame >= game.frame) return;
    // The picture is made again when it is wanted.
    game.preview().fill(0);
    const { words } = game.sandbox;
    const pages: Snapshot["pages"] = new Map();
    for (const number of pagesInUse(game)) {
      const at = number * PAGE_WORDS;
      const old = last?.pages.get(number);
      pages.set(number, old && isSame(old, words, at) ? old : words.slice(at, at + PAGE_WORDS));
    }
    this.list.push({ frame: game.frame, saved: game.host.saved, pages, cost: costOf(pages, last) });
    while (this.bytes > this.budget && this.list.length > 2) this.thin();
  }

  private thin(): void {
    this.list = this.list.filter((_, index, all) => index % 2 === 0 || index === all.length - 1);
    for (const [index, snapshot] of this.list.entries()) snapshot.cost = costOf(snapshot.pages, this.list[index - 1]);
  }

  /** Puts the game at the latest at or before that frame. It may be another load of the same cart. */
  restore(game: Game, frame: number): void {
    const snapshot = this.before(frame);
    for (const [number, page] of snapshot.pages) game.sandbox.words.set(page, number * PAGE_WORDS);
    game.kernel.resume();
    game.frame = snapshot.frame;
    game.host.saved = snapshot.saved;
  }

  dropAfter(frame: number): void {
    this.list = this.list.filter((snapshot) => snapshot.frame <= frame);
  }
}

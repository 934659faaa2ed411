// Tables that are stored as several small blocks, called pages. A heap that has been in use for a while has few large
// gaps, so any table that may grow past about 1 KB is paged. A page never moves, and can be released. As with all
// tables, pages may be added or released only during the kernel's `call` entry point.

import { TableId } from "../../abi/generated/kernel";
import { isSizing, reserve, reserveRecord } from "./memory";
import { dropBlock, slotTable, Table, takeBlock, usageOf } from "./tables";

/** The most that a page of `slotRecords` takes. */
const PAGE_SIZE = 768;
const PAGES_AT_ONCE = 4;

@unmanaged
class Page {
  address: usize;
  bytes: i32;
}

/** The table that it extends lists the pages. */
@unmanaged
export class Pages extends Table {
  count: i32;

  static reservePages(): Pages {
    return reserveRecord<Pages>();
  }

  /** A page has 2 to this power of rows, and so some 300 bytes. Given a constant, this compiles to one. */
  @inline private static shiftFor(rowSize: i32): i32 {
    return rowSize > 96 ? 1 : rowSize > 48 ? 2 : 3;
  }

  @inline page(index: i32): Page {
    return changetype<Page>(this.address + index * offsetof<Page>());
  }

  @inline rowAt(index: i32, rowSize: i32): usize {
    const shift = Pages.shiftFor(rowSize);
    return this.page(index >> shift).address + (index & ((1 << shift) - 1)) * rowSize;
  }

  /** Adds a page of zeros. */
  add(id: TableId, bytes: i32): void {
    const listed = this.count * i32(offsetof<Page>());
    if (listed == this.bytes) this.enlarge(id, listed + max(PAGES_AT_ONCE, this.count >> 2) * i32(offsetof<Page>()));
    const address = takeBlock(id, bytes);
    const page = this.page(this.count++);
    page.address = address;
    page.bytes = bytes;
  }

  /** Gives back all but the first `count`. */
  keep(id: TableId, count: i32): void {
    while (this.count > count) {
      const page = this.page(--this.count);
      dropBlock(id, page.address, page.bytes);
    }
  }

  /** For `count` rows, which is at most one more than it has. Says whether the limit allows so many. */
  makeRoom(id: TableId, count: i32, rowSize: i32, limit: i32): bool {
    if (count > limit) return false;
    const shift = Pages.shiftFor(rowSize);
    const usage = usageOf(id);
    usage.peak = max(usage.peak, count);
    if (count > this.count << shift) {
      this.add(id, rowSize << shift);
      usage.capacity = max(usage.capacity, min(limit, this.count << shift));
    }
    return true;
  }

  /** Gives back the pages that the first `count` rows do not need. */
  keepRows(id: TableId, count: i32, rowSize: i32): void {
    const shift = Pages.shiftFor(rowSize);
    this.keep(id, (count + (1 << shift) - 1) >> shift);
  }
}

/**
 * A `slotTable` for large records. It holds only the address of each, since reading one takes no more instructions than
 * computing it would.
 */
export function slotRecords(recordSize: i32): usize {
  const first = reserve(recordSize);
  const addresses = slotTable(4);
  if (isSizing()) return 0;
  store<usize>(addresses, first);
  const end = usageOf(TableId.objects).capacity + 1;
  for (let slot = 1; slot < end; ) {
    if (load<usize>(addresses + (slot << 2))) {
      slot++;
      continue;
    }
    const count = min(end - slot, PAGE_SIZE / recordSize);
    const page = takeBlock(TableId.objects, count * recordSize);
    for (let i = 0; i < count; i++) store<usize>(addresses + (slot++ << 2), page + i * recordSize);
  }
  return addresses;
}

// Tables that grow with use. A table starts almost empty in the arena, and moves to a larger block from the host
// whenever it is full. So adding a row invalidates addresses within the table, and no result may depend on a capacity.
// A table may grow only during the kernel's `call` entry point: running out of memory ends the cart, which a host
// cannot do while the kernel draws or mixes.

import { Message, TABLE_COUNT, TableId } from "../../abi/generated/kernel";
import { allocate, release } from "./host";
import { clearWords, copyWords, isSizing, reserve, reserveRecord } from "./memory";
import { message, Writer } from "./message";
import { SlotList } from "./slot-list";

/** What all the tables with one `TableId` take together. The counts are in the units of that limit. */
@unmanaged
class Usage {
  /** In blocks from the host. */
  bytes: i32;
  /** The most that it has had room for. */
  capacity: i32;
  peak: i32;
}

let usages: usize = 0;

export function layoutUsages(): void {
  usages = reserve(TABLE_COUNT * i32(offsetof<Usage>()));
}

export function usageOf(id: TableId): Usage {
  return changetype<Usage>(usages + id * offsetof<Usage>());
}

/** A block of zeros. `bytes` is a multiple of 4. */
export function takeBlock(id: TableId, bytes: i32): usize {
  const block = allocate(bytes);
  clearWords(block, bytes);
  usageOf(id).bytes += bytes;
  return block;
}

export function dropBlock(id: TableId, block: usize, bytes: i32): void {
  release(block);
  usageOf(id).bytes -= bytes;
}

/** A quarter more: growing then copies each row about five times in all, and leaves at most a fifth unused. */
export function nextCapacity(capacity: i32, count: i32, leastStep: i32, limit: i32): i32 {
  return min(limit, max(count, capacity + max(leastStep, capacity >> 2)));
}

@unmanaged
export class Table {
  address: usize;
  bytes: i32;

  /** Its first `bytes` lie in the arena, straight after it. */
  static reserve(bytes: i32 = 0): Table {
    const table = reserveRecord<Table>(bytes);
    if (!isSizing() && !table.address) {
      table.address = table.home;
      table.bytes = (bytes + 3) & ~3;
    }
    return table;
  }

  private get home(): usize {
    return changetype<usize>(this) + offsetof<Table>();
  }

  /** `address`, for a `layout` function. */
  get start(): usize {
    return isSizing() ? 0 : this.address;
  }

  /** Makes it at least that large, with zeros after what it holds. Returns its address. */
  enlarge(id: TableId, bytes: i32): usize {
    if (bytes <= this.bytes) return this.address;
    const size = (bytes + 3) & ~3;
    const block = takeBlock(id, size);
    copyWords(block, this.address, this.bytes);
    if (this.address && this.address != this.home) dropBlock(id, this.address, this.bytes);
    this.bytes = size;
    this.address = block;
    return block;
  }
}

/** Notes that `count` rows, within the limit, are in use. Returns the capacity that the tables must now have. */
export function notePeak(id: TableId, count: i32, leastStep: i32, limit: i32): i32 {
  const usage = usageOf(id);
  usage.peak = max(usage.peak, count);
  if (count > usage.capacity) usage.capacity = nextCapacity(usage.capacity, count, leastStep, limit);
  return usage.capacity;
}

/**
 * A table with a row for each object's slot. Growing them all is a matter of laying them out again, so the function
 * that calls this must do nothing else to the arena, and must be among those that slot-tables.ts calls.
 */
export function slotTable(rowSize: i32, header: i32 = 0): usize {
  const table = Table.reserve(header + rowSize);
  return isSizing() ? 0 : table.enlarge(TableId.objects, header + rowSize * (usageOf(TableId.objects).capacity + 1));
}

/** A `slotTable` that can list every slot. */
export function slotList(): SlotList {
  return changetype<SlotList>(slotTable(2, 4));
}

/** A message that gives a limit at its first `{}`. What follows a second says how to raise it, if that can be done. */
export function atLimit(id: Message, limit: i32, most: i32): Writer {
  const writer = message(id).integer(limit);
  return limit < most ? writer.advance() : writer;
}

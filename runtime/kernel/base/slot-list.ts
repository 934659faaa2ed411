import { reserve } from "./memory";

/** A list of 16-bit numbers in the arena. Whoever pushes makes sure that there is room. */
@unmanaged
export class SlotList {
  length: i32;

  static reserve(capacity: i32): SlotList {
    return changetype<SlotList>(reserve(4 + capacity * 2));
  }

  @inline at(index: i32): i32 {
    return load<u16>(changetype<usize>(this) + (index << 1), 4);
  }

  @inline put(index: i32, value: i32): void {
    store<u16>(changetype<usize>(this) + (index << 1), value, 4);
  }

  @inline push(value: i32): void {
    this.put(this.length++, value);
  }

  @inline pop(): i32 {
    return this.at(--this.length);
  }
}

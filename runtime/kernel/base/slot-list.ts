// A fixed-capacity list of 16-bit numbers, usually the slots of objects.
import { reserve } from "./memory";

/** It lives in the arena. `push` does not check the capacity: the caller must. */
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

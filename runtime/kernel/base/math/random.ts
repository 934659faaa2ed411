// A seeded stream of random numbers: a small chaotic generator with a counter (SFC), which needs only 32-bit additions.
import { reserveRecord } from "../memory";

const WARM_UP = 15;

@unmanaged
export class Random {
  a: u32;
  b: u32;
  c: u32;
  counter: u32;

  static reserve(): Random {
    return reserveRecord<Random>();
  }

  /** Streams of one seed are unrelated. Scripts draw from stream 0. */
  seed(seed: i32, stream: i32): void {
    this.a = stream;
    this.b = seed;
    this.c = 0x9e3779b9;
    this.counter = 1;
    for (let i = 0; i < WARM_UP; i++) this.next();
  }

  next(): u32 {
    const result = this.a + this.b + this.counter++;
    this.a = this.b ^ (this.b >> 9);
    this.b = this.c + (this.c << 3);
    this.c = rotl<u32>(this.c, 21) + result;
    return result;
  }

  /** Both ends included. `least` is not above `most`. */
  between(least: i32, most: i32): i32 {
    return least + i32((u64(this.next()) * (u64(u32(most - least)) + 1)) >> 32);
  }
}

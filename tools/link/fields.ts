// The little-endian fields of a message.
import { UserError } from "../../runtime/user-error.ts";

export const u8 = (value: number): Uint8Array => Uint8Array.of(value);
export const u16 = (value: number): Uint8Array => Uint8Array.of(value, value >> 8);
export const u32 = (value: number): Uint8Array => Uint8Array.of(value, value >> 8, value >> 16, value >> 24);
export const text = (value: string): Uint8Array => new TextEncoder().encode(`${value}\0`);

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class FieldReader {
  #rest: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#rest = bytes;
  }

  get isDone(): boolean {
    return this.#rest.length === 0;
  }

  #take(size: number): Uint8Array {
    if (size < 1 || size > this.#rest.length) {
      throw new UserError('The device\'s answer makes no sense. Renew its firmware with "cartwheel firmware flash".');
    }
    const bytes = this.#rest.subarray(0, size);
    this.#rest = this.#rest.subarray(size);
    return bytes;
  }

  u8(): number {
    return this.#take(1)[0];
  }

  u16(): number {
    return this.u8() + this.u8() * 0x100;
  }

  u32(): number {
    return this.u16() + this.u16() * 0x10000;
  }

  text(): string {
    return decoder.decode(this.#take(this.#rest.indexOf(0) + 1).subarray(0, -1));
  }
}

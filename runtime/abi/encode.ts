// Lays a tree of plain values out as records, depth first, so that a change to a late field moves no earlier bytes.
// Equal texts, and equal `sharedBytes`, are stored once.
import { alignmentOf, alignUp, COUNT_BITS, type Field, type RecordType, type Scalar, sizeOf } from "./record.ts";
import { SCALAR_ARRAYS, write } from "./view.ts";

type ValueOf<F extends Field> = F extends { kind: "flag" }
  ? boolean
  : F extends { kind: "text" }
    ? string
    : F extends { kind: "inline"; of: infer R extends RecordType }
      ? Values<R>
      : F extends { of: infer T }
        ? T extends RecordType
          ? Values<T>[]
          : ArrayLike<number>
        : number;

/** What is left out is zero, false or empty, or the field's default. */
export type Values<R extends RecordType> = { -readonly [K in keyof R["fields"]]?: ValueOf<R["fields"][K]> };

type Tree = Record<string, unknown>;

class Encoder {
  bytes = new Uint8Array(4096);
  data = new DataView(this.bytes.buffer);
  size = 0;
  private readonly textOffsets = new Map<string, number>();
  /** Where shared bytes lie, by their length. */
  private readonly runs = new Map<number, number[]>();

  reserve(size: number, alignment: number): number {
    const at = alignUp(this.size, alignment);
    this.size = at + size;
    if (this.size > this.bytes.length) {
      const grown = new Uint8Array(this.size * 2);
      grown.set(this.bytes);
      this.bytes = grown;
      this.data = new DataView(grown.buffer);
    }
    return at;
  }

  record(type: RecordType, at: number, values: Tree): void {
    for (const place of Object.values(type.places)) {
      const { field, name } = place;
      const value = values[name];
      const fieldAt = at + place.offset;
      if (field.kind === "text") this.text(fieldAt, (value ?? "") as string);
      else if (field.kind === "inline") this.record(field.of, fieldAt, (value ?? {}) as Tree);
      else if (field.kind === "array") this.items(field.of, fieldAt, (value ?? []) as Tree[]);
      else if (field.kind === "list" && field.shared) this.sharedBytes(fieldAt, (value ?? []) as number[]);
      else if (field.kind === "list") this.list(field.of, fieldAt, (value ?? []) as Tree[]);
      else if (value !== undefined) {
        if (field.kind === "integer") assertFits(value as number, field.bits, field.signed, `${type.name}.${name}`);
        write(place, this.data, at, value as number);
      }
    }
  }

  private items(of: RecordType | Scalar, at: number, items: ArrayLike<unknown>): void {
    if (typeof of === "string") {
      new SCALAR_ARRAYS[of](this.bytes.buffer, at, items.length).set(items as ArrayLike<number>);
    } else {
      for (let index = 0; index < items.length; index++) this.record(of, at + index * of.size, items[index] as Tree);
    }
  }

  private link(fieldAt: number, target: number, count: number): void {
    this.data.setInt32(fieldAt, target - fieldAt, true);
    this.data.setUint32(fieldAt + 4, count, true);
  }

  private list(of: RecordType | Scalar, fieldAt: number, items: ArrayLike<unknown>): void {
    if (items.length === 0) return;
    const at = this.reserve(items.length * sizeOf(of), alignmentOf(of));
    const growth = typeof of === "string" ? 0 : (of.size - of.firstSize) / 4;
    this.link(fieldAt, at, items.length + growth * 2 ** COUNT_BITS);
    this.items(of, at, items);
  }

  private sharedBytes(fieldAt: number, bytes: number[]): void {
    const runs = this.runs.get(bytes.length) ?? [];
    const earlier = runs.find((start) => bytes.every((byte, at) => byte === this.bytes[start + at]));
    if (earlier === undefined) {
      this.list("u8", fieldAt, bytes);
      this.runs.set(bytes.length, [...runs, fieldAt + this.data.getInt32(fieldAt, true)]);
    } else this.link(fieldAt, earlier, bytes.length);
  }

  private text(fieldAt: number, value: string): void {
    if (value === "") {
      // The count's own first byte serves as the closing zero.
      this.link(fieldAt, fieldAt + 4, 0);
      return;
    }
    const bytes = new TextEncoder().encode(value);
    const at = this.textOffsets.get(value) ?? this.reserve(bytes.length + 1, 1);
    this.textOffsets.set(value, at);
    this.bytes.set(bytes, at);
    this.link(fieldAt, at, bytes.length);
  }
}

function assertFits(value: number, bits: number, signed: boolean, what: string): void {
  const least = signed ? -(2 ** (bits - 1)) : 0;
  const most = signed && bits < 32 ? 2 ** (bits - 1) - 1 : 2 ** bits - 1;
  if (!Number.isInteger(value) || value < least || value > most) throw new RangeError(`${what} cannot hold ${value}`);
}

export function encode<R extends RecordType>(type: R, values: Values<R>): Uint8Array {
  const encoder = new Encoder();
  encoder.record(type, encoder.reserve(type.size, type.alignment), values);
  encoder.reserve(0, 4);
  return encoder.bytes.slice(0, encoder.size);
}

// Reads and writes records in place, from TypeScript.
import {
  bitsOf,
  COUNT_BITS,
  defaultOf,
  type Field,
  type Place,
  type RecordType,
  type Scalar,
  sizeOf,
} from "./record.ts";

export const SCALAR_ARRAYS = {
  u8: Uint8Array,
  i8: Int8Array,
  u16: Uint16Array,
  i16: Int16Array,
  i32: Int32Array,
  f64: Float64Array,
};

type Items<T> = T extends Scalar ? (typeof SCALAR_ARRAYS)[T]["prototype"] : T extends RecordType ? View<T>[] : never;

type ViewOf<F extends Field> = F extends { kind: "flag" }
  ? boolean
  : F extends { kind: "text" }
    ? string
    : F extends { kind: "inline"; of: infer R extends RecordType }
      ? View<R>
      : F extends { of: infer T }
        ? Items<T>
        : number;

/** Numbers and flags can be assigned. Lists of scalars share the record's memory. */
export type View<R extends RecordType> = { -readonly [K in keyof R["fields"]]: ViewOf<R["fields"][K]> };

interface Cursor {
  $data: DataView;
  $at: number;
  /** The record's size where it lies, which an older or a newer cart may have made another than the type's. */
  $size: number;
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const prototypes = new Map<RecordType, object>();

/** Where the items of the list or text whose field is at `at` lie. */
export function listAt(of: RecordType | Scalar, data: DataView, at: number) {
  const start = at + data.getInt32(at, true);
  const word = data.getUint32(at + 4, true);
  if (typeof of === "string") return { start, count: word, stride: sizeOf(of) };
  return { start, count: word % 2 ** COUNT_BITS, stride: of.firstSize + (word >>> COUNT_BITS) * 4 };
}

function items(of: RecordType | Scalar, data: DataView, at: number, count: number, stride = sizeOf(of)): unknown {
  if (typeof of === "string") return new SCALAR_ARRAYS[of](data.buffer as ArrayBuffer, data.byteOffset + at, count);
  return Array.from({ length: count }, (_, index) => view(of, data, at + index * stride, stride));
}

/** An absent field reads as zero bits do. */
const NOTHING = new DataView(new ArrayBuffer(8));

function read({ field, offset, shift }: Place, data: DataView, base: number): unknown {
  const at = base + offset;
  const word = data.getInt32(at, true) ^ (defaultOf(field) << shift);
  switch (field.kind) {
    case "integer": {
      const raised = word << (32 - field.bits - shift);
      return field.signed ? raised >> (32 - field.bits) : raised >>> (32 - field.bits);
    }
    case "flag":
      return ((word >> shift) & 1) === 1;
    case "float":
      return data.getFloat64(at, true);
    case "address":
      return word >>> 0;
    case "inline":
      return view(field.of, data, at);
    case "array":
      return items(field.of, data, at, field.length);
    case "list": {
      const { start, count, stride } = listAt(field.of, data, at);
      return items(field.of, data, start, count, stride);
    }
    case "text":
      return decoder.decode(items("u8", data, at + word, data.getUint32(at + 4, true)) as Uint8Array);
  }
}

/** Stores a number or a flag. */
export function write({ field, offset, shift }: Place, data: DataView, base: number, value: number | boolean): void {
  const at = base + offset;
  if (field.kind === "float") {
    data.setFloat64(at, Number(value), true);
    return;
  }
  const bits = bitsOf(field) || 32;
  const mask = (2 ** bits - 1) << shift;
  data.setInt32(at, (data.getInt32(at, true) & ~mask) | (((Number(value) ^ defaultOf(field)) << shift) & mask), true);
}

function prototypeOf(type: RecordType): object {
  const prototype = {};
  for (const place of Object.values(type.places)) {
    Object.defineProperty(prototype, place.name, {
      enumerable: true,
      get(this: Cursor) {
        return place.offset < this.$size ? read(place, this.$data, this.$at) : read(place, NOTHING, -place.offset);
      },
      set(this: Cursor, value: number | boolean) {
        write(place, this.$data, this.$at, value);
      },
    });
  }
  prototypes.set(type, prototype);
  return prototype;
}

/** For a cart's header use `viewCart`, which knows its size. */
export function view<R extends RecordType>(type: R, data: DataView, at = 0, size = type.size): View<R> {
  const cursor: Cursor = Object.create(prototypes.get(type) ?? prototypeOf(type));
  cursor.$data = data;
  cursor.$at = at;
  cursor.$size = size;
  return cursor as unknown as View<R>;
}

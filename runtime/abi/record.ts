// Records: binary layouts that are declared once and seen from TypeScript, AssemblyScript and C.
// A field lies where the lock file says. Others are packed in declaration order into the first little-endian word that
// has room for them.
import { lockedOf } from "./lock.ts";

export const SCALAR_SIZES = { u8: 1, i8: 1, u16: 2, i16: 2, i32: 4, f64: 8 } as const;
export type Scalar = keyof typeof SCALAR_SIZES;

export interface IntegerField {
  kind: "integer";
  bits: number;
  signed: boolean;
  /** It is stored XORed with this, so that zero bits read as this. */
  default?: number;
}

export type Field =
  | IntegerField
  | { kind: "flag"; default?: number }
  | { kind: "float" | "address" | "text" }
  | { kind: "inline"; of: RecordType }
  | { kind: "array"; of: RecordType | Scalar; length: number }
  | { kind: "list"; of: RecordType | Scalar; shared?: boolean };

export type Fields = Record<string, Field>;

export interface Place {
  name: string;
  field: Field;
  /** In bytes. For an integer or a flag, that of the word which holds it. */
  offset: number;
  shift: number;
}

export interface RecordType<F extends Fields = Fields> {
  name: string;
  fields: F;
  places: Record<string, Place>;
  size: number;
  /** The size that it had when it entered the lock file. An older cart may lack the fields from here on. */
  firstSize: number;
  alignment: number;
}

export const unsigned = (bits: number): IntegerField => ({ kind: "integer", bits, signed: false });
export const signed = (bits: number): IntegerField => ({ kind: "integer", bits, signed: true });
export const [u8, u16, i16, i32] = [unsigned(8), unsigned(16), signed(16), signed(32)];
export const flag = { kind: "flag" } as const;
/** What a cart that was built before the field existed reads as, if not 0 or false. */
export const withDefault = <F extends IntegerField | typeof flag>(field: F, value: number | boolean): F => ({
  ...field,
  default: Number(value),
});
export const f64 = { kind: "float" } as const;
/** An address in the kernel's memory. Never stored in a cart. */
export const address = { kind: "address" } as const;
/** A list of UTF-8 bytes, followed by a zero that is not counted. */
export const text = { kind: "text" } as const;
export const inline = <R extends RecordType>(of: R) => ({ kind: "inline", of }) as const;
export const array = <T extends RecordType | Scalar>(of: T, length: number) => ({ kind: "array", of, length }) as const;
/**
 * Two words: the distance from the first of them to the items, and their number. For records the number has
 * `COUNT_BITS`, and the byte above it says how many words each is longer than its `firstSize`.
 */
export const list = <T extends RecordType | Scalar>(of: T) => ({ kind: "list", of }) as const;
/** Bytes that are stored once if several fields hold the same. No check of a cart may walk them. */
export const sharedBytes = { kind: "list", of: "u8", shared: true } as const;

export const COUNT_BITS = 24;
const MOST_GROWTH = 255 * 4;

export const sizeOf = (item: RecordType | Scalar): number =>
  typeof item === "string" ? SCALAR_SIZES[item] : item.size;
export const alignmentOf = (item: RecordType | Scalar): number =>
  typeof item === "string" ? Math.max(4, SCALAR_SIZES[item]) : item.alignment;
export const alignUp = (offset: number, alignment: number): number => Math.ceil(offset / alignment) * alignment;
export const bitsOf = (field: Field): number => (field.kind === "integer" ? field.bits : field.kind === "flag" ? 1 : 0);

export const defaultOf = (field: Field): number => ("default" in field && field.default) || 0;
/** Whether an older cart's records may end before this field. */
export const mayBeAbsent = (type: RecordType, { offset }: Place): boolean => offset >= type.firstSize;

function extentOf(field: Field): [size: number, alignment: number] {
  if (field.kind === "inline") return [field.of.size, field.of.alignment];
  if (field.kind === "array") return [alignUp(sizeOf(field.of) * field.length, 4), alignmentOf(field.of)];
  if (field.kind === "float") return [8, 8];
  return [field.kind === "list" || field.kind === "text" ? 8 : 4, 4];
}

const maskOf = (bits: number, shift: number): number => (2 ** bits - 1) << shift;

/** The bits that are taken in each word of a record. */
class Occupancy {
  readonly words: number[] = [];

  /** Takes the room that a field needs there, if it is free. */
  claim(field: Field, offset: number, shift: number): boolean {
    const bits = bitsOf(field);
    const mask = bits ? maskOf(bits, shift) : -1;
    const first = offset / 4;
    const end = first + (bits ? 1 : extentOf(field)[0] / 4);
    for (let index = first; index < end; index++) if (this.words[index] & mask) return false;
    for (let index = first; index < end; index++) this.words[index] |= mask;
    return true;
  }

  /** Whole bytes and half words keep their own alignment, so that one load reads them. */
  claimFirstFree(field: Field): [offset: number, shift: number] {
    const bits = bitsOf(field);
    if (!bits) {
      const offset = alignUp(this.words.length * 4, extentOf(field)[1]);
      this.claim(field, offset, 0);
      return [offset, 0];
    }
    for (let offset = 0; ; offset += 4) {
      for (let shift = 0; shift + bits <= 32; shift += bits % 8 === 0 ? bits : 1) {
        if (this.claim(field, offset, shift)) return [offset, shift];
      }
    }
  }
}

export function record<F extends Fields>(name: string, fields: F): RecordType<F> {
  const room = new Occupancy();
  const locked = new Map<string, number[]>();
  for (const [fieldName, value] of lockedOf("field", `${name}.`)) {
    const [offset, shift] = value.split(/[. ]/).map(Number);
    if (fields[fieldName] && room.claim(fields[fieldName], offset, shift)) locked.set(fieldName, [offset, shift]);
  }
  const lockedSize = Number(lockedOf("record").get(name));
  if (lockedSize > room.words.length * 4) room.words.length = lockedSize / 4;
  const places: Record<string, Place> = {};
  for (const [fieldName, field] of Object.entries(fields)) {
    const [offset, shift] = locked.get(fieldName) ?? room.claimFirstFree(field);
    places[fieldName] = { name: fieldName, field, offset, shift };
  }
  const alignment = Math.max(4, ...Object.values(fields).map((field) => extentOf(field)[1]));
  const size = alignUp(room.words.length * 4, alignment);
  const firstSize = Number.isNaN(lockedSize) ? size : lockedSize;
  if (size - firstSize > MOST_GROWTH) throw new Error(`The record ${name} has outgrown what a list can say`);
  return { name, fields, places, size, firstSize, alignment };
}

// The ABI as AssemblyScript: a class for each record, and for those of a cart a check that its lists lie within it.
import { Cart, constants, Entity, Extension, properties } from "../../runtime/abi/index.ts";
import {
  alignmentOf,
  COUNT_BITS,
  defaultOf,
  i16,
  mayBeAbsent,
  type Place,
  type RecordType,
  type Scalar,
  sizeOf,
} from "../../runtime/abi/record.ts";
import { allEnums, allRecords, BANNER, capitalised, constEnum, recordsUnder, snakeCase } from "./common.ts";

const SELF = "changetype<usize>(this)";

const accessors = (name: string, type: string, get: string, set: string): string =>
  `  @inline get ${name}(): ${type} { return ${get}; }\n  @inline set ${name}(value: ${type}) { ${set}; }`;

const plain = (name: string, type: string, stored: string, offset: number): string =>
  accessors(name, type, `load<${stored}>(${SELF}, ${offset})`, `store<${stored}>(${SELF}, value, ${offset})`);

/** The variable that holds the size of such records in the open cart. Only a record that has grown has one. */
const strideName = (type: RecordType): string => `strideOf${type.name}`;
const hasGrown = (type: RecordType): boolean => type.size > type.firstSize;

/** A record in the ROM or the arena is always whole. */
const orElse = (type: RecordType, place: Place, value: string, absent: string): string =>
  mayBeAbsent(type, place)
    ? `(${strideName(type)} > ${place.offset} || ${SELF} - cartStart >= cartSize ? ${value} : ${absent})`
    : value;

function bitField(owner: RecordType, place: Place, bits: number, signed: boolean, type: string): string {
  const { name, field, offset, shift } = place;
  const flipped = defaultOf(field) << shift;
  if (bits % 8 === 0 && bits !== 24 && !flipped && !mayBeAbsent(owner, place)) {
    return plain(name, type, `${signed ? "i" : "u"}${bits}`, offset + shift / 8);
  }
  const word = `load<i32>(${SELF}, ${offset})`;
  const flip = (value: string): string => (flipped ? `(${value} ^ ${flipped})` : value);
  const read = flip(orElse(owner, place, word, "0"));
  const mask = (2 ** bits - 1) << shift;
  const get =
    type === "bool"
      ? `(${read} & ${mask}) != 0`
      : `(${read} << ${32 - bits - shift}) ${signed ? ">>" : ">>>"} ${32 - bits}`;
  const set = `store<i32>(${SELF}, (${word} & ${~mask}) | (${flip(`(i32(value) << ${shift})`)} & ${mask}), ${offset})`;
  return accessors(name, type, get, set);
}

/** `name(index)` does not check its index. */
function sequence(name: string, of: RecordType | Scalar, address: string, count: string, stride: string): string {
  const at = `this.${name}Address + usize(index) * usize(this.${name}Stride)`;
  const [type, item] =
    typeof of === "string"
      ? [of === "f64" ? of : "i32", `load<${of}>(${at})`]
      : [of.name, `changetype<${of.name}>(${at})`];
  return `  @inline get ${name}Address(): usize { return ${address}; }
  @inline get ${name}Count(): i32 { return ${count}; }
  @inline get ${name}Stride(): i32 { return ${stride}; }
  @inline ${name}(index: i32): ${type} { return ${item}; }`;
}

const cartRecords = recordsUnder([Cart]);

function members(owner: RecordType, place: Place): string {
  const { name, field, offset } = place;
  const here = `${SELF} + ${offset}`;
  // The high byte of a cart's format serves as an empty text.
  const target = orElse(owner, place, `${here} + load<usize>(${SELF}, ${offset})`, "cartStart + 7");
  const count = orElse(owner, place, `load<i32>(${SELF}, ${offset + 4})`, "0");
  switch (field.kind) {
    case "integer":
      return bitField(owner, place, field.bits, field.signed, "i32");
    case "flag":
      return bitField(owner, place, 1, false, "bool");
    case "float":
      return plain(name, "f64", "f64", offset);
    case "address":
      return plain(name, "usize", "usize", offset);
    case "inline":
      return `  @inline get ${name}(): ${field.of.name} { return changetype<${field.of.name}>(${here}); }`;
    case "text":
      return `  @inline get ${name}(): usize { return ${target}; }\n  @inline get ${name}Length(): i32 { return ${count}; }`;
    case "list": {
      if (typeof field.of === "string") return sequence(name, field.of, target, count, `${sizeOf(field.of)}`);
      const growth = orElse(owner, place, `i32(load<u8>(${SELF}, ${offset + 7}))`, "0");
      const stride = cartRecords.has(owner) ? `${field.of.firstSize} + (${growth} << 2)` : `${field.of.size}`;
      return sequence(name, field.of, target, `${count} & ${2 ** COUNT_BITS - 1}`, stride);
    }
    case "array": {
      const getters = sequence(name, field.of, here, `${field.length}`, `${sizeOf(field.of)}`);
      if (typeof field.of !== "string") return getters;
      const store = `store<${field.of}>(this.${name}Address + usize(index) * ${sizeOf(field.of)}, value)`;
      return `${getters}\n  @inline set${capitalised(name)}(index: i32, value: ${field.of === "f64" ? "f64" : "i32"}): void { ${store}; }`;
    }
  }
}

const vectorHalves = (type: RecordType): Place[] =>
  Object.values(type === Entity || type === Extension ? type.places : {})
    .filter(({ name }) => properties[name]?.kind === "vector")
    .flatMap((place) =>
      ["X", "Y"].map((axis, half) => {
        const shift = half * 16;
        const field = { ...i16, default: (defaultOf(place.field) >>> shift) & 0xffff };
        return { ...place, name: place.name + axis, field, shift };
      }),
    );

const recordClass = (
  type: RecordType,
): string => `export const ${snakeCase(type.name).toUpperCase()}_SIZE = ${type.size};
@unmanaged @final export class ${type.name} {
${[...Object.values(type.places), ...vectorHalves(type)].map((place) => members(type, place)).join("\n")}
}`;

function fieldCheck({ name, field, offset }: Place): string {
  const here = `changetype<usize>(record) + ${offset}`;
  const require = (condition: string): string => `if (!${condition}) return false;`;
  if (field.kind === "text") return require(`textFits(${here})`);
  if (field.kind === "inline") return require(`check${field.of.name}(record.${name})`);
  if (!("of" in field)) return "";
  if (field.kind === "list" && field.shared) return require(`sharedBytesFit(${here})`);
  const { of } = field;
  const [count, stride] = [`record.${name}Count`, `record.${name}Stride`];
  const checks = field.kind === "list" ? [require(`listFits(${here}, ${count}, ${stride}, ${alignmentOf(of)})`)] : [];
  if (typeof of === "string") return checks.join("");
  if (hasGrown(of)) {
    const known = strideName(of);
    checks.push(`if (${count}) { ${require(`(${known} < 0 || ${known} == ${stride})`)} ${known} = ${stride}; }`);
  }
  checks.push(`for (let i = 0; i < ${count}; i++) ${require(`check${of.name}(record.${name}(i))`)}`);
  return checks.join(" ");
}

function recordCheck(type: RecordType): string {
  const checks = Object.values(type.places).flatMap((place) => {
    const check = fieldCheck(place);
    if (!check || !mayBeAbsent(type, place)) return check || [];
    const stride = strideName(type);
    return `if (${stride} > ${place.offset}) { if (${stride} < ${place.offset + 8}) return false; ${check} }`;
  });
  return `export function check${type.name}(record: ${type.name}): bool {\n  ${[...checks, "return true;"].join("\n  ")}\n}`;
}

/** `checkCart` learns the strides, and requires all lists of one record to agree. */
function strides(): string {
  const grown = [...cartRecords].filter(hasGrown);
  return `let cartStart: usize = 0;
let cartSize: usize = 0;
${grown.map((type) => `let ${strideName(type)} = 0;`).join("\n")}
export function forgetStrides(cart: Cart, headerSize: i32): void {
  cartStart = changetype<usize>(cart);
  cartSize = cart.size;
${grown.map((type) => `  ${strideName(type)} = ${type === Cart ? "headerSize" : -1};`).join("\n")}
}`;
}

export const kernelView = (): string =>
  [
    BANNER,
    'import { listFits, sharedBytesFit, textFits } from "../../kernel/base/cart-bounds";',
    ...Object.entries(constants).map(([name, value]) => `export const ${name}: i32 = ${value};`),
    ...Object.entries(allEnums).map(([name, values]) => constEnum(name, values)),
    ...allRecords.map(recordClass),
    `export const HOOKS_OFFSET = ${Entity.places.hooks.offset};`,
    strides(),
    ...[...cartRecords].map(recordCheck),
    "",
  ]
    .join("\n")
    // AssemblyScript cannot take this word for a member's name.
    .replace(/\bstatic\b/g, "isStatic");

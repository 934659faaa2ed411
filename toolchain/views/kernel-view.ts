// The ABI as AssemblyScript: a class for each record, and for those of a cart a check that its lists lie within it.
import { Cart, constants, Entity, properties } from "../../runtime/abi/index.ts";
import { alignmentOf, i16, type Place, type RecordType, type Scalar, sizeOf } from "../../runtime/abi/record.ts";
import { allEnums, allRecords, BANNER, capitalised, constEnum, recordsUnder, snakeCase } from "./common.ts";

const SELF = "changetype<usize>(this)";

const accessors = (name: string, type: string, get: string, set: string): string =>
  `  @inline get ${name}(): ${type} { return ${get}; }\n  @inline set ${name}(value: ${type}) { ${set}; }`;

const plain = (name: string, type: string, stored: string, offset: number): string =>
  accessors(name, type, `load<${stored}>(${SELF}, ${offset})`, `store<${stored}>(${SELF}, value, ${offset})`);

function bitField({ name, offset, shift }: Place, bits: number, signed: boolean, type: string): string {
  if (bits % 8 === 0 && bits !== 24) return plain(name, type, `${signed ? "i" : "u"}${bits}`, offset + shift / 8);
  const word = `load<i32>(${SELF}, ${offset})`;
  const mask = (2 ** bits - 1) << shift;
  const get =
    type === "bool"
      ? `(${word} & ${mask}) != 0`
      : `(${word} << ${32 - bits - shift}) ${signed ? ">>" : ">>>"} ${32 - bits}`;
  return accessors(
    name,
    type,
    get,
    `store<i32>(${SELF}, (${word} & ${~mask}) | ((i32(value) << ${shift}) & ${mask}), ${offset})`,
  );
}

/** `name(index)` does not check its index. */
function sequence(name: string, of: RecordType | Scalar, address: string, count: string): string {
  const at = `this.${name}Address + usize(index) * ${sizeOf(of)}`;
  const [type, item] =
    typeof of === "string"
      ? [of === "f64" ? of : "i32", `load<${of}>(${at})`]
      : [of.name, `changetype<${of.name}>(${at})`];
  return `  @inline get ${name}Address(): usize { return ${address}; }
  @inline get ${name}Count(): i32 { return ${count}; }
  @inline ${name}(index: i32): ${type} { return ${item}; }`;
}

function members(place: Place): string {
  const { name, field, offset } = place;
  const here = `${SELF} + ${offset}`;
  const target = `${here} + load<usize>(${SELF}, ${offset})`;
  const count = `load<i32>(${SELF}, ${offset + 4})`;
  switch (field.kind) {
    case "integer":
      return bitField(place, field.bits, field.signed, "i32");
    case "flag":
      return bitField(place, 1, false, "bool");
    case "float":
      return plain(name, "f64", "f64", offset);
    case "address":
      return plain(name, "usize", "usize", offset);
    case "inline":
      return `  @inline get ${name}(): ${field.of.name} { return changetype<${field.of.name}>(${here}); }`;
    case "text":
      return `  @inline get ${name}(): usize { return ${target}; }\n  @inline get ${name}Length(): i32 { return ${count}; }`;
    case "list":
      return sequence(name, field.of, target, count);
    case "array": {
      const getters = sequence(name, field.of, here, `${field.length}`);
      if (typeof field.of !== "string") return getters;
      const store = `store<${field.of}>(this.${name}Address + usize(index) * ${sizeOf(field.of)}, value)`;
      return `${getters}\n  @inline set${capitalised(name)}(index: i32, value: ${field.of === "f64" ? "f64" : "i32"}): void { ${store}; }`;
    }
  }
}

const vectorHalves: Place[] = Object.keys(properties)
  .filter((name) => properties[name].kind === "vector")
  .flatMap((name) =>
    ["X", "Y"].map((axis, half) => ({ ...Entity.places[name], name: name + axis, field: i16, shift: half * 16 })),
  );

const recordClass = (
  type: RecordType,
): string => `export const ${snakeCase(type.name).toUpperCase()}_SIZE = ${type.size};
@unmanaged @final export class ${type.name} {
${[...Object.values(type.places), ...(type === Entity ? vectorHalves : [])].map(members).join("\n")}
}`;

function fieldCheck({ name, field, offset }: Place): string {
  const here = `changetype<usize>(record) + ${offset}`;
  if (field.kind === "text") return `  if (!textFits(${here})) return false;\n`;
  if (field.kind === "inline") return `  if (!check${field.of.name}(record.${name})) return false;\n`;
  if (!("of" in field)) return "";
  if (field.kind === "list" && field.shared) return `  if (!sharedBytesFit(${here})) return false;\n`;
  const fits =
    field.kind === "list"
      ? `  if (!listFits(${here}, ${sizeOf(field.of)}, ${alignmentOf(field.of)})) return false;\n`
      : "";
  if (typeof field.of === "string") return fits;
  return `${fits}  for (let i = 0; i < record.${name}Count; i++) if (!check${field.of.name}(record.${name}(i))) return false;\n`;
}

const recordCheck = (type: RecordType): string => `export function check${type.name}(record: ${type.name}): bool {
${Object.values(type.places).map(fieldCheck).join("")}  return true;
}`;

export const kernelView = (): string =>
  [
    BANNER,
    'import { listFits, sharedBytesFit, textFits } from "../../kernel/base/cart-bounds";',
    ...Object.entries(constants).map(([name, value]) => `export const ${name}: i32 = ${value};`),
    ...Object.entries(allEnums).map(([name, values]) => constEnum(name, values)),
    ...allRecords.map(recordClass),
    ...[...recordsUnder([Cart])].map(recordCheck),
    "",
  ]
    .join("\n")
    // AssemblyScript cannot take this word for a member's name.
    .replace(/\bstatic\b/g, "isStatic");

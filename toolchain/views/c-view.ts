// The ABI as a C header: constants, and accessors that take a record's address. A field that an older cart may lack
// also takes the record's size, which is its list's `_stride`; a `Cart` knows its own.
import { Cart, constants } from "../../runtime/abi/index.ts";
import {
  bitsOf,
  COUNT_BITS,
  defaultOf,
  mayBeAbsent,
  type Place,
  type RecordType,
  sizeOf,
} from "../../runtime/abi/record.ts";
import { HEAP_RULES, PIECE_LIMITS } from "../../runtime/abi/topics/host.ts";
import { allEnums, allRecords, BANNER, snakeCase } from "./common.ts";

const define = (name: string, value: number): string => `#define CW_${name.toUpperCase()} (${value})`;

function accessors(type: RecordType, place: Place): string[] {
  const { name, field, offset, shift } = place;
  const stem = `cw_${snakeCase(type.name)}_${snakeCase(name)}`;
  const isLate = mayBeAbsent(type, place);
  const size = type === Cart ? "cw_abi_header_size(record)" : "size";
  const parameters = `const uint8_t *record${isLate && type !== Cart ? ", uint32_t size" : ""}`;
  const getter = (result: string, body: string, suffix = "", more = ""): string =>
    `static inline ${result} ${stem}${suffix}(${parameters}${more}) { ${body} }`;
  const setter = (value: string, body: string): string =>
    `static inline void ${stem}_set(uint8_t *record, ${value} value) { ${body} }`;
  const orElse = (value: string, absent: string): string =>
    isLate ? `(${size} > ${offset} ? ${value} : ${absent})` : value;
  const word = `cw_abi_word(record + ${offset})`;
  const target = `record + ${offset} + (int32_t)${word}`;
  const countWord = orElse(`cw_abi_word(record + ${offset + 4})`, "0");
  switch (field.kind) {
    case "float":
      return [
        getter("double", `double value; memcpy(&value, record + ${offset}, 8); return value;`),
        setter("double", `memcpy(record + ${offset}, &value, 8);`),
      ];
    case "text":
      return [
        getter("const char *", `return ${orElse(`(const char *)(${target})`, '""')};`),
        getter("uint32_t", `return ${countWord};`, "_length"),
      ];
    case "list": {
      const { of } = field;
      const stride = typeof of === "string" ? sizeOf(of) : `(${of.firstSize} + (${countWord} >> ${COUNT_BITS}) * 4)`;
      const count = typeof of === "string" ? countWord : `${countWord} & ${2 ** COUNT_BITS - 1}`;
      const unusedSize = typeof of === "string" && isLate && type !== Cart ? "(void)size; " : "";
      return [
        getter("const uint8_t *", `${unusedSize}return ${target} + index * ${stride};`, "", ", uint32_t index"),
        getter("uint32_t", `return ${count};`, "_count"),
        ...(typeof of === "string" ? [] : [getter("uint32_t", `return ${stride};`, "_stride")]),
      ];
    }
    case "inline":
    case "array":
      return [define(`${stem.slice(3)}_offset`, offset)];
    default: {
      const bits = bitsOf(field) || 32;
      const value = field.kind === "integer" && field.signed ? "int32_t" : "uint32_t";
      const mask = `${((2 ** bits - 1) << shift) >>> 0}u`;
      const flipped = `${(defaultOf(field) << shift) >>> 0}u`;
      return [
        getter(
          value,
          `return (${value})((${orElse(word, "0")} ^ ${flipped}) << ${32 - bits - shift}) >> ${32 - bits};`,
        ),
        setter(
          value,
          `cw_abi_store(record + ${offset}, (${word} & ~${mask}) | ((((uint32_t)value << ${shift}) ^ ${flipped}) & ${mask}));`,
        ),
      ];
    }
  }
}

export const cView = (): string =>
  [
    BANNER,
    "#ifndef CW_ABI_H",
    "#define CW_ABI_H",
    "#include <stdint.h>",
    "#include <string.h>",
    "static inline uint32_t cw_abi_word(const uint8_t *at) { uint32_t word; memcpy(&word, __builtin_assume_aligned(at, 4), 4); return word; }",
    "static inline void cw_abi_store(uint8_t *at, uint32_t word) { memcpy(__builtin_assume_aligned(at, 4), &word, 4); }",
    `static inline uint32_t cw_abi_header_size(const uint8_t *cart) { return cw_abi_word(cart + ${Cart.places.format.offset}) > 1 ? cw_abi_word(cart + ${Cart.places.headerSize.offset}) : ${Cart.firstSize}; }`,
    // No cart depends on how a host manages its heap, so those numbers are not locked with the rest.
    ...Object.entries({ ...constants, ...HEAP_RULES, ...PIECE_LIMITS }).map(([name, value]) =>
      define(`ABI_${name}`, value),
    ),
    ...Object.entries(allEnums).flatMap(([name, members]) =>
      Object.entries(members).map(([member, value]) => define(`${snakeCase(name)}_${snakeCase(member)}`, value)),
    ),
    ...allRecords.flatMap((type) => [
      define(`sizeof_${snakeCase(type.name)}`, type.size),
      ...Object.values(type.places).flatMap((place) => accessors(type, place)),
    ]),
    "#endif",
    "",
  ].join("\n");

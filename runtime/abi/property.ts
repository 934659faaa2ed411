// How an object's property is described. The object table's layout, the manifest's schema, the script's accessors and
// types, and the inspector's editors are all derived from these descriptions.
import { type Fields, flag, type IntegerField, i32, signed, u16, unsigned, withDefault } from "./record.ts";
import { toUnits } from "./scaling.ts";
import { MAX_PIXELS, PIXEL } from "./units.ts";

/** What naming a property in a manifest or in `spawn` settles; the kernel picks defaults for the rest. */
export const Given = {
  presence: 1,
  width: 2,
  height: 4,
  gravity: 8,
  collision: 16,
  shape: 32,
  text: 64,
  pivot: 128,
} as const;

export const PROPERTY_KINDS = ["number", "angle", "flag", "choice", "mask", "vector", "text", "color", "json"] as const;

interface Common {
  doc: string;
  readOnly?: boolean;
  /** Writes go through the kernel, which tells every topic. Always so but for flags and 32-bit numbers. */
  notify?: boolean;
  gives?: number;
  /** Only a dynamic body has it. On any other object the name is free for a field of the script's own. */
  dynamicOnly?: boolean;
  /** The TypeScript type that editors show, where the kind's own is too wide or too narrow. */
  type?: string;
}

export interface Range {
  /** Stored units for 1. */
  scale: number;
  min: number;
  max: number;
}

export type Property = Common &
  (
    | ({
        kind: "number";
        default?: number;
        bits?: number;
        /** A word that it also accepts, such as "auto". */
        word?: string;
      } & Range)
    | ({ kind: "angle" } & Range)
    | { kind: "flag"; default?: boolean }
    | { kind: "choice"; choices: readonly string[]; bits?: number }
    | { kind: "mask"; default: number }
    /** Two 16-bit halves of one word, which the kernel sees as `nameX` and `nameY`. */
    | ({ kind: "vector"; default?: [number, number] } & Range)
    /** These three are held as string handles. A `json` value is held as its JSON text, or bare if it is a string. */
    | { kind: "text" | "color" | "json"; default?: string }
  );

export type Properties = Record<string, Property>;

export const POSITION: Range = { scale: PIXEL, min: -MAX_PIXELS, max: MAX_PIXELS };

const isString = ({ kind }: Property): boolean => kind === "text" || kind === "color" || kind === "json";

function fieldOf(property: Property): IntegerField | typeof flag {
  if (property.kind === "flag") return flag;
  if (property.kind === "choice")
    return unsigned(property.bits ?? Math.max(1, Math.ceil(Math.log2(property.choices.length))));
  if (property.kind === "number" && property.bits) return (property.min < 0 ? signed : unsigned)(property.bits);
  return isString(property) ? u16 : i32;
}

export const fieldsOf = (properties: Properties): Fields =>
  Object.fromEntries(Object.entries(properties).map(([name, property]) => [name, fieldOf(property)]));

/** A string's handle differs from cart to cart, so the builder writes those. */
function storedDefault(property: Property): number {
  if (property.kind === "flag" || property.kind === "mask") return Number(property.default ?? 0);
  if (property.kind === "number") return toUnits(property.default ?? 0, property.scale);
  if (property.kind !== "vector") return 0;
  const [x, y] = (property.default ?? [0, 0]).map((value) => toUnits(value, property.scale));
  return (x & 0xffff) | (y << 16);
}

/** Fields whose zero bits read as the properties' defaults. */
export const fieldsWithDefaults = (properties: Properties): Fields =>
  Object.fromEntries(
    Object.entries(properties).map(([name, one]) => [name, withDefault(fieldOf(one), storedDefault(one))]),
  );

// Turns objects into the rows that the kernel copies when it creates them.
import type { Values } from "../../runtime/abi/encode.ts";
import { laterProperties, properties, type Template } from "../../runtime/abi/index.ts";
import type { Property } from "../../runtime/abi/property.ts";
import { toUnits } from "../../runtime/abi/scaling.ts";
import { entriesOf, originOf, placeOfKey, textAt } from "../yaml/yaml-file.ts";
import { tidyPath } from "./cart-files.ts";
import {
  DYNAMIC_KEYS,
  dynamicKeyMeantBy,
  KNOWN_KEYS,
  keyMeantBy,
  notAProperty,
  unusedFieldWarning,
} from "./object-keys.ts";
import type { ObjectSpec } from "./object-schema.ts";
import type { Build, CartPart, EntityValues, FlatObject } from "./part.ts";

export const scriptsOf = (spec: ObjectSpec): string[] => [spec.script ?? []].flat().map(tidyPath);

function stored(property: Property, value: unknown, build: Build): number | boolean {
  switch (property.kind) {
    case "number":
    case "angle":
      return toUnits(
        typeof value === "number" ? value : (("default" in property ? property.default : 0) ?? 0),
        property.scale,
      );
    case "flag":
      return value === true;
    case "choice":
      return Math.max(0, property.choices.indexOf(value as string));
    case "mask":
      return (value as number) | 0;
    case "vector": {
      const point = (value ?? [0, 0]) as number[] | { x: number; y: number };
      const [x, y] = Array.isArray(point) ? point : [point.x, point.y];
      return (toUnits(x, property.scale) & 0xffff) | (toUnits(y, property.scale) << 16);
    }
    default:
      return build.string(typeof value === "object" && value ? JSON.stringify(value) : String(value ?? ""));
  }
}

function entityOf({ name, spec }: FlatObject, build: Build): EntityValues {
  const entity: EntityValues = {};
  let given = 0;
  for (const [key, property] of Object.entries(properties)) {
    if (key in laterProperties && !build.features.has(key)) continue;
    if (property.dynamicOnly && spec.body !== "dynamic") continue;
    const isWritten = spec[key] !== undefined && !property.readOnly;
    const fallback = key === "name" ? name : "default" in property ? property.default : undefined;
    const isTypedAsText = property.kind === "text" && typeof spec[key] !== "string";
    entity[key] = stored(property, !isWritten ? fallback : isTypedAsText ? textAt(spec, key) : spec[key], build);
    if (isWritten) given |= property.gives ?? 0;
  }
  return { ...entity, given };
}

/** A number or a flag that YAML reads as text: it ends in ";", "," or "px", or starts with a typographic minus. */
const NEARLY_A_VALUE = /^((-?[\d.]*\d|true|false)[;,]|-?[\d.]*\d ?px|[−–][\d.]*\d)$/;

/** No schema covers an object's own fields, so these would reach a script as something else than was meant. */
function checkFieldValue(spec: ObjectSpec, key: string, { diagnostics }: Build): void {
  const value = spec[key];
  const origin = originOf(spec, key);
  if (!origin?.key.line) return;
  if (value === null && origin.source === undefined) {
    diagnostics.error(origin.key, `"${key}" stands alone. Give it a value, or put text that holds a comma in quotes.`);
  } else if (typeof value === "number" && !Number.isFinite(value)) {
    diagnostics.error(origin.value, `"${key}" must be a finite number.`);
  } else if (typeof value === "string" && origin.isPlain && /^(no|off)$/i.test(value)) {
    diagnostics.warn(
      origin.value,
      `"${key}" is the text "${value}", which a script takes as true. Write false, or put it in quotes.`,
    );
  } else if (typeof value === "string" && origin.isPlain && /^-?\d+,\d+$/.test(value)) {
    diagnostics.warn(
      origin.value,
      `"${key}" is the text "${value}". Write decimals with a point, or put it in quotes.`,
    );
  } else if (typeof value === "string" && origin.isPlain && NEARLY_A_VALUE.test(value)) {
    diagnostics.warn(
      origin.value,
      `"${key}" is the text "${value}". Write a plain number, true or false, or put it in quotes.`,
    );
  }
}

function ownFieldsOf(spec: ObjectSpec, build: Build): [string, unknown][] {
  const { diagnostics } = build;
  return entriesOf(spec).filter(([key, value]) => {
    const place = placeOfKey(spec, key);
    if (Object.hasOwn(properties, key) && properties[key].readOnly)
      diagnostics.error(place, `"${key}" can be read but not set.`);
    if (KNOWN_KEYS.includes(key) || value === undefined) return false;
    if (spec.body === "dynamic" && DYNAMIC_KEYS.includes(key)) return false;
    if (/^(\$\$?|__proto__)$/.test(key))
      diagnostics.error(place, `"${key}" is kept for the engine: give this field another name.`);
    if (value === null && /:\S/.test(key)) diagnostics.error(place, `"${key}" needs a space after the colon.`);
    else if (value === null && /^\d/.test(key))
      diagnostics.error(place, `"${key}" stands alone after a comma. Write decimals with a point.`);
    else checkFieldValue(spec, key, build);
    const meant = keyMeantBy(key) ?? (spec.body === "dynamic" ? dynamicKeyMeantBy(key) : undefined);
    if (meant) diagnostics.warn(place, notAProperty(key, meant));
    const unused = unusedFieldWarning(key);
    // Fields from a map editor have no line, and get no warning: they may be meant for the importer.
    if (unused && place?.line && !build.codeMentions(key)) diagnostics.warn(place, unused);
    return true;
  });
}

export function templatesOf(objects: FlatObject[], build: Build, parts: CartPart[]): Values<typeof Template>[] {
  const numbers = new Map(objects.map((object, index) => [object, index + 1]));
  return objects.map((object) => {
    const entity = entityOf(object, build);
    for (const part of parts) part.object?.(object, entity);
    const scripts = scriptsOf(object.spec);
    return {
      entity,
      extension: Object.keys(laterProperties).some((name) => build.features.has(name)) ? [entity] : [],
      parent: object.parent && numbers.get(object.parent),
      scripted: scripts.length > 0,
      data: JSON.stringify([scripts, Object.fromEntries(ownFieldsOf(object.spec, build))]),
    } as Values<typeof Template>;
  });
}

// Reads Tiled's custom properties.
import { type Fields, isRecord, plainValue } from "../json.ts";
import { checkLimit } from "../limits.ts";
import { editorColor } from "../map-parts.ts";
import type { Properties, Property } from "../model.ts";
import { beside } from "../paths.ts";
import { quote, refuse } from "../refuse.ts";

export interface PropertyScope {
  /** The file that the properties stand in. */
  path: string;
  /** The name of the object with an id, or null. */
  objectName?(id: number): string | null;
}

/** These count however they are spelt: "Solid", "one way". */
const ROLES = ["solid", "collides", "oneWay", "trigger"];

export function readProperties(owner: Fields, scope: PropertyScope, depth = 0): Properties {
  // Before 1.2, Tiled's JSON had plain values under their names.
  if (isRecord(owner.get("properties"))) return plainValue(owner.get("properties"), owner.place, depth) as Properties;
  const entries = owner.records("properties", []).flatMap((property) => {
    const name = property.text("name");
    const value = readValue(property.at(`${owner.place}: property ${quote(name)}`), scope, depth);
    const isFlag = !depth && typeof value === "boolean";
    const role = ROLES.find((one) => isFlag && one.toLowerCase() === name.replace(/[\s_-]/g, "").toLowerCase());
    return [name, role ?? name].map((key) => [key, value]);
  });
  return Object.fromEntries(entries);
}

function readValue(property: Fields, scope: PropertyScope, depth: number): Property {
  checkLimit(scope.path, depth, "nesting", "levels of properties");
  const type = property.text("type", "string");
  switch (type) {
    case "string":
      return property.text("value", "");
    case "int":
    case "float":
      return property.number("value");
    case "bool":
      return property.flag("value");
    case "color":
      return editorColor(property.text("value", ""), property.place);
    case "file":
      return property.text("value", "") && beside(scope.path, property.text("value"));
    case "object":
      return scope.objectName?.(property.integer("value", 0)) ?? null;
    case "list":
      return property.records("value", []).map((item) => readValue(item, scope, depth + 1));
    case "class":
      if (property.has("properties")) return readProperties(property, scope, depth + 1);
      return plainValue(property.record("value", {}).values, property.place, depth);
    default:
      return refuse(property.place, `the type ${quote(type)} is not supported`);
  }
}

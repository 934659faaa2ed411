// Reads objects from outside the VM, by the ABI's description of their properties.
import { Entity, Extension, laterProperties, properties } from "./abi/index.ts";
import type { Property } from "./abi/property.ts";
import { type View, view } from "./abi/view.ts";
import type { KernelInstance } from "./kernel-instance.ts";

export type ObjectState = { slot: number; name: string; x: number; y: number } & Record<string, unknown>;

function parseLoosely(text: string): unknown {
  try {
    return /^[[{]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

export function decode(property: Property, stored: number | boolean, textOf: (handle: number) => string): unknown {
  if (typeof stored === "boolean") return stored;
  switch (property.kind) {
    case "number":
    case "angle":
      return stored / property.scale;
    case "vector":
      return { x: ((stored << 16) >> 16) / property.scale, y: (stored >> 16) / property.scale };
    case "choice":
      return property.choices[stored];
    case "text":
    case "color":
      return textOf(stored);
    case "json":
      return parseLoosely(textOf(stored));
    default:
      return stored;
  }
}

/** Stored values by name. */
export type Row = Record<string, number | boolean>;

/** A row that also has the later properties. Without an `extension` they read as their defaults. */
export function joinRows(entity: View<typeof Entity>, extension?: View<typeof Extension>): Row {
  const later = extension ?? view(Extension, new DataView(new ArrayBuffer(0)), 0, 0);
  const values = Object.keys(laterProperties).map((name) => [name, { value: later[name] }]);
  // The row has only the lower bit of `body`.
  const body = later.isDynamic ? { body: { value: 2 } } : {};
  return Object.create(entity, { ...Object.fromEntries(values), ...body });
}

export const rowOf = (data: DataView, { exports }: KernelInstance, slot: number): Row =>
  joinRows(view(Entity, data, exports.rowOf(slot)), view(Extension, data, exports.extensionOf(slot)));

function readObject(data: DataView, kernel: KernelInstance, slot: number): ObjectState {
  const row = rowOf(data, kernel, slot);
  const state: Record<string, unknown> = { slot };
  for (const name in properties) state[name] = decode(properties[name], row[name], kernel.textOf);
  return state as ObjectState;
}

/** The objects that have not been destroyed, by slot: all of them, or those with that name. */
export function readObjects(data: DataView, kernel: KernelInstance, name?: string): ObjectState[] {
  const objects: ObjectState[] = [];
  for (let slot = 1; slot <= kernel.exports.highestSlot(); slot++) {
    const row = view(Entity, data, kernel.exports.rowOf(slot)) as Row;
    const isWanted = row.slot && !row.destroyed && (name === undefined || kernel.textOf(Number(row.name)) === name);
    if (isWanted) objects.push(readObject(data, kernel, slot));
  }
  return objects;
}

import { HostCall } from "../../runtime/abi/generated/api.ts";
import { host } from "../core/kernel.ts";
import type { GameObject } from "../core/types.ts";

/** Asking `keys` for a field would be asking for a key. */
const isGameObject = (value: unknown): value is GameObject => Object.hasOwn(Object(value), /* @__KEY__ */ "_row");

function brief(key: string, field: unknown): unknown {
  // Objects within another are shown by name, as they often point at each other.
  if (isGameObject(field))
    return key ? `<${field.name}>` : { name: field.name, x: field.x, y: field.y, ...(field as object) };
  // JSON would show these as {} and null. To name Map and Set would keep them in every cart that logs.
  if ("size" in Object(field) && "has" in Object(field)) return [...(field as Iterable<unknown>)];
  return typeof field === "bigint" || (typeof field === "number" && !Number.isFinite(field)) ? `${field}` : field;
}

function show(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, brief);
  } catch {
    return "[circular]";
  }
}

/** Writes one line to the log. */
export function Log(...values: unknown[]): void {
  host(HostCall.log, values.map(show).join(" "));
}

/** Each of these writes one line to the log. */
export const console = { log: Log, info: Log, debug: Log, warn: Log, error: Log };

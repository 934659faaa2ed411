// Picks the inspector's editor for a value: by the ABI's description for a property, and by the value itself for a
// field that has no declared editor.
import type { Property } from "../../../runtime/abi/property.ts";
import type { Editor } from "../../build/editors.ts";

/** Wider ranges than this are typed or dragged, as a slider would be too coarse. */
const WIDEST_SLIDER = 100;

/** What the game holds but the inspector cannot edit, such as a function. */
export const isOpaque = (value: unknown): value is { $: string } =>
  typeof value === "object" && !!value && "$" in value;

export const holdsOpaque = (value: unknown): boolean =>
  isOpaque(value) || (typeof value === "object" && Object.values(value ?? {}).some(holdsOpaque));

export function editorOfProperty(property: Property): Editor {
  const { doc } = property;
  switch (property.kind) {
    case "number": {
      const { min, max, scale } = property;
      if (max - min > WIDEST_SLIDER) return { kind: "number", doc };
      return { kind: "number", min, max, step: scale === 1 || max - min > 60 ? 1 : 0.01, doc };
    }
    case "angle":
      return { kind: "number", min: -180, max: 180, step: 1, doc };
    case "choice":
      return { kind: "choice", choices: [...property.choices], doc };
    default:
      return { kind: property.kind, doc };
  }
}

/** Whether the editor can show that value: a script may put anything in a field. */
export function suits({ kind }: Editor, value: unknown): boolean {
  if (kind === "json" || kind === "choice") return true;
  if (kind === "list") return Array.isArray(value);
  const types = { number: "number", mask: "number", flag: "boolean", text: "string", color: "string" };
  return typeof value === (kind === "vector" || kind === "group" ? "object" : types[kind]) && value !== null;
}

export function editorOfValue(value: unknown): Editor {
  if (typeof value === "number") return { kind: "number" };
  if (typeof value === "boolean") return { kind: "flag" };
  if (typeof value === "string") return { kind: /^#([\da-f]{3}){1,2}$/i.test(value) ? "color" : "text" };
  if (Array.isArray(value)) return { kind: "list", of: editorOfValue(value[0] ?? 0) };
  const entries = Object.entries(value ?? {});
  const isVector = `${entries.map(([key, item]) => `${key} ${typeof item}`)}` === "x number,y number";
  return isVector ? { kind: "vector" } : { kind: "group", fields: {} };
}

/** What a new item of a list starts as. */
export function firstValueOf(editor: Editor): unknown {
  if (editor.kind === "group")
    return Object.fromEntries(Object.entries(editor.fields).map(([key, field]) => [key, firstValueOf(field)]));
  if (editor.kind === "choice") return editor.choices[0];
  if (editor.kind === "number") return editor.min ?? 0;
  return { vector: { x: 0, y: 0 }, mask: 0, flag: false, text: "", json: "", color: "#ffffff", list: [] }[editor.kind];
}

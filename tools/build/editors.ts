// The manifest's `editors` key, which says how the studio's inspector edits an object's own fields. It is not stored in
// the built cart.
import { z } from "zod";

export type Editor = { doc?: string } & (
  | { kind: "number" | "vector"; min?: number; max?: number; step?: number }
  | { kind: "flag" | "text" | "color" | "json" }
  | { kind: "choice"; choices: string[] }
  | { kind: "mask"; bits?: string[] }
  | { kind: "group"; fields: Record<string, Editor> }
  | { kind: "list"; of: Editor }
);

const doc = z.string().optional().describe("Shown when the pointer rests on the field.");
const range = { min: z.number().optional(), max: z.number().optional(), step: z.number().positive().optional() };

export const editorSchema: z.ZodType<Editor, Editor> = z
  .lazy(() =>
    z.discriminatedUnion(
      "kind",
      [
        z.strictObject({ kind: z.enum(["number", "vector"]), ...range, doc }),
        z.strictObject({ kind: z.enum(["flag", "text", "color", "json"]), doc }),
        z.strictObject({ kind: z.literal("choice"), choices: z.array(z.string()).min(1), doc }),
        z.strictObject({ kind: z.literal("mask"), bits: z.array(z.string()).max(32).optional(), doc }),
        z.strictObject({ kind: z.literal("group"), fields: z.record(z.string(), editorSchema), doc }),
        z.strictObject({ kind: z.literal("list"), of: editorSchema, doc }),
      ],
      'must be "number", "vector", "flag", "text", "color", "json", "choice", "mask", "group" or "list".',
    ),
  )
  .meta({ id: "editor" });

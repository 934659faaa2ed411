// An object or a prefab in a manifest. Its properties come from the ABI's description of them.
import { z } from "zod";
import { properties } from "../../runtime/abi/index.ts";
import type { Property, Range } from "../../runtime/abi/property.ts";
import { color } from "./color.ts";

/** A name or a text, which YAML may have read as a number. Get it with `textAt`. */
export const label = z.union([z.string(), z.number()]);
export const filePath = z.string().min(1);

const within = ({ min, max }: Range) => z.number().min(min).max(max);

function schemaOf(property: Property): z.ZodType {
  switch (property.kind) {
    case "number":
      return property.word ? z.union([within(property), z.literal(property.word)]) : within(property);
    case "angle":
      return within(property);
    case "flag":
      return z.boolean();
    case "choice":
      return z.enum(property.choices);
    case "mask":
      return z
        .int()
        .min(-(2 ** 31))
        .max(2 ** 32 - 1);
    case "vector": {
      const axis = within(property);
      return z.union([z.tuple([axis, axis]), z.strictObject({ x: axis, y: axis })]);
    }
    case "color":
      return color;
    case "text":
      return z.union([z.string(), z.number(), z.boolean()]);
    case "json":
      return z.unknown();
  }
}

export interface ObjectSpec {
  inherit?: string | number;
  script?: string | string[];
  children?: Record<string, ObjectSpec | null> | null;
  [key: string]: unknown;
}

/** `special` gives the schemas of `json` properties, and of keys that are not properties but that a part reads. */
export function objectSchemaWith(special: Record<string, z.ZodType>): z.ZodType<ObjectSpec, ObjectSpec> {
  const writable = Object.entries(properties).filter(([, property]) => !property.readOnly);
  const schema: z.ZodType<ObjectSpec, ObjectSpec> = z
    .looseObject({
      inherit: label.optional().describe("The prefab that it starts from."),
      script: z
        .union([filePath, z.array(filePath)])
        .optional()
        .describe("One script's path, or a list of them."),
      get children() {
        return z
          .record(z.string(), schema.nullable())
          .nullable()
          .optional()
          .describe("Objects that move with this one, by name.");
      },
      ...special,
      ...Object.fromEntries(
        writable.map(([name, property]) => [
          name,
          (special[name] ?? (property.dynamicOnly ? z.unknown() : schemaOf(property)))
            .optional()
            .describe(property.doc),
        ]),
      ),
    })
    .meta({
      id: "object",
      description: "An object. A key that is not listed is its own field, for scripts to use.",
    }) as never;
  return schema;
}

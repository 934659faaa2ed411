// A cart's `*.test.yaml`. docs/testing.md describes it.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { recursive } from "acorn-walk";
import { z } from "zod";
import type { CartFiles } from "../build/cart-files.ts";
import { filePath, label } from "../build/object-schema.ts";
import { parseCode } from "../build/scripts/syntax.ts";
import type { Diagnostics } from "../support/diagnostics.ts";
import { validate } from "../yaml/validate.ts";
import { parseYaml } from "../yaml/yaml-file.ts";

const oneOrMore = <Schema extends z.ZodType>(schema: Schema) => z.union([schema, z.array(schema)]);

function faultOf(expression: string): string | undefined {
  let assigns = false;
  try {
    recursive(parseCode(`(${expression}\n)`), undefined, {
      AssignmentExpression() {
        assigns = true;
      },
      Function() {},
    });
  } catch {
    return "is not a JavaScript expression. Join conditions with && and ||, and close every bracket.";
  }
  return assigns ? "has an = that would change the game. To compare, write ===." : undefined;
}

const expression = z.string().refine((text) => !faultOf(text), { error: ({ input }) => faultOf(String(input)) });
const condition = z.union([expression, z.boolean()]);

const level = z.union([z.number().min(0).max(1), z.boolean()]);
const levelOrRange = z.union([level, z.strictObject({ min: z.number().optional(), max: z.number().optional() })]);

const expectations = z.strictObject({
  scene: label.optional(),
  objects: z.record(z.string(), z.record(z.string(), z.unknown()).nullable()).optional(),
  count: z.record(z.string(), z.int().min(0)).optional(),
  pins: z.record(z.string(), levelOrRange).optional(),
  brightness: levelOrRange.optional(),
  that: oneOrMore(condition).optional(),
  logs: oneOrMore(label).optional(),
  picture: filePath.optional(),
});

const step = z.strictObject({
  tap: oneOrMore(label).optional(),
  hold: z.union([label, z.array(label), z.record(z.string(), condition)]).optional(),
  pointer: z.tuple([z.int(), z.int()]).optional(),
  pins: z.record(z.string(), level).optional(),
  frames: z.int().min(0).max(10_000_000).optional(),
  until: condition.optional(),
  expect: expectations.optional(),
});

const testSchema = z.strictObject({
  name: label.optional(),
  seed: z.int().optional(),
  saved: z.record(z.string(), z.unknown()).optional(),
  press: z.string().optional(),
  replay: filePath.optional(),
  define: z.record(z.string(), z.union([condition, z.number()])).optional(),
  steps: z.array(step).min(1),
});

export type Expectations = z.input<typeof expectations>;
export type Step = z.input<typeof step>;
export type CartTest = z.input<typeof testSchema> & { path: string };

export function findTests(folder: string, within = ""): string[] {
  return readdirSync(join(folder, within), { withFileTypes: true })
    .flatMap((entry) => {
      if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
      if (entry.isDirectory()) return findTests(folder, `${within}${entry.name}/`);
      return /\.test\.ya?ml$/i.test(entry.name) ? [within + entry.name] : [];
    })
    .sort();
}

/** Undefined, after noting why, if it is faulty. */
export function readTest(path: string, files: CartFiles, diagnostics: Diagnostics): CartTest | undefined {
  const value = parseYaml(path, files.readText(path), diagnostics);
  const test = value === undefined ? undefined : validate(testSchema, value ?? {}, path, diagnostics);
  if (test && !test.steps.some(({ expect, until }) => until !== undefined || Object.keys(expect ?? {}).length)) {
    diagnostics.error({ file: path }, 'this test expects nothing: give a step an "expect" or an "until".');
  }
  return test && Object.assign(test, { path });
}

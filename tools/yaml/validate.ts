// Checks what `parseYaml` read against a zod schema, and words each fault for the file's author. Schemas only check:
// the values are used as they were read, so that they keep their places. A default or a transform has no effect.
import type { z } from "zod";
import type { Diagnostics } from "../support/diagnostics.ts";
import { didYouMean } from "../support/suggest.ts";
import { originOf, placeOf, placeOfKey } from "./yaml-file.ts";

type Issue = z.core.$ZodIssue;
type Owner = Record<PropertyKey, unknown>;

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a set of keys",
  record: "a set of keys",
  null: "empty",
};

const quoted = (value: unknown): string => JSON.stringify(value);

function describe(value: unknown): string {
  if (value === null) return "empty";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a set of keys";
  return typeof value === "string" ? quoted(value.length > 40 ? `${value.slice(0, 40)}...` : value) : String(value);
}

const isWrongType = (issue: Issue): boolean =>
  issue.path.length === 0 &&
  ((issue.code === "invalid_type" && issue.expected !== "int") ||
    issue.code === "invalid_value" ||
    (issue.code === "invalid_union" && issue.errors.every((branch) => branch.some(isWrongType))));

/** Of a union's branches, only that of the value's own type has anything useful to say. */
function narrow(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union") return [issue];
  const [branch] = issue.errors.filter((issues) => !issues.some(isWrongType)).sort((a, b) => a.length - b.length);
  return branch ? branch.flatMap((inner) => narrow({ ...inner, path: [...issue.path, ...inner.path] })) : [issue];
}

function expectations(issue: Issue): string[] {
  if (issue.code === "invalid_type")
    return issue.expected === "null" ? [] : [TYPE_NAMES[issue.expected] ?? issue.expected];
  if (issue.code === "invalid_value") return issue.values.map(quoted);
  return issue.code === "invalid_union"
    ? issue.errors.flatMap((branch) => branch.filter(isWrongType).flatMap(expectations))
    : [];
}

function hint(value: unknown, expected: string[], typed = ""): string {
  const hex = /^(?:0x)?([\da-f]{6})$/i.exec(typed)?.[1];
  if (hex && expected.join() === TYPE_NAMES.string) return ` If it is a colour, write "#${hex}".`;
  if (Array.isArray(value) && expected.join() === TYPE_NAMES.object)
    return ' Write each as "name:" and its value, with no dash or brackets.';
  if (typeof value === "object" && value && expected.includes(TYPE_NAMES.string))
    return " If it is text, put it in quotes.";
  if (typeof value === "number" && expected.join() === TYPE_NAMES.object) return " Is it indented far enough?";
  if (typeof value !== "string") return "";
  if (expected.includes(TYPE_NAMES.boolean) && /^(yes|on|y|true)$/i.test(value)) return " Write true.";
  if (expected.includes(TYPE_NAMES.boolean) && /^(no|off|n|false)$/i.test(value)) return " Write false.";
  const number = /^\s*(-?\d+(?:[.,]\d+)?)\s*[a-z°/]*$/i.exec(value)?.[1];
  if (number && expected.some((name) => name.endsWith("number"))) return ` Write ${number.replace(",", ".")}.`;
  return didYouMean(
    value,
    expected.filter((name) => name.startsWith('"')).map((name) => JSON.parse(name)),
  );
}

function explain(issue: Issue, subject: string, value: unknown, typed?: string): string {
  if (value === undefined) return `${subject} is missing.`;
  const expected = [...new Set(expectations(issue))];
  if (expected.length)
    return `${subject} must be ${expected.join(" or ")}, not ${describe(value)}.${hint(value, expected, typed)}`;
  if (issue.code === "too_small" || issue.code === "too_big") {
    const bound =
      issue.code === "too_small"
        ? `${issue.inclusive ? "at least" : "over"} ${issue.minimum}`
        : `${issue.inclusive ? "at most" : "under"} ${issue.maximum}`;
    if (issue.origin === "string") return `${subject} must have ${bound} characters.`;
    return Array.isArray(value)
      ? `${subject} must have ${bound} items.`
      : `${subject} must be ${bound}, not ${describe(value)}.`;
  }
  return `${subject} ${issue.code === "invalid_key" ? issue.issues[0].message : issue.message}`;
}

/** A number in quotes, where only a number will do, is that number. */
function quotedNumber(issue: Issue, value: unknown): number | undefined {
  if (typeof value !== "string" || !/^\s*(-?\d+(\.\d+)?|0x[\da-f]{1,2})\s*$/i.test(value)) return undefined;
  return expectations(issue).some((name) => /number$|^\d+$/.test(name)) ? Number(value) : undefined;
}

/** Puts a strict object's known keys where its issue can carry them. */
const listKnownKeys: z.core.$ZodErrorMap = (issue) =>
  issue.code === "unrecognized_keys" ? Object.keys((issue.inst as z.ZodObject).shape).join("\n") : undefined;

function noteUnknownKeys(issue: z.core.$ZodIssueUnrecognizedKeys, owner: Owner, diagnostics: Diagnostics): void {
  const known = issue.message.split("\n");
  for (const key of issue.keys) {
    const advice = /:\S/.test(key)
      ? " Put a space after the colon."
      : didYouMean(key, known) || ` The keys here are ${known.join(", ")}.`;
    diagnostics.warn(placeOfKey(owner, key), `${quoted(key)} is not a known key, and is ignored.${advice}`);
    delete owner[key];
  }
}

/**
 * Notes every fault, and returns the value with its faulty parts taken out, so that the rest can be checked further:
 * undefined if nothing usable is left. A key that a strict object does not know gets a warning. A custom message
 * follows the key's name, as in `"name" must be …`.
 */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  file: string,
  diagnostics: Diagnostics,
): z.input<Schema> | undefined {
  const root: Owner = { value };
  // Once faulty values have been removed, later passes just find the gaps that they left, and report nothing.
  let hasGaps = false;
  while (Object.hasOwn(root, "value")) {
    const issues = schema.safeParse(value, { error: listKnownKeys }).error?.issues.flatMap(narrow);
    if (!issues) return value as z.input<Schema>;
    const faulty: [Owner, PropertyKey][] = [];
    for (const issue of issues) {
      const keys: PropertyKey[] = ["value", ...issue.path];
      const owners = [root];
      for (const key of keys.slice(0, -1)) owners.push(owners.at(-1)?.[key] as Owner);
      let depth = keys.length - 1;
      const [owner, key] = [owners[depth], keys[depth]];
      if (issue.code === "unrecognized_keys") {
        noteUnknownKeys(issue, owner[key] as Owner, diagnostics);
        continue;
      }
      const number = quotedNumber(issue, owner[key]);
      if (number !== undefined) {
        owner[key] = number;
        continue;
      }
      const place = placeOf(owner, String(key)) ?? { file, line: 1, column: 1 };
      const name = issue.path.findLast((part) => typeof part === "string");
      const subject =
        name === undefined ? "this file" : `${typeof key === "number" ? `item ${key + 1} of ` : ""}${quoted(name)}`;
      if (!hasGaps && !(owner[key] === null && diagnostics.hasErrorOnLine(place)))
        diagnostics.error(place, explain(issue, subject, owner[key], originOf(owner, String(key))?.source));
      while (depth > 0 && (Array.isArray(owners[depth]) || !Object.hasOwn(owners[depth], keys[depth]))) depth--;
      faulty.push([owners[depth], keys[depth]]);
    }
    for (const [owner, key] of faulty) {
      diagnostics.dropped.add(String(key));
      delete owner[key];
    }
    hasGaps ||= faulty.length > 0;
    if (faulty.length && !diagnostics.failed) diagnostics.error({ file }, "this file is not valid.");
  }
  return undefined;
}

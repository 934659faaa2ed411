// manifest.schema.json and the generated part of docs/manifest.md, from the manifest's zod schema.
import { z } from "zod";
import { manifestSchema } from "../../tools/build/schema.ts";
import { table } from "./markdown.ts";

type Schema = Exclude<z.core.JSONSchema.JSONSchema, boolean>;

const schema = (): Schema => z.toJSONSchema(manifestSchema, { io: "input", target: "draft-7" });

export const manifestJsonSchema = (): string =>
  `${JSON.stringify({ title: "Cartwheel manifest", ...schema() }, null, 2)}\n`;

const branchesOf = (node: Schema): Schema[] => {
  const branches = (node.anyOf ?? node.oneOf ?? node.allOf) as Schema[] | undefined;
  return branches ? branches.flatMap(branchesOf) : [node];
};

const TYPE_WORDS: Record<string, string> = {
  string: "text",
  integer: "whole number",
  boolean: "true or false",
  array: "list",
  object: "keys",
  null: "",
};

function valueWords(node: Schema): string[] {
  if (node.$ref) return [node.$ref.split("/").at(-1) ?? ""];
  const choices = node.enum ?? (node.const === undefined ? undefined : [node.const]);
  if (choices) return choices.map((choice) => `\`${choice}\``);
  const isBounded = node.minimum !== undefined && Math.abs(node.maximum ?? Infinity) < 2 ** 31;
  return [node.type ?? "any"]
    .flat()
    .map((type) => `${TYPE_WORDS[type] ?? type}${isBounded ? `, ${node.minimum} to ${node.maximum}` : ""}`);
}

function rowsOf(node: Schema, path: string): string[][] {
  return branchesOf(node).flatMap((branch) => {
    const named = Object.entries((branch.properties ?? {}) as Record<string, Schema>).flatMap(([key, child]) => {
      const words = [...new Set(branchesOf(child).flatMap(valueWords))].filter(Boolean);
      const doc = child.description ?? branchesOf(child).find(({ description }) => description)?.description ?? "";
      const isPoint = branchesOf(child).some(({ properties }) => Object.keys(properties ?? {}).join() === "x,y");
      return [
        [`\`${path}${key}\``, isPoint ? "`[x, y]`" : words.join("; "), doc],
        ...(isPoint ? [] : rowsOf(child, `${path}${key}.`)),
      ];
    });
    const { additionalProperties: each, items } = branch;
    const repeated = [
      typeof each === "object" ? rowsOf(each, `${path}NAME.`) : [],
      typeof items === "object" && !Array.isArray(items) ? rowsOf(items, path.replace(/\.$/, "[].")) : [],
    ];
    return [...named, ...repeated.flat()];
  });
}

export function manifestKeys(): string {
  const root = schema();
  const parts: [string, Schema][] = [
    ["The manifest", root],
    ...Object.entries((root.definitions ?? {}) as Record<string, Schema>).map(([name, node]): [string, Schema] => [
      `Keys of ${/^[aeiou]/.test(name) ? "an" : "a"} ${name}`,
      node,
    ]),
  ];
  const unique = (rows: string[][]): string[][] => [...new Map(rows.map((row) => [row[0], row])).values()];
  return parts
    .map(([title, node]) => `## ${title}\n\n${table(["Key", "Value", "Meaning"], unique(rowsOf(node, "")))}`)
    .join("\n\n");
}

// What the three generated views of the ABI have in common.
import {
  callNumbers,
  enums,
  eventNumbers,
  features,
  messages,
  properties,
  rootRecords,
} from "../../runtime/abi/index.ts";
import type { RecordType } from "../../runtime/abi/record.ts";

export const BANNER = "// Generated from runtime/abi by `npm run build`. Do not edit.";

export const snakeCase = (name: string): string => name.replace(/(?<=[a-z0-9])[A-Z]/g, "_$&").toLowerCase();
export const capitalised = (name: string): string => name[0].toUpperCase() + name.slice(1);

const counted = (names: readonly string[]): Record<string, number> =>
  Object.fromEntries(names.map((name, index) => [name, index]));

/** `draw.rect` becomes `drawRect`. */
const identifier = (name: string): string => name.replace(/\.(.)/g, (_, letter) => letter.toUpperCase());

export const allEnums: Record<string, Record<string, number>> = {
  Call: Object.fromEntries(Object.entries(callNumbers).map(([name, op]) => [identifier(name), op])),
  GameEvent: eventNumbers,
  Message: counted(Object.keys(messages)),
  Feature: counted(features),
  Prop: counted(Object.keys(properties)),
  ...Object.fromEntries(Object.entries(enums).map(([name, members]) => [name, counted(members)])),
};

export const constEnum = (name: string, members: Record<string, number>): string =>
  `export const enum ${name} {\n${Object.entries(members)
    .map(([member, value]) => `  ${member} = ${value},\n`)
    .join("")}}`;

/** The records that `roots` lead to, each after those that it holds. */
export function recordsUnder(roots: RecordType[], found = new Set<RecordType>()): Set<RecordType> {
  for (const type of roots) {
    const held = Object.values(type.fields).flatMap((field) =>
      "of" in field && typeof field.of !== "string" ? [field.of] : [],
    );
    recordsUnder(held, found).add(type);
  }
  return found;
}

export const allRecords: RecordType[] = [...recordsUnder(rootRecords)];

// The ABI as its lock file: a line for every number that a built cart may hold. It throws if one would move.
import { Cart, callNumbers, constants, Entity, eventNumbers, Shared } from "../../runtime/abi/index.ts";
import { lockedOf } from "../../runtime/abi/lock.ts";
import { LOCKED } from "../../runtime/abi/locked.ts";
import { defaultOf, type Field, mayBeAbsent, type RecordType } from "../../runtime/abi/record.ts";
import { allEnums, recordsUnder } from "./common.ts";

export const LOCK_FILE = "runtime/abi/locked.ts";

/** No cart holds these. */
const FREE_CONSTANTS = /^(MAX|MOST|LEAST)_|^(CART_VERSION|CART_FIRST_SIZE|FEATURE_COUNT|TABLE_COUNT|FENCE_SIZE)$/;
const FREE_ENUMS = ["Message", "Phase", "Feature", "TableId"];

export function typeOf(field: Field): string {
  const suffix = defaultOf(field) ? `, default ${defaultOf(field)}` : "";
  if (field.kind === "integer") return `${field.signed ? "i" : "u"}${field.bits}${suffix}`;
  if (!("of" in field)) return field.kind + suffix;
  const item = typeof field.of === "string" ? field.of : field.of.name;
  return field.kind === "inline" ? item : field.kind === "array" ? `${field.length} ${item}` : `list of ${item}`;
}

const numberLines = (kind: string, numbers: Record<string, number>, prefix = ""): string[] =>
  Object.entries(numbers)
    .sort(([, a], [, b]) => a - b)
    .map(([name, number]) => `${kind} ${prefix}${name} ${number}`);

const recordLines = ({ name, firstSize, places }: RecordType): string[] => [
  `record ${name} ${firstSize}`,
  ...Object.values(places)
    .sort((a, b) => a.offset - b.offset || a.shift - b.shift)
    .map((place) => `field ${name}.${place.name} ${place.offset}.${place.shift} ${typeOf(place.field)}`),
];

/** A record that lies inside another has no stride, and `Shared` has the object table straight after it. */
function assertGrowable(records: RecordType[]): void {
  const fields = records.flatMap((type) => Object.values(type.fields));
  const inside = fields.flatMap((field) => (field.kind === "inline" || field.kind === "array" ? [field.of] : []));
  const row = lockedOf("field", "Entity.");
  const added = Object.keys(Entity.fields).find((name) => !row.has(name));
  if (added) throw new Error(`An object's row is frozen: keep "${added}" in a table of the kernel's own`);
  for (const type of records) {
    for (const place of Object.values(type.places).filter((one) => mayBeAbsent(type, one))) {
      const name = `${type.name}.${place.name}`;
      if (type === Shared || inside.includes(type)) {
        throw new Error(`${name} does not fit, as ${type.name} cannot grow. Add it to a record that lies in a list`);
      }
      if (!["integer", "flag", "text", "list"].includes(place.field.kind)) {
        throw new Error(`${name} may be absent, so it must be a number, a flag, a text or a list (of one, if need be)`);
      }
    }
  }
}

function currentLines(): string[] {
  const { Call: _calls, GameEvent: _events, Prop, ...enums } = allEnums;
  const records = [...recordsUnder([Cart, Shared])].sort((a, b) => (a.name < b.name ? -1 : 1));
  assertGrowable(records);
  return [
    ...numberLines("call", callNumbers),
    ...numberLines("event", eventNumbers),
    ...numberLines("property", Prop),
    ...Object.keys(enums)
      .filter((name) => !FREE_ENUMS.includes(name))
      .sort()
      .flatMap((name) => numberLines("enum", enums[name], `${name}.`)),
    ...Object.keys(constants)
      .filter((name) => !FREE_CONSTANTS.test(name))
      .sort()
      .map((name) => `constant ${name} ${constants[name]}`),
    ...records.flatMap(recordLines),
  ];
}

const keyOf = (line: string): string => line.split(" ", 2).join(" ");

/** Whether two merged branches handed out the same number, or room in the same record, so that this line must yield. */
function clashes(line: string, locked: string[], now: string): boolean {
  const [kind, name, value] = line.split(" ");
  const family = kind === "enum" || kind === "field" ? `${kind} ${name.split(".")[0]}.` : `${kind} `;
  const others = locked.filter((other) => other !== line && other.startsWith(family));
  // `record` moves a field that keeps its type only when another has its room.
  if (kind === "field") return line.split(" ").slice(3).join() === now.split(" ").slice(3).join();
  return kind !== "constant" && kind !== "record" && others.some((other) => other.split(" ")[2] === value);
}

/** The lock file's new text, given its old one. */
export function lockView(source: string): string {
  const lines = currentLines();
  const byKey = new Map(lines.map((line) => [keyOf(line), line]));
  const locked = LOCKED.split("\n").filter(Boolean);
  const faults = locked.flatMap((line) => {
    const now = byKey.get(keyOf(line));
    if (now === line || (now && clashes(line, locked, now))) return [];
    return [`  "${line}" ${now ? `would become "${now}"` : "is no longer declared"}`];
  });
  if (faults.length) {
    throw new Error(
      `This would break built carts:\n${faults.join("\n")}\nIf no release has had such a line, delete it from ${LOCK_FILE}.`,
    );
  }
  return source.replace(/(?<=LOCKED = `)[^`]*/, () => `\n${lines.join("\n")}\n`);
}

// Reads the lock file, whose lines are `KIND NAME VALUE`.
import { LOCKED } from "./locked.ts";

// Every start reads the lock, so its lines are sorted once: by kind, and a field's also by its record.
const groups = new Map<string, Map<string, string>>();
for (const [, kind, record = "", name, value] of LOCKED.matchAll(/^(\w+) ((?<=field )\w+\.)?(\S+) (.+)$/gm)) {
  const key = `${kind} ${record}`;
  groups.set(key, (groups.get(key) ?? new Map()).set(name, value));
}

/** The values of one kind by name, in the file's order. Fields are asked for by record, such as "Entity.". */
export const lockedOf = (kind: string, record = ""): ReadonlyMap<string, string> =>
  groups.get(`${kind} ${record}`) ?? new Map();

/** Gives each name its locked number, or else the lowest from `first` up that the lock does not hold. */
export function numberByLock(kind: string, names: string[], first = 0): [name: string, number: number][] {
  const owners = new Map<number, string>();
  for (const [name, value] of lockedOf(kind)) if (!owners.has(Number(value))) owners.set(Number(value), name);
  const numbers = new Map([...owners].map(([number, name]) => [name, number]));
  return names.map((name) => {
    let number = numbers.get(name);
    if (number === undefined) for (number = first; owners.has(number); ) number++;
    owners.set(number, name);
    return [name, number];
  });
}

// Reads the lock file, whose lines are `KIND NAME VALUE`.
import { LOCKED } from "./locked.ts";

const LINES = LOCKED.split("\n").map((line) => /^(\w+) (\S+) (.+)$/.exec(line) ?? []);

/** The values of one kind by name, in the file's order. With a `prefix`, only the names under it, and without it. */
export const lockedOf = (kind: string, prefix = ""): Map<string, string> =>
  new Map(
    LINES.filter((line) => line[1] === kind && line[2].startsWith(prefix)).map(([, , name, value]) => [
      name.slice(prefix.length),
      value,
    ]),
  );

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

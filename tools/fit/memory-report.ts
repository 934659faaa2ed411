// Words a cart's use of the script heap: its parts, and the largest savings that apply to it.
import { readCart } from "../../runtime/cart/cart-file.ts";
import { printableLine } from "../../runtime/printable.ts";
import { kilobytes } from "../support/output.ts";
import { type MemoryUse, sum } from "./memory-use.ts";

const MOST_NAMED = 6;
const SAVINGS_NAMED = 3;
/** What freeing JavaScript's unused built-ins saves a typical cart. */
const BUILT_INS = 18 * 1024;
/** A smaller saving is not worth an evening. */
const LEAST_SAVING = 1024;

function listOf(sizes: Map<string, number>): string {
  const sorted = [...sizes].sort(([, a], [, b]) => b - a);
  const rest = sorted.slice(MOST_NAMED).map(([, bytes]) => bytes);
  const others: [string, number][] = rest.length ? [[`${rest.length} more`, sum(rest)]] : [];
  return [...sorted.slice(0, MOST_NAMED), ...others]
    .map(([name, bytes]) => `${printableLine(name)} ${kilobytes(bytes)}`)
    .join(", ");
}

/** One line for each part. They add up to `use.total`. */
export function describeParts(use: MemoryUse): string[] {
  const parts: [name: string, bytes: number, detail?: string][] = [
    ["interpreter", use.interpreter],
    ["API", sum(use.api.values()), listOf(use.api)],
    ["code", sum(use.code.values()), listOf(use.code)],
    ["idle code", use.idleCode, "let go whenever the room is needed"],
    ["objects", use.objects.bytes, `${use.objects.count} that scripts hold`],
    ["other data", use.otherData, "lists, text, classes and all else that scripts keep"],
    ["passing data", use.passing, "made and dropped within a frame"],
    ...use.tables.map(({ name, bytes, peak, capacity }): [string, number, string] => [
      `${name} table`,
      bytes,
      `${peak} of ${capacity} used`,
    ]),
  ];
  const shown = parts.filter(([, bytes]) => bytes > 0);
  const width = Math.max(...shown.map(([name]) => name.length));
  return shown.map(
    ([name, bytes, detail]) => `  ${name.padEnd(width)} ${kilobytes(bytes).padStart(9)}${detail ? `  ${detail}` : ""}`,
  );
}

type Saving = [bytes: number, advice: string];

const TABLE_ADVICE: Record<string, string> = {
  particles: 'emit fewer particles at once, or lower "particles" under "limits" in cart.yaml',
  drawCalls: "make fewer draw calls in a frame: a map, or an object with an image, needs none",
  contacts: "let fewer things touch: see collisionMask, and put scenery in the map",
};

function savingsOf(use: MemoryUse, bytes: Uint8Array): Saving[] {
  const cart = readCart(bytes);
  const [code, api] = [sum(use.code.values()), sum(use.api.values())];
  if (!cart.pieces)
    return [[code + api, "build the cart again: this one is from before code was compiled as it is needed"]];
  const whole = new Set(cart.chunks.slice(cart.pieces).flatMap(({ sources }) => sources.map(({ path }) => path)));
  const [busiest] = [...use.code].filter(([file]) => !whole.has(file)).sort(([, a], [, b]) => b - a);
  const rows = use.tables.find(({ name }) => name === "objects")?.bytes ?? 0;
  const savings: (Saving | false | undefined)[] = [
    whole.size > 0 && [
      sum([...whole].map((file) => use.code.get(file) ?? 0)),
      `do without eval, with and turning functions into text, which keep all of ${printableLine([...whole].join(", "))} compiled`,
    ],
    !cart.trimPiece && [
      BUILT_INS,
      "do without eval, Function, window[key] and getOwnPropertyNames, which keep all of JavaScript's built-ins",
    ],
    [
      use.otherData,
      "keep less data: make a level's data in a function that is called when it starts, and hold long lists of numbers in typed arrays",
    ],
    [use.passing, "make less in one frame: spread a search or a level's set-up over several, and reuse its lists"],
    use.objects.count > 1 && [
      use.objects.bytes + rows,
      "have fewer objects at once: destroy those that are out of play, and put scenery in the map",
    ],
    busiest && [busiest[1], `run less of ${printableLine(busiest[0])} in any one second`],
    ...use.tables.map(({ name, bytes: size }): Saving | false => name in TABLE_ADVICE && [size, TABLE_ADVICE[name]]),
  ];
  return savings.filter((saving) => !!saving);
}

/** Each says how much there is of what it would cut. */
export function describeSavings(use: MemoryUse, cart: Uint8Array): string[] {
  const largest = savingsOf(use, cart)
    .filter(([bytes]) => bytes >= LEAST_SAVING)
    .sort(([a], [b]) => b - a)
    .slice(0, SAVINGS_NAMED);
  return largest.length
    ? ["largest savings:", ...largest.map(([bytes, advice]) => `  up to ${kilobytes(bytes)}: ${advice}`)]
    : [];
}

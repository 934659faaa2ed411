// Links a cart's minified code. The result is pieces, which are compiled on demand, and the chunks that a host runs
// when it loads the cart: the API, then the shared variables, the modules and the scripts.
import type { Reach } from "./reach.ts";
import { HIDDEN } from "./split/context.ts";
import type { Home } from "./split/homes.ts";
import { FREE_NAMES, Linker } from "./split/linker.ts";
import { callOf, valueIn } from "./split/print-variables.ts";
import { GLOBAL_CONTEXT, splitBundle } from "./split/split.ts";
import type { ChunkValues, Minified } from "./split/text.ts";

/** Scripts read these the most, and QuickJS finds a global `let` sooner than a `var`. They stay on `window` too. */
const MOST_READ = ["keys", "time", "screen", "draw"];
/** The API's exports that hosts and the studio look up by name. */
const FOR_HOSTS = ["$frame", "$blame", "$studio"];

/** The names that generated code must keep clear of. */
export function namesTaken(units: Minified[], variables: string[]): string[] {
  const names = units.flatMap((unit) => unit.names());
  return [
    ...new Set([...names, ...variables].filter((name) => name.startsWith("$") && !name.startsWith(HIDDEN))),
  ].sort();
}

/** Those that hidden globals can borrow: see `FREE_NAMES`. */
export function namesFree(units: Minified[], variables: string[]): string[] {
  const used = new Set([...units.flatMap((unit) => unit.names()), ...variables]);
  return FREE_NAMES.filter((name) => !used.has(name));
}

export interface Base {
  linker: Linker;
  bindings: Map<string, Home>;
  apiChunks: ChunkValues[];
  moduleChunks: ChunkValues[];
}

export interface BaseParts {
  api: Minified;
  globals: string[];
  /** Those of the globals that no script could look for on `window` or replace, which need not be real ones. */
  direct: string[];
  modules?: Minified;
  taken: string[];
  free: string[];
  /** Absent where more code will be run than the cart holds. */
  reach?: Reach;
}

/** Everything that the scripts build on. */
export function linkBase({ api, globals, direct, modules, taken, free, reach }: BaseParts): Base {
  const linker = new Linker(new Set(taken), free);
  const slotOf = (key: string): Home => ({ kind: "slot", slot: { key } });
  const own = new Map([
    ["$pieces", slotOf(linker.names.table)],
    ["$load", slotOf(linker.names.load)],
  ]);
  const isReadOnce = (name: string): boolean => !direct.includes(name) || !reach?.values.has(name);
  const { chunk, exports } = splitBundle(api, { linker, bindings: own }, isReadOnce);
  const bindings = new Map<string, Home>();
  const statements: string[] = [];
  for (const [name, home] of exports) {
    const value = (): string => valueIn(linker, home, GLOBAL_CONTEXT);
    if (direct.includes(name)) bindings.set(name, home);
    else if (MOST_READ.includes(name)) statements.push(`let ${name}=this.${name}=${value()}`);
    else if (globals.includes(name) || FOR_HOSTS.includes(name)) statements.push(`var ${name}=${value()}`);
    else if (name.startsWith("$")) bindings.set(HIDDEN + name.slice(1), home);
  }
  const patchMath = bindings.get(`${HIDDEN}patchMath`);
  const functions = reach && !reach.isOpen && !reach.passesMath ? [JSON.stringify(inexactMathIn(reach))] : [];
  if (patchMath) statements.push([callOf(linker, patchMath, functions, GLOBAL_CONTEXT)].flat(9).join(""));

  const linked = modules && splitBundle(modules, { linker, bindings });
  for (const [key, home] of linked?.exports ?? []) bindings.set(HIDDEN + key, home);
  return {
    linker,
    bindings,
    apiChunks: [chunk, { code: statements.join(";") }],
    moduleChunks: linked ? [linked.chunk] : [],
  };
}

/** The functions of `Math` that the code names and on whose last bit engines disagree. */
export const inexactMathIn = ({ names }: Reach): string[] =>
  [...names].filter((name) => /^(a?(sin|cos|tan)h?|atan2|exp(m1)?|log(1p|2|10)?|cbrt|pow|hypot|random)$/.test(name));

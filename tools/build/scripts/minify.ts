// Users' code made small, with the map that leads from a place in it back to the source.
import remapping from "@jridgewell/remapping";
import type { SourceMapInput } from "@jridgewell/trace-mapping";
import { type Drop, transform } from "esbuild";
import type MagicString from "magic-string";
import type { Script } from "./script.ts";
import { Minified } from "./split/text.ts";

/**
 * Syntax is left alone, as merging statements would blur the lines in errors. `**` becomes the engine's own `Math.pow`,
 * and `for await` becomes plain awaits, which print-async.ts knows how to follow.
 */
export const MINIFY = {
  minifyWhitespace: true,
  minifyIdentifiers: true,
  format: "iife",
  target: "es2022",
  supported: { "exponent-operator": false, "for-await": false },
  legalComments: "none",
  drop: ["debugger"] as Drop[],
  sourcemap: "external",
  logLevel: "silent",
} as const;

export async function minifyScript(script: Script, scoped: MagicString): Promise<Minified> {
  const { code, map } = await transform(scoped.toString(), MINIFY);
  const maps = [
    map,
    scoped.generateMap({ hires: "boundary", source: "script" }).toString(),
    ...(script.map ? [script.map] : []),
  ];
  const sources = { sources: [encodeURIComponent(script.path)], sourcesContent: [script.text] };
  return new Minified(code, { ...remapping(maps, () => null), ...sources } as SourceMapInput, () => true);
}

/** Code that the builder wrote, and that no error should point at. */
export async function minifyGenerated(source: string): Promise<Minified> {
  const { code, map } = await transform(source, { ...MINIFY, sourcefile: "shared variables" });
  return new Minified(code, map, () => false);
}

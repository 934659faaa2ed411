// Parses a manifest's colours with the kernel's own parser, so that they mean just what they do in a script.
import { readFileSync } from "node:fs";
import cssColors from "color-name";
import { z } from "zod";
import { kernelImports } from "../../runtime/kernel-instance.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { didYouMean } from "../support/suggest.ts";

const PAGE = 65_536;
const LONGEST_COLOR = 256;

/** A paint holds a transparency above its colour, from 0 for opaque up to this. */
export const FULLY_TRANSPARENT = 32;

function loadParser(): (text: string) => number {
  const rom = readFileSync(packagePath("dist/rom.bin"));
  const memory = new WebAssembly.Memory({ initial: Math.ceil((LONGEST_COLOR + rom.length) / PAGE) });
  const module = new WebAssembly.Module(readFileSync(packagePath("dist/kernel.wasm")));
  const kernel = new WebAssembly.Instance(module, kernelImports(memory)).exports as Record<string, CallableFunction>;
  const bytes = new Uint8Array(memory.buffer);
  bytes.set(rom, LONGEST_COLOR);
  // This fails for lack of a cart, but it tells the kernel where its ROM is, which parsing needs.
  kernel.open(LONGEST_COLOR, 0, 0);
  return (text) => {
    const { read, written } = new TextEncoder().encodeInto(text, bytes.subarray(0, LONGEST_COLOR - 1));
    bytes[written] = 0;
    return read < text.length ? -1 : kernel.parseColor(0);
  };
}

let parser: ((text: string) => number) | undefined;

/** The colour as RGB565, with its transparency in the bits above, or -1 if the text is no colour. */
export function toPaint(text: string): number {
  parser ??= loadParser();
  return parser(text);
}

/** The colour must have passed the `color` schema. Its alpha is dropped. */
export const toRgb565 = (text: string): number => toPaint(text) & 0xffff;

/** Red, green, blue and alpha from 0 to 255, of which RGB565 keeps the top bits. */
export function channelsOf(text: string): number[] {
  const paint = toPaint(text);
  const alpha = Math.round(255 * (1 - (paint >> 16) / FULLY_TRANSPARENT));
  return [((paint >> 11) & 31) << 3, ((paint >> 5) & 63) << 2, (paint & 31) << 3, alpha];
}

function suggestion(text: string): string {
  return toPaint(`#${text}`) >= 0 ? ` Did you mean "#${text}"?` : didYouMean(text, Object.keys(cssColors));
}

export const color = z.string().refine((text) => toPaint(text) >= 0, {
  error: ({ input }) =>
    `must be a colour such as "#ff8800", "#f80" or "orange", not ${JSON.stringify(input)}.${suggestion(String(input))}`,
});

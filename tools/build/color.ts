// A manifest's colours. The kernel reads them, so that they mean just what they do in a script.
import { readFileSync } from "node:fs";
import cssColors from "color-name";
import { z } from "zod";
import { packagePath } from "../../runtime/package-root.ts";
import { didYouMean } from "../support/suggest.ts";

const PAGE = 65_536;
const LONGEST_COLOR = 256;

/** The veil of a paint that is not seen. */
export const CLEAR_VEIL = 32;

function loadParser(): (text: string) => number {
  const rom = readFileSync(packagePath("dist/rom.bin"));
  const memory = new WebAssembly.Memory({ initial: Math.ceil((LONGEST_COLOR + rom.length) / PAGE) });
  const module = new WebAssembly.Module(readFileSync(packagePath("dist/kernel.wasm")));
  const kernel = new WebAssembly.Instance(module, { env: { memory } }).exports as Record<string, CallableFunction>;
  const bytes = new Uint8Array(memory.buffer);
  bytes.set(rom, LONGEST_COLOR);
  // There is no cart to open, but trying tells the kernel where its ROM is.
  kernel.open(LONGEST_COLOR, 0, 0);
  return (text) => {
    const { read, written } = new TextEncoder().encodeInto(text, bytes.subarray(0, LONGEST_COLOR - 1));
    bytes[written] = 0;
    return read < text.length ? -1 : kernel.parseColor(0);
  };
}

let parser: ((text: string) => number) | undefined;

/** RGB565 with its veil above it, or -1. */
export function toPaint(text: string): number {
  parser ??= loadParser();
  return parser(text);
}

/** The colour must have passed the `color` schema. Its alpha is dropped. */
export const toRgb565 = (text: string): number => toPaint(text) & 0xffff;

/** Red, green, blue and alpha from 0 to 255, of which RGB565 keeps the top bits. */
export function channelsOf(text: string): number[] {
  const paint = toPaint(text);
  const alpha = Math.round(255 * (1 - (paint >> 16) / CLEAR_VEIL));
  return [((paint >> 11) & 31) << 3, ((paint >> 5) & 63) << 2, (paint & 31) << 3, alpha];
}

function suggestion(text: string): string {
  return toPaint(`#${text}`) >= 0 ? ` Did you mean "#${text}"?` : didYouMean(text, Object.keys(cssColors));
}

export const color = z.string().refine((text) => toPaint(text) >= 0, {
  error: ({ input }) =>
    `must be a colour such as "#ff8800", "#f80" or "orange", not ${JSON.stringify(input)}.${suggestion(String(input))}`,
});

// Breaks a cart's size down by what its bytes hold.
import { Cart } from "../abi/index.ts";
import { type Field, type RecordType, sizeOf } from "../abi/record.ts";
import { readCart } from "./cart-file.ts";

type Tree = Record<string, unknown>;

/** What a field leads to, beyond its own place in its record. What is stored once counts once. */
function weigh(field: Field, value: unknown, seen: Set<unknown>): number {
  if (field.kind === "text") {
    if (seen.has(value) || value === "") return 0;
    seen.add(value);
    return new TextEncoder().encode(value as string).length + 1;
  }
  if (field.kind === "inline") return weighRecord(field.of, value as Tree, seen);
  if (field.kind !== "list") return 0;
  const { of } = field;
  const items = value as Tree[];
  if (ArrayBuffer.isView(value)) {
    if (seen.has(value.byteOffset)) return 0;
    if (items.length) seen.add(value.byteOffset);
  }
  if (typeof of === "string") return items.length * sizeOf(of);
  return items.reduce((sum, item) => sum + (item.$size as number) + weighRecord(of, item, seen), 0);
}

const weighRecord = (type: RecordType, record: Tree, seen: Set<unknown>): number =>
  Object.entries(type.fields).reduce(
    (sum, [name, field]) => sum + ("of" in field || field.kind === "text" ? weigh(field, record[name], seen) : 0),
    0,
  );

const codeSize = (chunks: { code: string }[]): number =>
  chunks.reduce((sum, { code }) => sum + new TextEncoder().encode(code).length, 0);

/** Largest first. They add up to the cart's size. */
export function partSizes(bytes: Uint8Array): [name: string, bytes: number][] {
  const cart = readCart(bytes);
  const seen = new Set<unknown>();
  const lists = Object.entries(Cart.fields as Record<string, Field>).filter(([, { kind }]) => kind === "list");
  const { chunks, strings, sortedStrings, ...others } = Object.fromEntries(
    lists.map(([name, field]) => [name, weigh(field, (cart as unknown as Tree)[name], seen)]),
  );
  const scripts = codeSize(cart.chunks.filter(({ sources }) => sources.length));
  const api = codeSize(cart.chunks) - scripts;
  const parts = Object.entries({
    ...others,
    strings: strings + sortedStrings,
    scripts,
    api,
    "sources for error messages": chunks - scripts - api,
  });
  const header = bytes.length - parts.reduce((sum, [, size]) => sum + size, 0);
  return [...parts, ["header and padding", header] as [string, number]]
    .filter(([, size]) => size > 0)
    .sort((a, b) => b[1] - a[1]);
}

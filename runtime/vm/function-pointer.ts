// Lets QuickJS call a function of ours through a C function pointer, which is an index into its WebAssembly table.

const I32 = 0x7f;
const TYPES = { i32: I32, i64: 0x7e };
type Type = keyof typeof TYPES;

const adapters = new Map<string, WebAssembly.Module>();

/** Only WebAssembly functions can go in a table. This module exports its import `a.f`, which makes it one. */
function adapterFor(parameters: Type[], results: Type[]): WebAssembly.Module {
  const type = [0x60, ...[parameters, results].flatMap((list) => [list.length, ...list.map((one) => TYPES[one])])];
  const bytes = Uint8Array.of(
    ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...[1, type.length + 1, 1, ...type],
    ...[2, 7, 1, 1, 0x61, 1, 0x66, 0, 0],
    ...[7, 5, 1, 1, 0x66, 0, 0],
  );
  if (!adapters.has(`${type}`)) adapters.set(`${type}`, new WebAssembly.Module(bytes));
  return adapters.get(`${type}`) as WebAssembly.Module;
}

/** Puts a function at an index of the table. */
export function replaceFunction(
  table: WebAssembly.Table,
  index: number,
  parameters: Type[],
  results: Type[],
  f: (...values: never[]) => unknown,
): void {
  table.set(index, new WebAssembly.Instance(adapterFor(parameters, results), { a: { f } }).exports.f);
}

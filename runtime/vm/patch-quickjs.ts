// Changes to the pinned QuickJS binary, for what its exports do not offer and for its faults. Each offset is into that
// one file: docs/engines.md says how to find them in another.

/** The name under which the patched module exports its table of C function pointers. */
export const TABLE = "table";

export const PINNED_SHA256 = "b56fe5094b8751c47b8c32fb5ed4d75afe2dbb43412d3d983ac5d1156af456da";

const [UNREACHABLE, NOP, CALL, LOCAL_GET, LOCAL_SET] = [0x00, 0x01, 0x10, 0x20, 0x21];
const [I32_LOAD8_U, I64_LOAD32_U, I64_NE] = [0x2d, 0x35, 0x52];

/** A stack overflow calls the host, where it would throw what a script can catch. */
function reportStackOverflow(binary: Uint8Array): void {
  // This was `i32.const` of the text "Maximum call stack size exceeded". Nothing else reaches import 10, named `l`.
  binary.set([CALL, 10, UNREACHABLE, NOP], 0x477d);
}

/**
 * Only `QTS_NewContext`'s default set of built-ins has BigInt. This takes out of that set what would make two runs
 * differ: the real clock (Date, `performance`), and the sight of collections (WeakRef). DOMException goes with them.
 */
function chooseBuiltIns(binary: Uint8Array): void {
  const addDate = [0x54bd5, 0x54bda];
  const addAllAfterBigInt = [0x54c3c, 0x54e49];
  for (const [from, to] of [addDate, addAllAfterBigInt]) binary.fill(NOP, from, to);
}

/**
 * A collection during a call that uses `arguments` would corrupt the heap, by marking variables that are still on the
 * stack. `js_mapped_arguments_mark` now skips them, in the room left by a null check that its loop makes needless.
 */
function mendArgumentsMarking(binary: Uint8Array): void {
  const [nullCheck, loop, test] = [0x5bdf3, 0x5bdf8, 0x5be11];
  const loadIsDetached = [I32_LOAD8_U, 0, 5];
  const room = loadIsDetached.length;
  binary[nullCheck] = LOCAL_SET;
  binary.copyWithin(loop - room, loop, test).set(loadIsDetached, test - room);
}

/**
 * The fast path of `js_array_push` assumes that an array stores as many elements as its length says, which
 * `new Array(3)` does not. Its test that the length is an integer becomes a test that it equals the stored count.
 */
function mendPush(binary: Uint8Array): void {
  const [array, countOffset] = [5, 40];
  binary.set([LOCAL_GET, array, I64_LOAD32_U, 2, countOffset, I64_NE, NOP], 0x243a1);
}

/** `js_async_generator_resolve_function` ignores a generator that has moved on, where it failed an assertion. */
function mendAsyncGenerators(binary: Uint8Array): void {
  // This is the depth of a `br_if`. The innermost block ends where the function returns.
  binary[0x593de] = 0;
}

/** This moves all that follows the export section, so it comes last. */
function withTableExported(binary: Uint8Array): Uint8Array<ArrayBuffer> {
  const [sizeAt, countAt, end] = [0x987, 0x989, 0xb2b];
  const entry = [TABLE.length, ...new TextEncoder().encode(TABLE), 1, 0];
  const longer = new Uint8Array(binary.length + entry.length);
  longer.set(binary);
  longer.copyWithin(end + entry.length, end).set(entry, end);
  longer[sizeAt] += entry.length;
  longer[countAt]++;
  return longer;
}

/** `original` must be the file whose hash is `PINNED_SHA256`. */
export function patchQuickJs(original: Uint8Array): Uint8Array<ArrayBuffer> {
  const binary = new Uint8Array(original);
  for (const patch of [reportStackOverflow, chooseBuiltIns, mendArgumentsMarking, mendPush, mendAsyncGenerators])
    patch(binary);
  return withTableExported(binary);
}

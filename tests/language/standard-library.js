// Uses of the built-ins that some engine lacks or gets wrong: a script's `Start`, and what it must print.

export const USES = {
  BigInt: ["Log(String(BigInt(1000)), (255n).toString(16), String(new BigInt64Array([-1n])[0]))", "1000 ff -1"],
  "BigInt.asUintN": [
    "Log([[64, -1n], [32, -5n], [64, 1n << 63n], [32, 0xffffffffn], [8, 257n], [0, -1n]].map((pair) => BigInt.asUintN(...pair)).join(' '))",
    "18446744073709551615 4294967291 9223372036854775808 4294967295 1 0",
  ],
  queueMicrotask: [
    "let order = ''; Promise.resolve().then(() => order += 1); queueMicrotask((...none) => Log(order + none.length))",
    "10",
  ],
  "a name inside eval's text": ["Log(eval('typeof queueMicrotask + typeof Atomics'))", "functionobject"],
  "Error.captureStackTrace": ["const own = {}; Error.captureStackTrace(own); Log(typeof own.stack, own)", "string {}"],
  "Array.fromAsync": [
    `async function* two() { yield 1; yield 2 }
    Promise.all([Array.fromAsync(two(), async (n, at) => n * at), Array.fromAsync([Promise.resolve(3)]), Array.fromAsync({ length: 1, 0: 4 })])
      .then((all) => Log(all, Object.keys(all[0])))`,
    '[[0,2],[3],[4]] ["0","1"]',
  ],
  Atomics: [
    `const list = new Uint8Array(2);
    Log(Atomics.store(list, 0, 257.5), Atomics.add(list, 0, 2), Atomics.compareExchange(list, 0, 259, 9), Atomics.xor(list, 0, 1), Atomics.load(list, 0))`,
    "257 1 3 9 8",
  ],
  "JSON.rawJSON": [
    `const big = JSON.rawJSON("12345678901234567890");
    Log(JSON.stringify({ big, text: JSON.rawJSON('"a\\\\n"') }), JSON.isRawJSON(big), JSON.isRawJSON({}))`,
    '{"big":12345678901234567890,"text":"a\\n"} true false',
  ],
  "immutable buffers": [
    "const { buffer } = Uint8Array.of(1, 2), copy = buffer.sliceToImmutable(1); Log(buffer.immutable, copy.immutable, [...new Uint8Array(copy)])",
    "false true [2]",
  ],
  "Set.groupBy": ["Log(Set.groupBy([1, 2, 3], (n) => n % 2))", "[[1,[1,3]],[0,[2]]]"],
  "RegExp.escape of a long joined text": [
    'let text = "_".repeat(9000); text += "_.".repeat(600); Log(RegExp.escape(text).length)',
    "10800",
  ],
  "JSON.stringify with a long joined indent": [
    'let text = "_".repeat(9000); text += ".".repeat(900); Log(JSON.stringify([1], null, text).replace(/\\s/g, ""))',
    "[__________1]",
  ],
  "JSON.stringify by a computed name": [
    'let text = "_".repeat(9000); text += ".".repeat(900); Log(JSON[["string", "ify"].join("")]([1], null, text).length)',
    "15",
  ],
  "a BigInt within what is logged": ["Log([1n], 2n)", '["1"] 2'],
  "Iterator.zip": [
    `Log([...Iterator.zip([[1, 2], [3]])], [...Iterator.zip([[1, 2], [3]], { mode: "longest", padding: [7, 8] })], [...Iterator.zipKeyed({ a: [1], b: [2] })]);`,
    '[[1,3]] [[1,3],[2,8]] [{"a":1,"b":2}]',
  ],
  "leaving an iterator helper early": [
    `const items = () => new Map([[1, 0], [2, 0], [3, 0]]).keys();
    const helped = [items().map((n, at) => n + at + 1), items().filter((n) => n > 1), items().flatMap((n) => [n * 2]), items().drop(1.5), items().take(2), Iterator.concat(items())];
    Log(helped.map(([first]) => first), items().map((n) => n * 2).find((n) => n > 2), items().drop(1).some((n) => n))`,
    "[2,2,2,2,1,1] 4 true",
  ],
  "iterator helpers are lazy, close their source and check their argument": [
    `const seen = [];
    function* count() { try { for (let n = 0; ; n++) { seen.push(n); yield n } } finally { seen.push("closed") } }
    const taken = count().filter((n) => n % 2).take(2).toArray();
    try { count().take(-1) } catch ({ name }) { Log(taken, seen, count().take(0).toArray(), name) }`,
    '[1,3] [0,1,2,3,"closed"] [] RangeError',
  ],
  "operations on two sets": [
    `const a = new Set([1, 2, 3]), b = new Set([4, 3, 2]);
    Log(a.union(b), a.intersection(b), a.intersection(new Set([3, 2])), a.difference(b), a.symmetricDifference(b), a.union(new Map([[9, 0]])))`,
    "[1,2,3,4] [2,3] [3,2] [1] [1,4] [1,2,3,9]",
  ],
};

/** Expressions that once kept each of `items` for ever. */
export const LEAKS = [
  "items.values().map((item) => item).toArray()",
  "items.values().filter(() => false).toArray()",
  "items.values().find(() => false)",
  ...["union", "intersection", "difference", "symmetricDifference"].map(
    (name) => `new Set(items).${name}(new Set([items[0], 1, 2]))`,
  ),
];

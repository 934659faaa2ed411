// A cart whose heap is nearly full frees the built-ins that its text does not spell. No script may be able to tell.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are scripts
import { oneScript, play } from "../support/carts.js";

const TIGHT = 114 * 1024;

/** What is held fills the heap before `code` is first compiled. */
const runOf = async (code, object, heap = TIGHT) => {
  const script = `const held = Array.from({ length: 24 }, () => "x".repeat(600));
    function Start(obj) { obj.held = held; ${code} }`;
  return (await play(oneScript(script, object), { heap })).step(2);
};
const heapOf = async (code, heap) => (await runOf(code, { key: "Space" }, heap)).game.sandbox.heap.used;

test.each([
  ["a regular expression", "Log('a1'.replace(/\\d/, 'b'), /a/y.test('a'), `${/x/g}`)", "ab true /x/g"],
  ["a pattern given as text", "Log('abc'.search('c'), 'abc'.match('b')[0])", "2 b"],
  ["an async function", "(async () => await 1)().then((n) => Log(n))", "1"],
  ["an async generator", "(async function* () { yield 2 })().next().then(({ value }) => Log(value))", "2"],
  ["a map made from pairs", "Log([...new Map([[1, 2]])].join(), new Set([1, 1]).size)", "1,2 1"],
  ["a typed array's buffer", "Log(new Uint8Array(4).buffer.slice(1).byteLength)", "3"],
  ["a proxy's symbols", "`${new Proxy({}, { get: (_, key) => () => Log(key.description) })}`", "Symbol.toPrimitive"],
  [
    "conversion and spreading",
    "Log(`${[1, [2]]}` + {} + [...'ab'], JSON.stringify([new Number(1)]))",
    "1,2[object Object]a,b [1]",
  ],
  ["a method named within a string", "for (const name of 'trim repeat'.split(' ')) Log(typeof ''[name])", "function"],
  ["a method named in the manifest", "Log(Math[obj.rounding](1.5))", "2"],
  ["a name made up, with globalThis", "Log(typeof globalThis['Ma' + 'p'], ''['tr' + 'im'].length)", "function 0"],
  ["a name made up", "Log('a'['to' + 'UpperCase'](), 'b'[`to${'Upper'}Case`]())", "A B"],
  ["a name made up in a variable", "let key = 0; key = 'tr'; key += 'im'; Log(typeof ''[key])", "function"],
  ["a name that is a loop's key", "for (let key in JSON.parse('{\"tr' + 'im\":1}')) Log(typeof ''[key])", "function"],
  ["a name that is a parameter", "((key = 0) => Log(typeof ''[key]))('tr' + 'im')", "function"],
  ["a name in a pattern's default", "const [key = 0] = ['tr' + 'im']; Log(typeof ''[key])", "function"],
  ["a name made up in a pattern", "const { ['tr' + 'im']: trim2 } = ''; Log(typeof trim2)", "function"],
  ["a name made up, with a shadowed keys", "const keys = []; Log(typeof keys['fl' + 'at'])", "function"],
  ["a name made up, with keys replaced", "keys = []; Log(typeof keys['fl' + 'at'])", "function"],
  ["a name made up, with window", "Log(typeof window['Ma' + 'p'])", "function"],
  ["a name made up, with in", "Log('fl' + 'at' in [])", "true"],
  ["a name made up, with hasOwnProperty", "Log(Array.prototype.hasOwnProperty('fl' + 'at'))", "true"],
  ["a name made up, with Reflect", "Log(typeof Reflect.get([], 'fl' + 'at'))", "function"],
  ["a name with an escape", "Log(typeof []['fl\\x61t'], 'fill' in [])", "function true"],
  ["a function's constructor", "Log((() => 0).constructor('return typeof Se' + 't')())", "function"],
  ["eval", "Log(eval('typeof Se' + 't'))", "function"],
  ["a destroyed object's last values", "const it = spawn({ x: 5 }); destroyObject(it); Timer(0, () => Log(it.x))", "5"],
])("%s works", async (_, code, line) => {
  expect([...new Set((await runOf(code, { rounding: "ceil" })).logs)]).toEqual([line]);
});

test("at least 15 KB is freed when the heap is tight, however lists are indexed", async () => {
  const code = "const grid = [[1]], ITEMS = { Space: 0 }; grid[obj.x][ITEMS[obj.key]];";
  expect((await heapOf(code, 1 << 20)) - (await heapOf(code))).toBeGreaterThan(15 * 1024);
});

test("a heap with room keeps them all", async () => {
  const code = "Log(typeof ''[String.fromCharCode(116, 114, 105, 109)])";
  expect((await runOf(code, {}, 190 * 1024)).logs).toEqual(["function"]);
});

test.each([
  ["Math.max(Math.floor(Math.PI), 1)", false],
  ["Math.abs(Math.sin(1))", true],
  ["const { abs } = Math", true],
  ["const abs = 'sin'; Math[abs](1)", true],
  ["window.Math.sin(1)", true],
  ["eval('Ma' + 'th.sin(1)')", true],
  ["window['Ma' + 'th'].sin(1)", true],
  ["obj.x ** 2", true],
])("%s: the engine's own Math is linked: %s", async (code, isLinked) => {
  expect(Buffer.from((await runOf(code, {}, 1 << 20)).cart).includes("cbrt atan2")).toBe(isLinked);
});

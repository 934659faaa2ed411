// Statements that must stop a cart, each with the cause that is named.
const WORK = /too much work in one frame/;
const TIME = /time limit of 3 seconds|time limit for one frame/;
const STACK = /stack overflow/;
const MEMORY = /out of memory: the script heap is full/;
/** On a busy computer, the time may run out before the work does. */
const LOOP = new RegExp(`${WORK.source}|${TIME.source}`);
const DIVE = "(function dive() { dive(); })();";

const keeping = (value) => `for (const all = []; ; ) try { all.push(${value}); } catch {}`;

/** `hasLine` is false where no one statement is at fault. */
const STATEMENTS = [
  ["endless recursion", DIVE, STACK],
  ["endless recursion inside try", `try { ${DIVE} } catch {}`, STACK],
  ["endless recursion in an async function", `(async () => { ${DIVE} })().catch(() => {});`, STACK],
  ["JSON nested 100,000 deep", 'try { JSON.parse("[".repeat(1e5) + "]".repeat(1e5)); } catch {}', STACK],
  ["writing JSON nested as deep", "let a = []; for (let i = 0; i < 1e5; i++) a = [a]; JSON.stringify(a);", STACK],
  ["a bare loop", "for (;;) {}", LOOP],
  ["a loop inside try", "for (;;) try { for (;;) {} } catch {} finally { continue; }", LOOP],
  ["a loop in a promise executor", "new Promise(() => { for (;;) {} }).catch(() => {});", LOOP],
  [
    "an endless promise chain",
    "(function more() { Promise.resolve().then(more); })();",
    /too many promise jobs/,
    false,
  ],
  ["a loop in what is thrown", "throw { toString() { for (;;) {} } };", LOOP, false],
  ["backtracking", 'try { /(a+)+b/.test("a".repeat(60)); } catch {}', LOOP],
  ["a loop inside a built-in", "Array.prototype.indexOf.call({ length: 2 ** 40 }, 1);", TIME],
  ["keeping 512 KB arrays", keeping("new Uint8Array(512 << 10)"), MEMORY],
  ["keeping 512 KB lists", keeping("new Array(64 << 10).fill(0.5)"), MEMORY],
  ["keeping small objects", keeping("{ a: 1 }"), MEMORY],
  ["keeping strings", keeping('"x".repeat(900) + all.length'), MEMORY],
  // Whichever comes first: a board's heap holds far fewer than the highest limit.
  ["spawning", "for (;;) try { spawn({ x: 1 }); } catch {}", /too many objects: the limit is \d+|out of memory/],
  ["starting timers", "for (;;) try { Timer(9, () => {}); } catch {}", /too many timers: the limit is 1024/],
  ["too large a save", 'try { save("big", "x".repeat(9000)); } catch {}', /save size limit of 8192 bytes/],
  ["a rejected promise that nothing handles", "(async () => { await 0; null.x; })();", /TypeError/],
].map(([name, statement, cause, hasLine = true]) => ({
  name,
  script: `function Update() {\n  ${statement}\n}`,
  cause,
  hasLine,
}));

export const RUNAWAYS = [
  ...STATEMENTS,
  {
    name: "a loop after a statement that calls something",
    script: "function Update() { countObjects();\n  for (;;) {}\n}",
    cause: LOOP,
    hasLine: true,
  },
  {
    // Above the screen, where a point of contact that is mistaken for an index is far out of bounds.
    name: "too many contacts",
    script: 'function Start() { for (let i = 0; i < 40; i++) spawn({ x: 99 + i, y: -99 - (i % 7), body: "rigid" }); }',
    manifest: { limits: { contacts: 2 } },
    cause: /too many contacts: the limit is 2/,
  },
  {
    name: "drawing too much",
    script: 'function Draw() { for (let i = 0; i < 2000; i++) draw.fillRect(0, 0, 240, 240, "red"); }',
    manifest: { limits: { drawCalls: 2000 } },
    cause: /too much to draw in one frame: the limit is 64 million pixels/,
  },
];

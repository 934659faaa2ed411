import { jest } from "@jest/globals";
import { buildCart } from "../../tools/build/build-cart.ts";
import { folderWith, oneScene, oneScript } from "../support/carts.js";
import { openSession } from "./session-support.js";

jest.setTimeout(120_000);

const SCRIPT = `import { double } from "./lib/sums.ts";
let total = 0;
function Update(obj) {
  let gain = time.frame;
  gain = double(gain);
  total += gain;
  obj.x = total + Math.random();
  if (time.frame === 70) null.boom;
}`;
const SUMS = `type Amount = number;

export function double(n: Amount): Amount {
  const twice = [1, 1].map((one) => one * n);
  return twice[0] + twice[1];
}`;
const CART = oneScene({ objects: { it: { static: true, script: "it.js" } } }, { "it.js": SCRIPT, "lib/sums.ts": SUMS });
const stackOf = ({ pause }) => pause.calls.map(({ name, place }) => `${name} ${place}`).join(" < ");

test("it steps in, over, out and back, across frames and into a module, and leaves the hash alone", async () => {
  const [studio, plain] = [await openSession(CART, { hash: true }), await openSession(CART, { hash: true })];
  const { session } = studio;
  await studio.play(2);
  session.configure({ breakpoints: ["it.js:5"] });
  const stopped = await studio.play(1);
  expect(stopped).toMatchObject({
    frame: 2,
    pause: { frame: 3, calls: [{ variables: { gain: 3, total: 6, obj: { name: "it" } } }] },
  });
  expect(stackOf(await session.debug("in"))).toBe("double lib/sums.ts:4 < Update it.js:5");
  const inner = await session.debug("in");
  expect(stackOf(inner)).toBe("(anonymous) lib/sums.ts:4 < double lib/sums.ts:4 < Update it.js:5");
  expect(inner.pause.calls.map(({ variables }) => variables)).toMatchObject([{ one: 1, n: 3 }, { n: 3 }, { gain: 3 }]);
  expect((await session.debug("out")).pause.calls[0].variables).toEqual({ n: 3, twice: [3, 3] });
  expect((await session.debug("over")).pause.calls[0]).toMatchObject({ place: "it.js:6", variables: { gain: 6 } });
  expect((await session.debug("back")).pause.calls[0]).toMatchObject({ place: "it.js:5", variables: { gain: 3 } });
  await session.debug("back");
  expect((await session.debug("back")).pause).toMatchObject({
    frame: 2,
    calls: [{ place: "it.js:9", variables: { gain: 4 } }],
  });
  expect((await session.debug("over")).pause).toMatchObject({ frame: 3, step: 1 });
  expect(stackOf(await session.debug("continue"))).toBe("Update it.js:5");
  expect(await session.debug("continue")).toMatchObject({ frame: 3, pause: undefined });
  session.configure({ breakpoints: ["it.js:99"] });
  expect((await studio.play(62)).hash).toBe((await plain.play(65)).hash);

  expect((await studio.play(9)).fault).toMatch(/^it.js:8:26: TypeError/);
  expect((await session.debugFault()).pause).toMatchObject({
    frame: 70,
    calls: [{ place: "it.js:8", variables: { gain: 140 } }],
  });
  expect((await session.debug("continue")).fault).toContain("TypeError");
});

test("`debugger` stops a sequence or a method, and a released cart does not hold it", async () => {
  const script = (stop) => `class Bag { items = 2; count() { ${stop} return this.items; } }
async function Start() { for (const round of [1, 2]) { await nextFrame(); new Bag().count(); } }`;
  const { session, play } = await openSession(oneScript(script("debugger;")));
  await play(1);
  const { pause } = await play(1);
  expect(pause.calls).toMatchObject([
    { name: "count", variables: { this: { items: 2 } } },
    { name: "Start", variables: { round: 1 } },
  ]);
  await session.debug("continue");
  expect((await play(1)).pause.calls[1].variables).toEqual({ round: 2 });
  const release = Buffer.from(await buildCart(folderWith(oneScript(script("debugger;")))));
  expect(release.toString("latin1")).not.toMatch(/\$probe|\$studio|\{debugger/);
});

test("probes change no statement's meaning", async () => {
  const { play, logs } = await openSession(
    oneScript(`function Start() {
  "use strict"
  const out = []
  outer: for (let a = 0; a < 3; a++) for (const b of [0, 1]) if (b) continue outer; else out.push(a)
  do out.push("do"); while (0) out.push((() => ({ k: 1 }))().k)
  switch (out.length) { case 5: let late = 1; default: out.push((x => y => x + y)(1)(2)) }
  class A { constructor() { this.a = 1 } } class B extends A { constructor() { super(); out.push(this.a) } } new B
  out.push((function () { return this })() === undefined, (function* () { yield 7 })().next().value)
  console.log(out.join()) // done
}`),
    { breakpoints: ["other.js:1"] },
  );
  await play(1);
  expect(logs).toEqual(["0,1,2,do,1,3,1,true,7"]);
});

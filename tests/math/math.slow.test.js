// The kernel's `Math`, called from a script and compared with V8's.
import fc from "fast-check";
import { oneScript, play } from "../support/carts.js";

const literal = (x) => (Object.is(x, -0) ? "-0" : String(x));

/** The value of each expression inside a cart. */
async function evaluate(expressions, options) {
  const script = `function Start() {
    Log([${expressions.join(",\n")}].map((x) => (Object.is(x, -0) ? "-0" : String(x))).join(" "));
  }`;
  const { logs } = (await play(oneScript(script), options)).step();
  return logs[0].split(" ");
}

/** One line of the log holds a few hundred numbers, so each frame takes that many. */
async function callAll(name, cases) {
  const script = `const cases = [${cases.map((values) => `[${values.map(literal)}]`)}];
    function Update() {
      const results = cases.splice(0, 20).map((values) => Math.${name}(...values));
      if (results.length) Log(results.map((x) => (Object.is(x, -0) ? "-0" : String(x))).join(" "));
    }`;
  const { logs } = (await play(oneScript(script))).step(Math.ceil(cases.length / 20));
  return logs.flatMap((line) => line.split(" ").map(Number));
}

function ulpsBetween(a, b) {
  if (Object.is(a, b)) return 0;
  if (!Number.isFinite(a) || !Number.isFinite(b) || (a === 0 && b === 0)) return Number.POSITIVE_INFINITY;
  const [first, second] = new BigInt64Array(Float64Array.of(a, b).buffer);
  return Math.abs(Number(first - second));
}

const SPECIAL = [0, 1, 2, 3, 0.5, 1e-300, 5e-324, 1e300, Number.MAX_VALUE, 2 ** 53, Number.POSITIVE_INFINITY]
  .flatMap((x) => [x, -x])
  .concat(Number.NaN);
const evenly = (least, most) => fc.noBias(fc.nat()).map((n) => least + ((most - least) * n) / 2 ** 31);
const anyNumber = fc.oneof(
  fc.noBias(fc.double()),
  evenly(-1, 1),
  evenly(0.99, 1.01),
  evenly(-10, 10),
  evenly(-760, 760),
  fc.integer({ min: -1000, max: 1000 }).map((quarters) => (quarters * Math.PI) / 2),
);
const RUNS = { numRuns: Number(process.env.MATH_RUNS ?? 2000), seed: 1 };

async function expectClose(name, cases, ulps) {
  const results = await callAll(name, cases);
  expect(results).toHaveLength(cases.length);
  const compared = cases.map((values, index) => ({ values, got: results[index], wanted: Math[name](...values) }));
  expect(compared.filter(({ got, wanted }) => ulpsBetween(got, wanted) > ulps).slice(0, 5)).toEqual([]);
}

test.each([
  ...["sin", "cos", "tan", "atan", "exp", "expm1", "log", "log1p", "log2", "cbrt"].map((name) => [name, 1]),
  ...["asin", "acos", "sinh", "cosh", "asinh", "acosh", "atanh", "log10"].map((name) => [name, 2]),
  // V8's own is up to 2 ulp from the truth.
  ["tanh", 3],
])("Math.%s is within %d ulp of V8's, special cases included", async (name, ulps) => {
  const cases = [...SPECIAL, ...fc.sample(anyNumber, RUNS)].map((x) => [x]);
  await expectClose(name, cases, ulps);
});

test.each([
  ["atan2", 2],
  ["pow", 1],
  ["hypot", 2],
])("Math.%s is within %d ulp of V8's, special cases included", async (name, ulps) => {
  const nearOne = fc.tuple(evenly(0.99, 1.01), evenly(-70_000, 70_000));
  const whole = fc.tuple(evenly(-20, 20), fc.integer({ min: -40, max: 40 }));
  const drawn = fc.sample(fc.oneof(fc.tuple(anyNumber, anyNumber), nearOne, whole), RUNS);
  await expectClose(name, [...SPECIAL.flatMap((x) => SPECIAL.map((y) => [x, y])), ...drawn], ulps);
});

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

test("results that a number can hold are exact", async () => {
  const powers = range(2, 40).flatMap((base) => range(0, 53).map((power) => [base, power]));
  const exact = powers.filter(([base, power]) => BigInt(base) ** BigInt(power) <= 2n ** 53n);
  expect(await callAll("pow", exact)).toEqual(exact.map(([base, power]) => Number(BigInt(base) ** BigInt(power))));
  const tens = range(-15, 22);
  const each = (name, values) =>
    callAll(
      name,
      values.map((value) => [value].flat()),
    );
  expect(
    await each(
      "pow",
      tens.map((power) => [10, power]),
    ),
  ).toEqual(tens.map((power) => Number(`1e${power}`)));
  expect(
    await each(
      "log10",
      tens.map((power) => Number(`1e${power}`)),
    ),
  ).toEqual(tens);
  expect(
    await each(
      "log2",
      range(0, 1000).map((power) => Number(1n << BigInt(power))),
    ),
  ).toEqual(range(0, 1000));
  expect(
    await each(
      "cbrt",
      range(-300, 300).map((n) => n * n * n),
    ),
  ).toEqual(range(-300, 300));
});

test.each([
  ["2 ** 10", "1024"],
  ["((x) => (x **= 3))(5)", "125"],
  ["((x) => x ** 64n)(2n)", "18446744073709551616"],
  ["Math.hypot(3, 4)", "5"],
  ["Math.hypot(2, 3, 6)", "7"],
  ["Math.hypot(...Array(100).fill(2)).toFixed(12)", "20.000000000000"],
  ["Math.hypot(-3)", "3"],
  ["Math.hypot()", "0"],
  ["Math.cos(Math.PI)", "-1"],
  ["Math.atan2(1, 0) === Math.PI / 2", "true"],
  ["Math.atan2(1, 1) * 180 / Math.PI", "45"],
  ["Math.log(Math.E)", "1"],
  ['Math.log2("8")', "3"],
  ["Math.sin()", "NaN"],
  ['[Math.floor(2.5), String(Math), Math.nothing].join().replace(" ", "_")', "2,[object_Math],"],
  ["Math.sin === Math.sin", "true"],
  ["[lerp(0, 100, 0.5), lerp(0.1, 0.3, 1), lerp(0, 10, 2)]", "50,0.3,20"],
  ["[clamp(-1, 0, 9), clamp(4, 0, 9), clamp(12, 0, 9)]", "0,4,9"],
  ["lerpSmooth(0, 100, 5, 0.2).toFixed(2)", "63.21"],
  ["[0, 1, 2, 3].map((quarter) => Math.round(lerpLoop(10, 20, Math.PI / 2, quarter)))", "15,20,15,10"],
  ["[0, 0.25, 0.5, 0.75, 1].map((t) => lerpPingPong(10, 20, 2, t))", "10,15,20,15,10"],
  ["[distance({ x: 1, y: 1 }, { x: 4, y: 5 }), distance(0, 0, 5, 12)]", "5,13"],
  ["JSON.stringify(new Vector2(4, 6).sub({ x: 1, y: 2 }).normalized().mul(10))", '{"x":6,"y":8}'],
  ["JSON.stringify(new Vector2().normalized())", '{"x":0,"y":0}'],
  ["Vector2.distance(Vector2.lerp(new Vector2(), new Vector2(6, 8), 0.5), new Vector2())", "5"],
])("%s is %s", async (expression, value) => {
  expect(await evaluate([expression])).toEqual([value]);
});

test("random numbers follow from the seed", async () => {
  const draws = ["Math.random()", "randomRange(5, 6)", "randomInt(0, 1e6)"];
  const first = await evaluate(draws, { seed: 7 });
  expect(await evaluate(draws, { seed: 7 })).toEqual(first);
  for (const [index, other] of (await evaluate(draws, { seed: 8 })).entries()) expect(other).not.toBe(first[index]);
});

test("pairs of dice come up evenly", async () => {
  const tally = `(() => {
    const counts = Array(36).fill(0);
    for (let i = 0; i < 36000; i++) counts[(randomInt(1, 6) - 1) * 6 + randomChoice([0, 1, 2, 3, 4, 5])]++;
    return counts;
  })()`;
  const counts = (await evaluate([tally]))[0].split(",").map(Number);
  expect(counts).toHaveLength(36);
  // Chi-squared with 35 degrees of freedom passes 67 once in a thousand.
  expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(67);
});

test("moveTowards keeps its speed, and stops on the spot", async () => {
  const script = "function Update(obj, dt) { if (moveTowards(obj, 30, 40, 60, dt)) Log(time.frame); }";
  const run = await play(oneScript(script, { x: 0, y: 0, gravity: 0 }));
  expect(run.step(10).object("it")).toMatchObject({ x: 6, y: 8 });
  expect(run.step(50).object("it")).toMatchObject({ x: 30, y: 40 });
  expect(run.logs[0]).toBe("50");
});

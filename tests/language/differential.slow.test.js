// A program prints the same through the builder and QuickJS as in plain Node.
// SEEDS=100-2000 npm test -- tests/language/differential tries other random programs.
import { CORPUS } from "./corpus.js";
import { cartOf, onCanvasAndSimulator, printedOnCanvas } from "./hosts.js";
import { cartFilesOf, printedInNode } from "./plain-node.js";
import { randomProgram } from "./random/program.js";

const [from, to] = (process.env.SEEDS ?? "0-15").split("-").map(Number);
const RANDOM = Array.from({ length: to - from + 1 }, (_, index) => [
  `seed ${from + index}`,
  randomProgram(from + index),
]);
const KB = 1024;

const prepared = new Map();

async function prepare(program) {
  const cart = await cartOf(cartFilesOf(program));
  return {
    cart,
    expected: (await printedInNode(program)).map((line) => line.toWellFormed()),
    tight: await tightHeap(cart, program),
  };
}

/** The least of these that the cart runs in, where collections come often. */
async function tightHeap(cart, { frames }) {
  for (let heap = 100 * KB; ; heap += 20 * KB) {
    const error = await printedOnCanvas(cart, { frames, heap }).catch((thrown) => thrown);
    if (!error.message?.includes("out of memory")) return heap;
  }
}

onCanvasAndSimulator((printed) => {
  test.each([...CORPUS, ...RANDOM])("%s", async (name, program) => {
    if (!prepared.has(name)) prepared.set(name, prepare(program));
    const { cart, expected, tight } = await prepared.get(name);
    expect(expected.length).toBeGreaterThan(0);
    for (const heap of [undefined, tight])
      expect(await printed(cart, { frames: program.frames, heap })).toEqual(expected);
  });
});

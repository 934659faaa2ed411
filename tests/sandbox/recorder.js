// Records what carts' scripts do to the kernel, as the steps of firmware/fuzz/kernel_driver.h.
import { Entity, enums, properties, Shared } from "../../runtime/abi/index.ts";
import { VALUE_KINDS } from "../../runtime/abi/topics/host.ts";
import { readCart } from "../../runtime/cart/cart-file.ts";
import { parsePresses } from "../../tools/support/presses.ts";
import { play } from "../support/carts.js";

const [ARGUMENT, CALL, WRITE, , INPUT, SHOW, FRAME] = Array(7).keys();
const floatBits = (number) => new Int32Array(Float32Array.of(number).buffer)[0];

const ODD_WORDS = [
  ...["", " ", "\n\n", "é😀\u0301 ".repeat(40), "x".repeat(3000), "a b-".repeat(200), "#", "#12345678", "rgb(1e9,,"],
  ...["hsl(-1e30 999% 5%)", "[]", "[[", '["a","b"]', '{"polygon":[]}', '{"heights":[0]}', '{"heights":[1e9,-4]}'],
  ...['{"polygon":[[0,0],[0,0],[0,0]]}', '{"polygon":[[-499999,0],[499999,-499999],[0,499999]]}'],
];

/** Patches `call` before any script runs. `game.kernel.exports` is frozen, so the whole object is replaced. */
function listen(game, wordAt, add) {
  const { exchange, kernel, sandbox } = game;
  const { call, highestSlot, rowOf } = kernel.exports;
  const wordsAt = (at, size) => [...sandbox.words.subarray(at / 4, (at + size) / 4)];
  const sharedWords = () =>
    wordsAt(exchange.shared, Shared.size).concat(
      ...Array.from({ length: highestSlot() + 1 }, (_, slot) => wordsAt(rowOf(slot), Entity.size)),
    );
  let known = sharedWords();
  const addWrites = () => {
    for (const [index, word] of sharedWords().entries()) if (word !== known[index]) add(WRITE, index, word);
  };
  const bitsOf = (value, kind) =>
    kind === "text" ? wordAt(kernel.textAt(value.text)) : kind === "float" ? floatBits(value.float) : value.integer;
  kernel.exports = {
    ...kernel.exports,
    call(op) {
      addWrites();
      for (const value of exchange.arguments.slice(0, exchange.argumentCount)) {
        add(ARGUMENT, value.kind, bitsOf(value, VALUE_KINDS[value.kind]));
      }
      add(CALL, op);
      const kind = call(op);
      known = sharedWords();
      return kind;
    },
  };
}

async function record({ files, frames, press = "" }, number, wordAt, called) {
  const { game, cart } = await play(files);
  const steps = [];
  const add = (type, index, value = 0) => {
    steps.push(type | (index << 16), value);
    if (type === CALL) called.add(index);
  };
  add(WRITE, 0, number);
  listen(game, wordAt, add);
  const inputAt = parsePresses(press, cart);
  for (let frame = 1; frame <= frames; frame++) {
    const before = inputAt(frame - 1).toWords();
    for (const [index, word] of inputAt(frame).toWords().entries()) if (word !== before[index]) add(INPUT, index, word);
    game.step(inputAt(frame));
    add(SHOW, frame * 37);
  }
  add(FRAME, 0);
  const numbered = cart.slice();
  readCart(numbered).checksum = number;
  return { [`cart/${number}`]: numbered, [`calls/${number}`]: new Uint8Array(Int32Array.from(steps).buffer) };
}

/** The files of a folder for CW_SAMPLES, and the numbers of the calls that were made. */
export async function recordSamples(samples) {
  const choices = Object.values(properties).flatMap((property) => property.choices ?? []);
  const words = [...ODD_WORDS, ...Object.keys(properties), ...choices, ...(enums.Easing ?? [])];
  const wordAt = (word) => (words.includes(word) ? words.indexOf(word) : words.push(word) - 1);
  const called = new Set();
  const files = {};
  for (const [number, sample] of samples.entries()) Object.assign(files, await record(sample, number, wordAt, called));
  return { files: { ...files, words0: `${words.join("\0")}\0` }, called };
}

import { readCart } from "../../runtime/cart/cart-file.ts";
import { adviceOnSound } from "../../tools/fit/sound-advice.ts";
import { play } from "../support/carts.js";
import { during, peak, RATE, record, sineOf, starting, wavOf } from "./listen.js";

const { cos, log10, PI, round, sin } = Math;
const cartOf = (start, samples, options, rate) =>
  starting(start, { a: { file: "a.wav", ...options } }, { "a.wav": wavOf(samples, rate) });
const power = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);
const decibels = (clean, heard) => 10 * log10(power(clean) / power(heard.map((sample, at) => sample - clean[at])));

const chord = Array.from({ length: 7001 }, (_, at) =>
  round([220, 277, 330, 1319].reduce((sum, frequency) => sum + 5000 * sin((2 * PI * frequency * at) / RATE), 0)),
);

describe("a compressed recording", () => {
  test.each([1, 0.37, 1.5, 16])("at pitch %d, through its loop, is within 35 dB of the plain one", async (pitch) => {
    const start = `playSound("a", { pitch: ${pitch}, loop: true })`;
    const plain = await record(cartOf(start, chord, {}), 1);
    expect(decibels(plain, await record(cartOf(start, chord, { compress: true }), 1))).toBeGreaterThan(35);
  });

  test("at full scale does not wrap round", async () => {
    const square = Array.from({ length: 4000 }, (_, at) => (at % 100 < 50 ? 32_767 : -32_768));
    const [plain, heard] = [{}, { compress: true }].map((options) =>
      record(cartOf('playSound("a", { volume: 0.5 })', square, options), 0.15),
    );
    expect(decibels(await plain, await heard)).toBeGreaterThan(20);
  });

  test.each([1, 62, 63, 64, 511, 512, 513])("of %d samples ends in silence", async (length) => {
    const heard = await record(cartOf('playSound("a")', Array(length).fill(9000), { compress: true }), 0.1);
    expect([peak(heard) <= 9100, heard.at(-1)]).toEqual([true, 0]);
  });

  test("sounds the same after frames that the host did not ask for", async () => {
    const files = cartOf('playMusic("a")', chord, { compress: true });
    const [always, late] = [await record(files, 0.25), [...(await play(files)).step(15).game.mix()]];
    expect(late).toEqual(always.slice(-late.length));
  });

  test.each([
    [5, {}, 16],
    [5.1, {}, 4.25],
    [5.1, { compress: false }, 16],
    [5, { compress: true }, 4.25],
  ])("%d seconds with %j take %d bits a sample", async (seconds, options, bits) => {
    const { cart } = await play(cartOf("", sineOf(200, seconds, 8000), options, 8000));
    const [{ samples, blocks }] = readCart(cart).recordings;
    expect((samples.length * 16 + blocks.length * 8) / (seconds * 8000)).toBeCloseTo(bits, 1);
  });

  test('a "compress" that an older manifest had for its own reasons is still only warned of', async () => {
    const { warnings } = await play(cartOf("", [1, 2], { compress: "zip" }));
    expect(warnings).toEqual([expect.stringContaining('"compress" must be true or false, so it is ignored')]);
  });

  test("the rate that is advised saves enough, and the next one up does not", async () => {
    const sizeAt = async (rate) => (await play(cartOf("", sineOf(200, 6, 12_000), { rate }, 12_000))).cart;
    const cart = await sizeAt(12_000);
    const room = (await sizeAt(9000)).length;
    expect(adviceOnSound(cart, cart.length - room)).toBe(' It would fit with "rate: 9000" for "a".');
    expect(adviceOnSound(cart, cart.length - room + 100)).toContain("rate: 8000");
    expect(adviceOnSound(cart, cart.length)).toContain("would not fit even");
  });
});

test.each([
  [44_100, 441, 4400],
  [48_000, 100, 4800],
  [48_000, 1000, 4848],
])("a looped cosine at %d Hz of %d Hz has no larger step at its join", async (rate, frequency, length) => {
  const cosine = Array.from({ length }, (_, at) => round(20_000 * cos((2 * PI * frequency * at) / rate)));
  const heard = during(await record(cartOf('playMusic("a")', cosine, {}, rate), 0.3), 0.02, 0.3);
  const largestStep = peak(heard.slice(1).map((sample, at) => sample - heard[at]));
  expect(largestStep).toBeLessThan((20_000 * 2 * PI * frequency) / RATE + 2);
});

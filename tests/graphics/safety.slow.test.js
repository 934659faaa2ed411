// A device has no bounds checks. The simulator has, and aborts on any access that would go wrong on one.

import { Entity } from "../../runtime/abi/index.ts";
import { graphics } from "../../runtime/abi/topics/graphics.ts";
import { readCart } from "../../runtime/cart/cart-file.ts";
import { sealCart } from "../../runtime/cart/write-cart.ts";
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import { InputState } from "../../runtime/input.ts";
import { runOnSimulator } from "../../tools/sim/sim-host.ts";
import { play } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { gallery } from "./gallery.js";
import { BARS } from "./scenes.js";

const DRAWN_FIELDS = [...Object.keys(graphics.properties), "x", "y", "w", "h", "rotation", "shape", "given"];
const FIELDS = DRAWN_FIELDS.map((name) => {
  const { field, offset, shift } = Entity.places[name];
  return [offset / 4, (2 ** (field.bits ?? 1) - 1) << shift];
});

/** Gives each object, one field at a time, bits that are often the extremes. */
const SCRIBBLER = `const fields = ${JSON.stringify(FIELDS)};
  const all = getObjectsByTag("look"), first = all.map((obj) => obj.$.slice());
  const below = (limit) => Math.floor(Math.random() * limit);
  const bits = () => [-1, 0, 1, 0x7fffffff, -0x80000000, 0x80008000, below(2 ** 32), below(2 ** 32) >> below(32)][below(8)];
  function Draw() {
    all.forEach((obj, index) => {
      const [word, mask] = fields[below(fields.length)];
      if (below(6)) obj.$[word] = (obj.$[word] & ~mask) | (bits() & mask);
      else obj.$.set(first[index]);
    });
    const far = () => bits() % 500000;
    draw.line(far(), far(), far(), far());
    draw.fillTriangle(far(), far(), far(), far(), far(), far(), "#00f2");
    draw.circle(far(), far(), far());
    draw.rect(far(), far(), far(), far(), "#f008");
    draw.image("ship", below(240), below(240), { frame: far(), rotation: bits(), scaleX: (bits() % 25600) / 100 });
    draw.text(String.fromCharCode(bits(), bits(), bits()), far(), far(), "red", { width: below(9), scale: 16 });
    getObjectAt(below(240), below(240));
  }`;

async function hashesOnBothHosts(files, frames) {
  const run = await play(files, { seed: 5 });
  for (let frame = 0; frame < frames; frame++) run.step().game.addToHash(run.game.render(), run.game.mix());
  const plan = {
    cart: run.cart,
    seed: 5,
    frames,
    hash: true,
    inputAt: () => new InputState(),
    wantsPixels: () => false,
  };
  return [(await runOnSimulator(plan)).hash, run.game.hash];
}

describeWithPrograms("cmake", "cc")("on the simulator", () => {
  test("garbage in the object table and extreme draw calls stay in bounds, and draw the same as on the desktop", async () => {
    const [simulated, reference] = await hashesOnBothHosts({ ...gallery(), "main.js": SCRIBBLER }, 150);
    expect(simulated).toBe(reference);
  }, 180_000);
});

describe("a cart is refused if", () => {
  let sound;
  beforeAll(async () => {
    const files = gallery();
    Object.assign(files["cart.yaml"].assets, BARS.assets, { strip: { file: "ship.png", frameWidth: 6 } });
    sound = (await play({ ...files, ...BARS.files })).cart;
  });

  test.each([
    ["an image is wider than its pixels", (cart) => cart.images[0], { width: 17 }],
    ["an image is higher than its pixels", (cart) => cart.images[0], { height: 8 }],
    ["an image has no height", (cart) => cart.images[0], { height: 0 }],
    ["an image's depth is not one of the four", (cart) => cart.images[0], { depth: 3 }],
    ["a palette lies outside the table", (cart) => cart.images[1], { paletteStart: 4000 }],
    ["an animation's step takes no time", (cart) => cart.images[1].animations[0].steps[0], { duration: 0 }],
    ["a glyph lies past its font's bits", (cart) => cart.fonts[0].glyphs[1], { height: 200 }],
    ["a glyph lies before its font's bits", (cart) => cart.fonts[0].glyphs[1], { start: -8 }],
    ["its limit of draw calls is negative", (cart) => cart.limits, { drawCalls: -1 }],
  ])("%s", async (_, recordOf, change) => {
    const bytes = sound.slice();
    Object.assign(recordOf(readCart(bytes)), change);
    await expect(loadGame(sealCart(bytes))).rejects.toThrow("damaged");
  });
});

// The simulator checks every access of the kernel, and so stands in for a device, which checks none.

import { TileMap } from "../../runtime/abi/topics/map.ts";
import { readCart } from "../../runtime/cart/cart-file.ts";
import { sealCart } from "../../runtime/cart/write-cart.ts";
import { InputState } from "../../runtime/input.ts";
import { UserError } from "../../runtime/user-error.ts";
import { runOnSimulator } from "../../tools/sim/sim-host.ts";
import { paint, pngOf } from "../import/support.js";
import { oneScene, play } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { cellsOf, mapOf, ORIENTATIONS, SHEET, tileLayer } from "./lattice-fixtures.js";
import { LEGEND } from "./support.js";

const SCRIPT = `function Start(obj) {
  camera.shake(5, 0.3);
  fadeIn(0.2, "navy");
  obj.fuel = 0;
  tween(obj, { x: 150, y: -30, rotation: 90, color: "orange", fuel: 1 }, 0.2, { easing: "easeInOutElastic", yoyo: true, repeat: true });
  emitParticles({ from: obj, rate: 300, gravity: 90, drag: 2, size: [1, 5], fade: true, color: ["red", "white"] });
  emitParticles({ from: obj, count: 9, image: "art" });
}
function Update(obj) {
  setTile(time.frame % 6, 0, time.frame % 4 ? "a" : null);
  tileAt(obj.x, obj.y);
}`;

const FILES = oneScene(
  {
    camera: { follow: "it", smoothing: 0.1, deadZone: 9, bounds: "none" },
    map: {
      tileSize: 8,
      legend: { ...LEGEND, a: { image: "art", animation: "glow", flipX: true } },
      layers: [
        { image: "art", repeatX: true, repeatY: true, parallax: 0.3, opacity: 0.5 },
        { rows: ["..a.-.", "^/####"] },
      ],
    },
    objects: { it: { w: 8, h: 8, collision: false, script: "it.js" } },
  },
  { "it.js": SCRIPT, "art.png": pngOf(paint(22, 13, (x, y) => [x * 11, y * 19, 90, (x + y) % 5 ? 255 : 0])) },
  {
    screen: { width: 61, height: 47 },
    assets: { art: { file: "art.png", frameWidth: 11, animations: { glow: { frames: [0, 1], fps: 20 } } } },
  },
);

const SOLID = { properties: [{ name: "solid", type: "bool", value: true }] };
const latticeCart = (settings) =>
  oneScene(
    {
      map: "m.json",
      camera: { follow: "it", bounds: "none" },
      objects: { it: { x: 50, y: -9, w: 4, h: 4, script: "it.js" } },
    },
    {
      "m.json": mapOf(settings, [
        tileLayer(
          cellsOf((index) => index % 3),
          SOLID,
        ),
      ]),
      "sheet.png": SHEET,
      "it.js":
        "function Update(o) { const t = tileAt(o.x, o.y + 6); if (t && time.frame % 20 === 1) setTile(t.col, t.row, null); }",
    },
    { screen: { width: 61, height: 47 } },
  );

const onSimulator = (cart, frames) =>
  runOnSimulator({
    cart,
    frames,
    hash: true,
    inputAt: () => new InputState(),
    wantsPixels: () => false,
    onPixels() {},
  });

/** Where the map's records lie, which the builder puts in one run. */
function mapBytes(cart) {
  const [map] = readCart(cart).maps;
  const { cells } = map.layers.at(-1);
  return [map.$at, cells.byteOffset - cart.byteOffset + cells.length];
}

describeWithPrograms("cmake", "cc")("on the simulator", () => {
  test.each([
    ["maps and effects", FILES],
    ["isometric maps", latticeCart(ORIENTATIONS[0])],
    ["hexagonal maps", latticeCart(ORIENTATIONS[2])],
  ])(
    "%s give the desktop's hash",
    async (_, files) => {
      const run = await play(files);
      for (let frame = 0; frame < 90; frame++) run.step().game.addToHash(run.game.render(), run.game.mix());
      expect((await onSimulator(run.cart, 90)).hash).toBe(run.game.hash);
    },
    180_000,
  );

  test.each([
    ["a map", FILES],
    ["an isometric map", latticeCart(ORIENTATIONS[0])],
  ])(
    "%s with a word changed is refused or plays, within its own memory",
    async (_, files) => {
      const { cart } = await play(files);
      const [start, end] = mapBytes(cart);
      expect(end - start).toBeGreaterThan(TileMap.size);
      const words = [-1, 0x7fffffff, 0x10001, 0, 0x80000000, 300];
      const thorough = Boolean(process.env.FUZZ_SECONDS);
      const outcomes = new Set();
      for (let at = start; at < end; at += thorough ? 4 : 20) {
        for (const word of thorough ? words : [words[at % 3]]) {
          const changed = cart.slice();
          new DataView(changed.buffer).setInt32(at, word, true);
          const outcome = await onSimulator(sealCart(changed), 3).catch((error) => error);
          if (outcome instanceof Error)
            expect([at, word, outcome.message]).toEqual([at, word, expect.not.stringMatching(/crashed|time limit/)]);
          outcomes.add(outcome instanceof UserError ? "refused" : "played");
        }
      }
      expect(outcomes).toEqual(new Set(["refused", "played"]));
    },
    600_000,
  );
});

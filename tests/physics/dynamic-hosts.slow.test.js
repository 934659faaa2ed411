// The scenes of dynamic.slow.test.js give one hash on the canvas, on the firmware's core and in a browser.
import { runHeadless } from "../../runtime/hosts/canvas/headless.ts";
import { InputState } from "../../runtime/input.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { runOnSimulator } from "../../tools/sim/sim-host.ts";
import { describeWithChromium, hashInBrowser } from "../support/browser.js";
import { folderWith } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import {
  bridge,
  discOnSlope,
  dominoes,
  drum,
  heavyOnLight,
  pendulum,
  pyramid,
  randomRoom,
  scrapyard,
  struck,
} from "./dynamic-scenes.js";

const SCENES = {
  disc: discOnSlope(0.6),
  pendulum: pendulum(60),
  impulse: struck(),
  pyramid: pyramid(20),
  "heavy on light": heavyOnLight(),
  dominoes: dominoes(),
  bridge: bridge(),
  drum: drum(200),
  scrapyard: scrapyard(),
  room: randomRoom(1),
  "far and fast room": randomRoom(2, 400_000, 20_000),
};

const frames = 150;
const hashOn = async (host, cart) =>
  (await host({ cart, frames, hash: true, inputAt: () => new InputState(), wantsPixels: () => false, onLog() {} }))
    .hash;

function defineTests(hashOf) {
  test.each(Object.keys(SCENES))(
    "gives the canvas host's hash for the %s",
    async (name) => {
      const cart = await buildCart(folderWith(SCENES[name]));
      const hash = await hashOn(runHeadless, cart);
      expect(hash).toBeTruthy();
      expect(await hashOf(cart)).toBe(hash);
    },
    300_000,
  );
}

describeWithPrograms("cmake", "cc")("the simulator", () => defineTests((cart) => hashOn(runOnSimulator, cart)));
describeWithChromium()("a browser", () => defineTests((cart) => hashInBrowser(cart, { frames })));

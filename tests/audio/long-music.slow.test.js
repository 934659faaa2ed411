// Three minutes of MP3, as music on a board with 4 MB of flash.
import { join } from "node:path";
import { workshop } from "../import/programs.js";
import { describeWithChromium, hashInBrowser } from "../support/browser.js";
import { cartwheel, oneScene } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { peak, RATE } from "./listen.js";

const WAV_HEADER = 44;

describeWithPrograms(
  "sox",
  "lame",
  "cmake",
  "cc",
)("a three-minute MP3", () => {
  const frames = 181 * 60;
  let [shop, cart, run, desktop] = [];

  beforeAll(() => {
    const manifest = { assets: { song: "song.mp3" }, screen: { width: 16, height: 16 } };
    shop = workshop(oneScene({ music: "song" }, {}, manifest));
    shop.run("sox -r 22050 -n -b 16 -t wav - synth 180 sine 200-900 vol 0.5 | lame --quiet -f - song.mp3");
    cart = join(shop.folder, "song.cart");
    cartwheel(["build", shop.folder, "-o", cart]);
    run = ["run", cart, "--headless", "--frames", `${frames}`, "--hash", "--board", "cyd"];
    desktop = cartwheel([...run, "--wav", join(shop.folder, "heard.wav")]);
  }, 300_000);

  test("fits cyd, and plays to its end and round again", () => {
    expect(cartwheel(["check", cart, "--board", "cyd", "--frames", "2"])).toMatchObject({ status: 0 });
    expect(desktop).toMatchObject({ status: 0, stdout: expect.stringMatching(/hash [0-9a-f]{16}\n$/) });
    const heard = new Int16Array(Uint8Array.from(shop.read("heard.wav").subarray(WAV_HEADER)).buffer);
    for (const second of [0, 90, 179, 180]) {
      expect(peak(heard.subarray(second * RATE, second * RATE + 2000)) / 16_384).toBeCloseTo(1, 0.7);
    }
  }, 60_000);

  test("has the same hash on the simulator", () => {
    expect(cartwheel([...run, "--host", "sim"])).toMatchObject({ status: 0, stdout: desktop.stdout });
  }, 300_000);

  describeWithChromium()("in a browser", () => {
    test("has the same hash", async () => {
      expect(desktop.stdout).toContain(`hash ${await hashInBrowser(shop.read("song.cart"), { frames })}`);
    }, 300_000);
  });
});

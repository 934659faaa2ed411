import { jest } from "@jest/globals";
import { bytesForSprites } from "../bench/display.ts";
import { RV32_PROGRAMS } from "../bench/qemu.ts";
import { countOnRv32 } from "../bench/rv32.ts";
import { oneScene, play } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";

jest.setTimeout(180_000);

function boxes(count) {
  const box = (n) => ({
    ...{
      x: 10 + (n % 8) * 28,
      y: 10 + (n >> 3) * 28,
      w: 8,
      h: 8,
      vx: ((n * 37) % 200) - 100,
      vy: ((n * 53) % 200) - 100,
    },
    ...{ body: "rigid", restitution: 1, shape: n % 3 ? "box" : "circle", color: n % 2 ? "red" : "#40c0ff" },
  });
  const objects = Object.fromEntries(Array.from({ length: count }, (_, n) => [`box${n}`, box(n)]));
  return oneScene({ bounds: "screen", objects: { ...objects, label: { text: "Hello", x: 4, y: 4 } } });
}

describeWithPrograms(...RV32_PROGRAMS)("on rv32", () => {
  test("the kernel reaches the same objects, pixels and samples as in WebAssembly", async () => {
    const { cart, game } = await play(boxes(24), { seed: 7 });
    while (game.frame < 60) {
      game.step();
      game.addToHash(game.render(), game.mix());
    }
    expect(game.object("box1").x).not.toBe(38);
    expect(countOnRv32(cart, { frames: 60, seed: 7 }).hash).toBe(game.hash);
  });

  test("counts repeat exactly, and grow with the work", async () => {
    const [few, many] = [(await play(boxes(4))).cart, (await play(boxes(32))).cart];
    const counts = countOnRv32(few, { frames: 5 });
    expect(countOnRv32(few, { frames: 5 })).toEqual(counts);
    const more = countOnRv32(many, { frames: 5 });
    for (const part of ["step", "render", "bytesSent"]) expect(more[part]).toBeGreaterThan(counts[part]);
    expect(countOnRv32(few, { frames: 5, output: false })).toMatchObject({ render: 0, mix: 0, bytesSent: 0 });
  });

  test("calls stand in for a script, and a wrong one is an error", async () => {
    const { cart } = await play(boxes(1));
    const tone = [["beginTone"], ["toneOption", "wave", "saw"], ["toneOption", "duration", 0.5], ["playTone"]];
    const silent = countOnRv32(cart, { frames: 3 });
    expect(countOnRv32(cart, { frames: 3, calls: tone }).mix).toBeGreaterThan(silent.mix);
    expect(() => countOnRv32(cart, { frames: 3, calls: [["loadScene", "gone"]] })).toThrow('no scene named "gone"');
  });

  test("the display's workloads run", () => {
    const { ours, baseline } = bytesForSprites();
    expect(baseline).toBe(240 * 240 * 2);
    expect(ours).toBeGreaterThan(8 * 16 * 16 * 2);
  });
});

// What must hold in any scene, tried on seeded random ones.
import fc from "fast-check";
import { runHeadless } from "../../runtime/hosts/canvas/headless.ts";
import { InputState } from "../../runtime/input.ts";
import { runOnSimulator } from "../../tools/sim/sim-host.ts";
import { play } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { busyRooms, depthOf, energyOf, faultsIn, passiveRooms, playRoom, TOLERANCE } from "./rooms.js";
import { boxes } from "./workloads.js";

/** PHYSICS_RUNS=500 searches further. */
const RUNS = {
  numRuns: Number(process.env.PHYSICS_RUNS ?? 12),
  seed: Number(process.env.PHYSICS_SEED ?? 1),
  endOnFailure: true,
};
const TIMEOUT = 10_000 * RUNS.numRuns;

test(
  "nothing ends up inside or beyond a solid",
  () =>
    fc.assert(
      fc.asyncProperty(busyRooms, async (room) => {
        const run = await playRoom(room, false);
        for (let frame = 0; frame < 300; frame += 15) expect(faultsIn(run.step(15), room)).toEqual([]);
      }),
      RUNS,
    ),
  TIMEOUT,
);

test(
  "a passive scene gains no energy",
  () =>
    fc.assert(
      fc.asyncProperty(passiveRooms, async (room) => {
        const run = await playRoom(room, true);
        const start = energyOf(run.step(), room.gravity);
        let least = start;
        for (let frame = 0; frame < 400; frame += 20) {
          const energy = energyOf(run.step(20), room.gravity);
          expect(energy - least).toBeLessThanOrEqual(start * 0.002);
          least = Math.min(least, energy);
        }
      }),
      RUNS,
    ),
  TIMEOUT,
);

test.each([
  [256, 240],
  [700, 500],
])("%d of the benchmark's boxes in %d px keep their energy, and stay apart", async (count, side) => {
  const run = (await play(boxes(count, side))).step();
  const start = energyOf(run, 0);
  expect(energyOf(run.step(600), 0) / start).toBeCloseTo(1, 4);
  const all = run.game.objects().filter((object) => !object.static);
  expect(all.flatMap((a, n) => all.slice(n + 1).filter((b) => depthOf(a, b) > TOLERANCE))).toEqual([]);
});

describeWithPrograms("cmake", "cc")("the simulator", () => {
  const hashOn = async (host, cart) =>
    (
      await host({
        cart,
        frames: 120,
        hash: true,
        inputAt: () => new InputState(),
        wantsPixels: () => false,
        onPixels() {},
      })
    ).hash;

  test(
    "gives the same hash as the canvas host",
    () =>
      fc.assert(
        fc.asyncProperty(busyRooms, async (room) => {
          const { cart } = await playRoom(room, false);
          expect(await hashOn(runOnSimulator, cart)).toBe(await hashOn(runHeadless, cart));
        }),
        { ...RUNS, numRuns: RUNS.numRuns >> 2 },
      ),
    300_000 + TIMEOUT,
  );
});

import { cartwheel } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { HASHES, replayCommand } from "./samples.js";

describeWithPrograms("cmake", "cc")("on the simulator", () => {
  test.each(HASHES)(
    "version 1 of the %s cart plays its replay",
    (name, hash) => {
      expect(cartwheel(replayCommand(name, "sim"))).toMatchObject({
        status: 0,
        stdout: expect.stringContaining(`hash ${hash}`),
      });
    },
    600_000,
  );
});

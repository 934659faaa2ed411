import { cartwheel } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { HASHES, replayCommand } from "./samples.js";

describeWithPrograms("cmake", "cc")("on the simulator", () => {
  test.each(HASHES)(
    "version %i of the %s cart plays its replay",
    (version, name, hash) => {
      expect(cartwheel(replayCommand(version, name, "sim"))).toMatchObject({
        status: 0,
        stdout: expect.stringContaining(`hash ${hash}`),
      });
    },
    600_000,
  );
});

// The simulator traps any use of a table's old address.
import { cartwheel, folderWith } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { busy } from "./busy-cart.js";

describeWithPrograms("cmake", "cc")("on the simulator", () => {
  test("tables grow to the same logs and hash as on the desktop", () => {
    const run = (host) =>
      cartwheel(["run", folderWith(busy()), ..."--headless --frames 200 --hash --seed 1 --host".split(" "), host]);
    const { stdout } = run("canvas");
    expect(stdout).toMatch(/box 198.*hash/s);
    expect(run("sim")).toMatchObject({ status: 0, stdout });
  }, 600_000);
});

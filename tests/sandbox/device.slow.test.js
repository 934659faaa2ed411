import { buildCart } from "../../tools/build/build-cart.ts";
import { LogKind } from "../../tools/link/protocol.ts";
import { sendCart } from "../../tools/link/send-cart.ts";
import { until, useSimulators } from "../link/support.js";
import { folderWith, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { RUNAWAYS } from "./runaways.js";

describeWithPrograms("cmake", "cc")("on the simulated device", () => {
  const start = useSimulators();

  test.each(RUNAWAYS)(
    "after $name the cause is logged, the launcher comes back, and the next cart runs",
    async ({ script, manifest, cause }) => {
      const device = await (await start({ board: "t-deck", scriptHeap: 8 << 20 })).connect();
      const launch = async (files) => {
        await sendCart(device, "test", await buildCart(folderWith(files)));
        await device.start("test");
      };
      const runs = (name) => until(() => device.info().then(({ cart, frame }) => cart === name && frame > 1));

      await launch(oneScript(script, {}, manifest));
      const error = await until(async () => (await device.readLog()).lines.find(({ kind }) => kind === LogKind.error));
      expect(error.text).toMatch(cause);
      await runs("");
      await launch(oneScript("function Update() {}"));
      await runs("test");
    },
  );
});

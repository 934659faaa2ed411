import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../runtime/package-root.ts";
import { LOCK_FILE, lockView } from "../../toolchain/views/lock-view.ts";
import { cartwheel, folderWith, oneScript } from "../support/carts.js";
import { abiNumbers } from "./abi-numbers.js";
import { frozen, HASHES, replayCommand } from "./samples.js";

test.each(HASHES)("version %i of the %s cart plays its replay", (version, name, hash) => {
  expect(cartwheel(replayCommand(version, name))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`hash ${hash}`),
  });
});

test("version 1 of saved data opens whole", () => {
  const saves = folderWith();
  copyFileSync(frozen("test.save.json"), join(saves, "test.save.json"));
  const cart = folderWith(oneScript('function Start() { Log(JSON.stringify([load("best"), load("hero")])) }'));
  expect(cartwheel(["run", cart, "--headless", "--frames", "1", "--saves", saves]).stdout).toBe(
    '[120.5,{"name":"Zoë ♥","keys":[1,true,null]}]\n',
  );
});

test.each([1, 2])("the ABI keeps every number and layout that carts of version %i hold", (version) => {
  const released = JSON.parse(readFileSync(frozen("abi.json", version), "utf8"));
  delete released.constants.CART_VERSION;
  expect(abiNumbers()).toMatchObject(released);
});

test("the lock file holds every number of the ABI, as `npm run build` leaves it", () => {
  const source = readFileSync(packagePath(LOCK_FILE), "utf8");
  expect(lockView(source)).toBe(source);
});

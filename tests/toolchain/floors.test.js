import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { packagePath } from "../../runtime/package-root.ts";
import floors from "../../toolchain/floors/floors.cjs";
import { folderWith } from "../support/carts.js";

const isForbidden = (file, imported) =>
  floors.floorRules.some(({ from, to }) => new RegExp(from).test(file) && new RegExp(to).test(imported));

test.each([
  ["tools/cli/main.ts", "tools/support/output.ts", false],
  ["tools/build/a.ts", "tools/build/b.ts", false],
  ["tools/support/output.ts", "tools/cli/main.ts", true],
  ["tools/boards/board.ts", "tools/link/device.ts", true],
  ["tools/cli/main.ts", "tools/unlisted/a.ts", true],
  ["runtime/cart/check-cart.ts", "runtime/game.ts", false],
  ["runtime/cart/sizes.ts", "runtime/game.ts", true],
  ["runtime/game.ts", "runtime/cart/check-cart.ts", true],
  ["runtime/kernel/base/text.ts", "runtime/kernel-instance.ts", true],
])("%s importing %s is forbidden: %s", (file, imported, expected) => {
  expect(isForbidden(file, imported)).toBe(expected);
});

test("every name on a floor is a folder or a file", () => {
  const paths = Object.entries(floors.FLOORS).flatMap(([root, names]) =>
    names.flatMap((floor) => floor.split(" ")).map((name) => packagePath(root, name)),
  );
  const isFile = (path) => readdirSync(dirname(path)).some((name) => name.startsWith(`${basename(path)}.`));
  expect(paths.filter((path) => !existsSync(path) && !isFile(path))).toEqual([]);
});

test("the check of the firmware finds an upward include, and a circle through a source file", () => {
  const folder = folderWith({
    "firmware/core/store/store.c": '#include "store.h"\n#include "../link/a.h"',
    "firmware/core/store/store.h": "",
    "firmware/core/link/a.c": '#include "link/b.h"\n#include "quickjs.h"',
    "firmware/core/link/a.h": "",
    "firmware/core/link/b.h": '#include "a.h"',
  });
  const command = ["toolchain/run.js", "toolchain/floors/check-includes.ts", folder];
  const { status, stderr } = spawnSync(process.execPath, command, { cwd: packagePath(), encoding: "utf8" });
  expect([status, ...stderr.replaceAll("firmware/core/", "").trim().split("\n")]).toEqual([
    1,
    "store/store.c includes link/a.h, but store imports only the floors below it.",
    "These include each other in a circle: link/a → link/b → link/a.",
  ]);
});

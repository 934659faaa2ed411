import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { packagePath } from "../../runtime/package-root.ts";
import { describeWithPrograms } from "../support/needs.js";

const sources = [
  "tests/firmware/store_check.c",
  "firmware/ports/sim/nor_flash.c",
  ...["crc32", "store/directory", "store/space", "store/store"].map((name) => `firmware/core/${name}.c`),
];

describeWithPrograms("gcc")("the flash store", () => {
  let folder;
  const check = (...args) => execFileSync(join(folder, "check"), args, { encoding: "utf8" });

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "store-"));
    const options = ["-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-Ifirmware/core"];
    execFileSync("gcc", [...options, ...sources, "-o", join(folder, "check")], { cwd: packagePath() });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test.each([
    ["an upload, a replacement, a removal and a save", "cuts", 1000],
    ["moving carts to make room", "cuts-moving", 1000],
    ["the first write to flash full of other data", "cuts-first", 20],
  ])("keeps the old or the new data through a power cut at every operation of %s", (_, scenario, cuts) => {
    expect(Number(check(scenario))).toBeGreaterThan(cuts);
  });

  test("spreads the wear of 10,000 saves", () => expect(Number(check("wear"))).toBeLessThanOrEqual(43));

  test("still saves when carts fill it", () => expect(Number(check("full"))).toBe((128 - 40) * 1024));

  test("gives up only the oldest saves of removed carts", () => expect(Number(check("orphans"))).toBe(47));

  test("leaves a newer format untouched", () => expect(check("newer")).toBe("0\n"));

  test("opens an image of version 1", () => {
    const image = join(folder, "image");
    writeFileSync(image, gunzipSync(readFileSync(packagePath("tests/firmware/frozen/store-v1.bin.gz"))));
    expect(check("list", image)).toBe("cart hop 5000\nsave hop 89\nsave gone 12\ncart maze 700\n");
  });
});

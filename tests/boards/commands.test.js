import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { boardNames } from "../../tools/boards/listed.ts";
import { cartwheel, folderWith } from "../support/carts.js";

/** Runs a command in a new folder, where `idf.py` is missing, or is a stand-in of that version that runs `build`. */
function withIdf(args, version, build = 'echo "$IDF_TARGET $*" > "$5"') {
  const script = `#!/bin/sh\nif [ "$1" = --version ]; then echo "ESP-IDF ${version}"; else echo Compiling; ${build}; fi\n`;
  const cwd = folderWith(version ? { "bin/idf.py": script } : { "small.bin": "text" });
  if (version) chmodSync(join(cwd, "bin/idf.py"), 0o755);
  return { cwd, ...cartwheel(args, { cwd, env: { PATH: join(cwd, "bin") } }) };
}

const BUILD = ["firmware", "build", "--board", "cardputer"];

test("boards lists every board", () => {
  const lines = cartwheel(["boards"]).stdout.trim().split("\n");
  expect(lines.slice(1).map((line) => line.split(" ")[0])).toEqual(boardNames());
  expect(lines.find((line) => line.startsWith("cyd"))).toMatch(/ESP32 +320x240 +204 KB +2 MB +Boot$/);
});

test("firmware build runs idf.py for the board's chip, and prints only the image's path", () => {
  const { cwd, status, stdout, stderr } = withIdf(BUILD, "v6.0.2");
  const image = join(cwd, "cartwheel-firmware/cardputer/cartwheel-cardputer.bin");
  expect([status, stdout, stderr]).toEqual([0, `${image}\n`, "Compiling\n"]);
  expect(readFileSync(image, "utf8")).toBe(`esp32s3 reconfigure build merge-bin --output ${image}\n`);
});

test.each([
  ["no ESP-IDF", [BUILD], /idf.py was not found. Install ESP-IDF 5.5 or later.*export/],
  ["an old ESP-IDF", [BUILD, "v5.4.1"], /ESP-IDF v5.4 is too old/],
  ["a failed build", [BUILD, "v5.5-dirty", "exit 2"], /did not build/],
  [
    "a file that is no image",
    [["firmware", "flash", "--board", "cyd", "--image", "small.bin"]],
    /not a firmware image/,
  ],
  ["a missing image", [["firmware", "flash", "--board", "cyd", "--image", "gone.bin"]], /gone.bin cannot be read/],
])("%s is reported", (_, setup, message) => {
  expect(withIdf(...setup)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
});

test("firmware flash names a port that is not there", () => {
  const image = Buffer.alloc(0x10100).fill(0xe9, 0x10000, 0x10001);
  const cwd = folderWith({ "a.bin": image });
  const { status, stderr } = cartwheel(
    ["firmware", "flash", "--board", "cyd", "--image", "a.bin", "--port", join(cwd, "tty")],
    { cwd },
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/There is no port .*tty/)]);
});

test("a misspelt setting of a board gets a warning at its line", () => {
  const board = join(folderWith({ "mine.yaml": "inherit: cyd\ndisplay: { invret: true }" }), "mine.yaml");
  expect(withIdf(["firmware", "build", "--board", board]).stderr).toMatch(
    /mine.yaml:2:12: warning: .*Did you mean "invert"/,
  );
});

test("building without a board is wrong usage", () => {
  expect(cartwheel(["firmware", "build"]).status).toBe(2);
});

import { execFileSync } from "node:child_process";
import { closeSync, constants, existsSync, openSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { packagePath } from "../../runtime/package-root.ts";
import { cartwheel, folderWith, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";

const BASICS = packagePath("scripts-examples/basics");
const headless = (cart, frames, ...more) => cartwheel(["run", cart, "--headless", "--frames", `${frames}`, ...more]);

test("logs go to stdout, one line a call and with no control sequence, and the hash comes last", () => {
  const folder = folderWith(
    oneScript("function Start() { Log('a\\nb', 1, [2]); console.log('\\x1b[2J'); keys.Spcae }"),
  );
  expect(headless(folder, 1, "--hash")).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^a\\nb 1 \[2\]\n\\x1b\[2J\nhash [0-9a-f]{16}\n$/),
    stderr: expect.stringMatching(/^it\.js:1:\d+: warning: "Spcae" .*"Space"\?\n$/),
  });
});

test("the seed is 0 unless it is given", () => {
  const folder = folderWith(oneScript("function Start() { Log(Math.random()) }"));
  const [none, zero, one] = [[], ["--seed", "0"], ["--seed", "1"]].map((seed) => headless(folder, 1, ...seed).stdout);
  expect([none === zero, none === one]).toEqual([true, false]);
});

test("a built cart plays as its folder does, and its errors still name the source", () => {
  const folder = folderWith(
    oneScript("function Update(o) {\n  o.x++;\n  if (time.frame > 3) o.nothing();\n}", { x: 0 }),
  );
  const file = join(folder, "out", "a.cart");
  expect(cartwheel(["build", join(folder, "cart.yaml"), "-o", file]).status).toBe(0);
  expect(headless(file, 3, "--hash")).toEqual(headless(folder, 3, "--hash"));
  expect(headless(file, 9)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^it\.js:3:25: TypeError: .*\n {4}3 \| .*\n.*\n {2}in Update of "it", frame 4\n$/),
  });
});

test("a run leaves a screenshot, a GIF and its sound", () => {
  const [png, gif, wav] = ["a.png", "a.gif", "a.wav"].map((name) => join(folderWith(), name));
  expect(
    headless(BASICS, 60, "--press", "ArrowRight@1-30", "--screenshot", png, "--gif", gif, "--wav", wav).status,
  ).toBe(0);
  const { data } = PNG.sync.read(readFileSync(png));
  const redAt = (x) => data[(190 * 240 + x) * 4];
  expect([89, 90, 105, 106].map(redAt)).toEqual([24, 255, 255, 24]);
  const delays = [
    ...readFileSync(gif)
      .toString("latin1")
      .matchAll(/!\xf9[^\0]\0(.)\0\0\0,/gs),
  ].map(([, delay]) => delay.charCodeAt(0));
  expect([delays.length, delays.reduce((sum, delay) => sum + delay)]).toEqual([30, 100]);
  expect(readFileSync(wav)).toHaveLength(44 + 22050 * 2);
});

test("saves last between runs only with --saves, and a replay brings its own", () => {
  const folder = folderWith(
    oneScript(
      "function Update() { if (justPressed('Space')) save('n', load('n', 0) + 1); if (time.frame === 5) Log(load('n'), Math.random() < 2) }",
    ),
  );
  const saves = ["--press", "Space@1,Space@3", "--saves", join(folder, "saves")];
  const replay = join(folder, "a.replay");
  expect(headless(folder, 5, ...saves).stdout).toBe("2 true\n");
  const recorded = headless(folder, 5, ...saves, "--seed", "7", "--hash", "--record", replay);
  expect(recorded.stdout).toMatch(/^4 true\n/);
  expect(cartwheel(["run", folder, "--headless", "--replay", replay, "--hash", ...saves.slice(2)])).toEqual(recorded);
  expect(headless(folder, 5, ...saves.slice(2)).stdout).toBe("4 true\n");
  expect(headless(folder, 5).stdout).toBe("undefined true\n");
});

test("a damaged save is reported and left alone", () => {
  const folder = folderWith({ ...oneScript("function Start() { save('a', 1) }"), "test.save.json": "{ oops" });
  expect(headless(folder, 1, "--saves", folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("damaged"),
  });
  expect(readFileSync(join(folder, "test.save.json"), "utf8")).toBe("{ oops");
});

test.each([
  [["run"]],
  [["fly"]],
  [["run", BASICS, "--headless"]],
  [["run", BASICS, "--headless", "--frames", "many"]],
  [["run", BASICS, "--headless", "--frames", "1", "--press", "Space"]],
  [["run", BASICS, "--headless", "--frames", "1", "--press", "Spcae@1"]],
  [["run", BASICS, "--headless", "--frames", "1", "--host", "moon"]],
  [["new", "x", "--template", "none"]],
])("%j is wrong usage", (args) => {
  expect(cartwheel(args)).toEqual({ status: 2, stdout: "", stderr: expect.not.stringMatching(/^$|\n\s+at /) });
});

test("a missing or damaged file gets one sentence", () => {
  const folder = folderWith({ "text.cart": "hello", "empty/notes.txt": "" });
  const good = join(folder, "good.cart");
  cartwheel(["build", BASICS, "-o", good]);
  const bytes = readFileSync(good);
  writeFileSync(join(folder, "short.cart"), bytes.subarray(0, 900));
  writeFileSync(
    join(folder, "flipped.cart"),
    bytes.map((byte, at) => byte ^ (at === 900)),
  );
  writeFileSync(
    join(folder, "newer.cart"),
    bytes.map((byte, at) => (at === 4 ? 99 : byte)),
  );
  const causes = {
    "none.cart": "no such file",
    "text.cart": "not a Cartwheel cart",
    "short.cart": "cut short",
    "flipped.cart": "damaged",
    "newer.cart": "newer",
    empty: "no cart.yaml",
  };
  for (const [name, cause] of Object.entries(causes)) {
    expect(cartwheel(["info", name], { cwd: folder })).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(new RegExp(`^.*${cause}.*\n$`)),
    });
  }
  expect(cartwheel(["build", BASICS, "-o", join(good, "x")])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*cannot be written.*\n$/),
  });
});

test.each([
  ["build", ".", "-o", "cart.yaml"],
  ["export", "cart.yaml", "-o", "./it.js"],
  ["run", ".", "--headless", "--frames", "1", "--screenshot", "it.js"],
])("%s does not write over one of the cart's own files", (...args) => {
  const cwd = folderWith(oneScript("// mine"));
  const before = readFileSync(join(cwd, args.at(-1)));
  expect(cartwheel(args, { cwd })).toMatchObject({ status: 1, stderr: expect.stringContaining("would be lost") });
  expect(readFileSync(join(cwd, args.at(-1)))).toEqual(before);
});

describeWithPrograms("mkfifo")("a pipe", () => {
  test("is written to, and not replaced", () => {
    const pipe = join(folderWith(), "pipe");
    execFileSync("mkfifo", [pipe]);
    const reader = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
    expect(cartwheel(["build", BASICS, "-o", pipe]).status).toBe(0);
    expect([readFileSync(reader).toString("latin1", 0, 4), statSync(pipe).isFIFO()]).toEqual(["CART", true]);
    closeSync(reader);
  });
});

test("info's parts add up to the cart", () => {
  const { stdout } = cartwheel(["info", BASICS]);
  const parts = [...stdout.matchAll(/^ +(\d+) {2}\w/gm)].map(([, size]) => Number(size));
  expect(stdout).toContain(`size     ${parts.reduce((sum, size) => sum + size)} bytes`);
  expect(Number(/(\d+) {2}header and padding/.exec(stdout)[1])).toBeLessThan(400);
});

test("check reports the heap, and fails a cart that fails as it plays", () => {
  expect(cartwheel(["check", BASICS])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/heap: \d+\.\d KB/),
    stderr: "",
  });
  expect(cartwheel(["check", folderWith(oneScript("function Update() { if (keys.Space) null.x }"))]).status).toBe(1);
});

test("new names a cart after its folder, and overwrites nothing", () => {
  const folder = join(folderWith(), "Mein Spiel: Ö");
  expect(cartwheel(["new", folder]).status).toBe(0);
  expect(cartwheel(["info", folder]).stdout).toMatch(/^name +mein-spiel-o\ntitle +Mein Spiel: Ö\n/);
  expect(existsSync(join(folder, ".cartwheel/api.d.ts"))).toBe(true);
  expect(cartwheel(["new", folder])).toMatchObject({ status: 1, stderr: expect.stringContaining("already there") });
});

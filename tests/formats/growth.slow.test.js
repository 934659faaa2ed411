// Builds a copy of Cartwheel whose ABI has grown, as a later release's will have, and swaps carts with it.
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { KernelInstance, kernelImports } from "../../runtime/kernel-instance.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { cartwheel, folderWith, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { frozen, HASHES, replayCommand } from "./samples.js";

const copy = folderWith();
const read = (path) => readFileSync(join(copy, path), "utf8");
const node = (...args) => spawnSync(process.execPath, args, { cwd: copy, encoding: "utf8" });
const build = () => node("toolchain/run.js", "toolchain/build.ts");
const later = (args) => node("bin/cartwheel.js", ...args);

function insert(path, after, text) {
  expect(read(path)).toContain(after);
  writeFileSync(join(copy, path), read(path).replace(after, `$&${text}`));
}

beforeAll(() => {
  for (const path of ["api", "bin", "firmware", "runtime", "toolchain", "tools", "package.json", "tsconfig.json"])
    cpSync(packagePath(path), join(copy, path), { recursive: true });
  symlinkSync(packagePath("node_modules"), join(copy, "node_modules"));
  // Each goes first among its kind, where it would move all the others.
  const physics = "runtime/abi/topics/physics.ts";
  insert(physics, "  properties: {\n", 'wobble: { kind: "number", scale: 10, min: 0, max: 99, default: 7, doc: "" },');
  insert(physics, "  properties: {\n", 'sticky: { kind: "flag", default: true, doc: "" },');
  insert(physics, "  calls: {\n", "wobble: [],");
  insert(physics, "  events: [", '"wobbled",');
  insert(physics, "  scene: {", 'wind: { ...i32, default: 42 }, gusts: list("u8"),');
  insert("runtime/abi/topics/map.ts", 'record("Tile", {', "grip: i32, label: text,");
  insert("runtime/abi/topics/graphics.ts", 'record("Glyph", {', "kerning: i32,");
  insert("runtime/abi/topics/audio.ts", "  cart: {", 'songs: list(record("Song", { name: text })),');
  insert("runtime/abi/topics/core.ts", '  "Layout",\n', '"OnWobble",');
  appendFileSync(
    join(copy, "runtime/kernel/index.ts"),
    "export function probe(): i32 { return cart.scenes(0).wind + cart.scenes(0).gustsCount + cart.songsCount; }",
  );
  expect(build()).toMatchObject({ status: 0, stderr: "" });
}, 600_000);

function builtBy(run, files) {
  const cart = join(folderWith(), "test.cart");
  expect(run(["build", folderWith(files), "-o", cart])).toMatchObject({ status: 0 });
  return cart;
}
const briefly = (cart) => ["run", cart, "--headless", "--frames", "3", "--hash"];

test.each(HASHES)("version %i of the %s cart still plays to its hash", (version, name, hash) => {
  expect(later(replayCommand(version, name))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`hash ${hash}`),
  });
});

test("the lock file gains lines, and loses none", () => {
  const lines = read("runtime/abi/locked.ts").split("\n");
  expect(lines).toEqual(expect.arrayContaining(readFileSync(packagePath("runtime/abi/locked.ts"), "utf8").split("\n")));
  expect(lines).toContainEqual(expect.stringMatching(/^field Scene\.wind .* i32, default 42$/));
});

test("the kernel reads a field that an old cart lacks as its default", () => {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const module = new WebAssembly.Module(readFileSync(join(copy, "dist/kernel.wasm")));
  const kernel = new KernelInstance(
    new WebAssembly.Instance(module, kernelImports(memory)),
    memory,
    (size) => memory.grow(Math.ceil(size / 65_536)) * 65_536,
    readFileSync(join(copy, "dist/rom.bin")),
    readFileSync(frozen("showcase.cart")),
  );
  expect(kernel.exports.probe()).toBe(42);
});

describeWithPrograms("cc")("in C", () => {
  test("a field that an old cart lacks reads as its default", () => {
    const folder = folderWith({
      "main.c": `#include <stdio.h>
        #include "cw_abi.h"
        _Alignas(8) static uint8_t cart[1 << 20];
        int main(void) {
          if (!fread(cart, 1, sizeof cart, stdin)) return 1;
          int wind = cw_scene_wind(cw_cart_scenes(cart, 0), cw_cart_scenes_stride(cart));
          printf("%d %u", wind, (unsigned)cw_cart_songs_count(cart));
        }`,
    });
    spawnSync("cc", ["main.c", "-I", join(copy, "dist/firmware"), "-o", "main"], { cwd: folder });
    const input = readFileSync(frozen("showcase.cart"));
    expect(spawnSync(join(folder, "main"), { input, encoding: "utf8" }).stdout).toBe("42 0");
  });
});

test("a cart that has the new name as a field of its own keeps it", () => {
  const cart = builtBy(cartwheel, oneScript('function Start(it) { Log(it.sticky); it.wobble = "a"; Log(it.wobble) }'));
  expect(later(briefly(cart)).stdout).toBe(cartwheel(briefly(cart)).stdout);
  expect(later(briefly(cart)).stdout).toMatch(/^undefined\na\n/);
});

test("a new cart that uses nothing new plays here, past the fields that are unknown here", () => {
  const cart = join(folderWith(), "test.cart");
  expect(later(["build", packagePath("scripts-examples/platformer"), "-o", cart])).toMatchObject({ status: 0 });
  expect(cartwheel(briefly(cart))).toMatchObject({ status: 0, stdout: later(briefly(cart)).stdout });
});

test("a new property works and is hashed there, and is named here as what is missing", () => {
  const withWobble = (value) =>
    builtBy(
      later,
      oneScript(
        "function Start(it) { const b = spawn({}); Log(it.wobble, b.wobble); b.wobble = 2.5; Log(b.wobble, it.wobble) }",
        { wobble: value },
      ),
    );
  const cart = withWobble(3);
  const [logs, hash] = later(briefly(cart)).stdout.split("hash");
  expect(logs).toBe("3 7\n2.5 3\n");
  expect(later(briefly(withWobble(4))).stdout.split("hash")[1]).not.toBe(hash);
  expect(cartwheel(briefly(cart))).toMatchObject({ status: 1, stderr: expect.stringContaining('needs "wobble"') });
});

test("a new flag reads as true or false", () => {
  const cart = builtBy(later, oneScript("function Start(it) { Log(it.sticky); it.sticky = 0; Log(it.sticky) }"));
  expect(later(briefly(cart)).stdout).toMatch(/^true\nfalse\n/);
});

test("where a merge has given two names one number, the build gives the second another", () => {
  const lock = "runtime/abi/locked.ts";
  const before = read(lock);
  for (const name of ["call wobble", "event wobbled", "field Scene.wind"]) {
    const [line] = before.match(new RegExp(`^${name} .*\n`, "m"));
    insert(lock, line, line.replace(name, `${name}2`).replace(", default 42", ""));
  }
  const physics = "runtime/abi/topics/physics.ts";
  insert(physics, "  calls: {\n", "wobble2: [],");
  insert(physics, "  events: [", '"wobbled2",');
  insert(physics, "  scene: {", "wind2: i32,");
  const script = join(copy, "lock.ts");
  writeFileSync(
    script,
    `import { lockView } from "./toolchain/views/lock-view.ts"; console.log(lockView("LOCKED = \`\`"));`,
  );
  const lines = node("toolchain/run.js", script).stdout.split("\n");
  const numberOf = (name) => lines.find((line) => line.startsWith(`${name} `)).split(" ")[2];
  for (const name of ["call wobble", "event wobbled", "field Scene.wind"]) {
    expect(before).toContain(`${name} ${numberOf(name)}`);
    expect(numberOf(`${name}2`)).not.toBe(numberOf(name));
  }
});

test("the build refuses to move a number", () => {
  insert("runtime/abi/topics/audio.ts", "WAVES = [", '"organ",');
  expect(build()).toMatchObject({ status: 1, stderr: expect.stringContaining('"enum Wave.pulse 0" would become') });
});

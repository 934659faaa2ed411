import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readCart } from "../../runtime/cart/cart-file.ts";
import { sealCart } from "../../runtime/cart/write-cart.ts";
import { until, useSimulators } from "../link/support.js";
import { cartwheel, folderWith, oneScene, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { cartFile, onBothHosts } from "./hosts.js";

const LANGUAGE = `Object Function Array Number Boolean String Symbol BigInt Math Reflect RegExp JSON Proxy Promise Iterator
  Map Set WeakMap WeakSet ArrayBuffer SharedArrayBuffer Atomics DataView Infinity NaN undefined globalThis eval parseInt
  parseFloat isNaN isFinite queueMicrotask decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape`;
const isHarmless = (name) => LANGUAGE.split(/\s+/).includes(name) || /^\$|Error$|^\w+\d\w*Array$/.test(name);

/** Sets the title, clears the screen, rings, returns the carriage, starts a sequence in one byte, and reverses text. */
const CONTROLS = "\x1b]0;t\x07\x1b[2J\r\x9b\u202e";
const SHOWN = "\\x1b]0;t\\x07\\x1b[2J\\x0d\\x9b\\u202e";
const expectInert = (output) => {
  expect(output).toContain(SHOWN);
  expect(output).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
};

const PLACEHOLDER = "n".repeat(40);

/** A cart with a name that the builder would refuse. */
const named = (name, script) =>
  cartFile(oneScript(script, {}, { name: PLACEHOLDER, title: "T" }), (cart) => {
    const bytes = Buffer.from(cart.buffer, cart.byteOffset, cart.length);
    const start = bytes.indexOf(PLACEHOLDER);
    bytes.write(name.padEnd(PLACEHOLDER.length - Buffer.byteLength(name) + name.length, "x"), start);
    expect(readCart(cart).name).toContain(name);
    return sealCart(cart);
  });

const NOISY = `
  const text = ${JSON.stringify(CONTROLS)};
  function Start(obj) { Log(text); isKeyPressed(text); obj.name = text; }
  function Update() { if (time.frame === 2) throw new Error(text); /* ${CONTROLS.replace("\r", "")} */ }`;

onBothHosts("a script", (run) => {
  test("sees nothing but the language and the API", async () => {
    const script = 'function Start() { Log(Object.getOwnPropertyNames(Function("return this")()).join()); }';
    const { stdout } = await run(oneScript(script));
    expect(
      stdout
        .trim()
        .split(",")
        .filter((name) => !isHarmless(name)),
    ).toEqual(["Log"]);
  });

  test("cannot reach a real clock or entropy by hiding their names from the builder", async () => {
    const logOf = async (value) => (await run(oneScript(`function Start() { Log(${value}); }`))).stdout;
    const hidden = await logOf('eval("typeof Date + typeof performance + typeof WeakRef + Math.random()")');
    expect(hidden).toBe("undefined".repeat(3) + (await logOf("Math.random()")));
  });

  test("cannot detach the shared memory, or run code while it is being traced", async () => {
    const script = `function Start() {
      Log(Object.getOwnPropertyNames(ArrayBuffer.prototype).filter((name) => name.startsWith("transfer")));
      Error.prepareStackTrace = () => Log("ran");
      Error.stackTraceLimit = { valueOf: () => Log("ran") };
      try { $memory.resize(0); } catch { Log($memory.byteLength > 0); }
      save("big", "x".repeat(9000));
    }`;
    expect(await run(oneScript(script))).toMatchObject({
      stdout: "[]\ntrue\n",
      stderr: expect.stringMatching(/^it\.js:6:/),
    });
  });

  test("cannot load a module", async () => {
    const module = join(folderWith({ "other.js": "Log('loaded')" }), "other.js");
    const script = `function Start() {
      for (const name of ["std", "os", "qjs:os", "node:fs", ${JSON.stringify(module)}])
        Function("name", "return import(name)")(name).then(() => Log("loaded"), () => Log("refused"));
    }`;
    expect(await run(oneScript(script))).toMatchObject({ status: 0, stdout: "refused\n".repeat(5) });
  });

  test("keeps its saves to itself and in their folder, whatever its cart's name", async () => {
    const root = folderWith();
    const script = 'function Start() { Log(load("k", "none")); save("k", "mine"); }';
    const names = ["a", "A", "../a", "./a", `${root}/`.slice(0, 39), "..\\a", "%61"];
    for (const name of names)
      expect((await run(await named(name, script), "--saves", join(root, "saves"))).stdout).toBe("none\n");
    expect(readdirSync(root)).toEqual(["saves"]);
    expect(readdirSync(join(root, "saves"))).toEqual(names.map(() => expect.stringMatching(/^[\w%-]+\.save\.json$/)));
  });

  test("sends the terminal no control sequence in a log, a warning or an error", async () => {
    const { status, stdout, stderr } = await run(oneScript(NOISY));
    expect(stderr).toMatch(/warning.*Error/s);
    for (const output of [stdout, stderr]) expectInert(output);
    expect(status).toBe(1);
  });
});

test.each(["build", "export"])("a cart's name does not steer where %s writes", async (command) => {
  const root = folderWith({ "here/.keep": "" });
  expect(cartwheel([command, await named("../a", "")], { cwd: join(root, "here") }).status).toBe(0);
  expect(readdirSync(root)).toEqual(["here"]);
  expect(readdirSync(join(root, "here"))).toHaveLength(2);
});

test("info, check and the builder's errors send the terminal no control sequence", async () => {
  const folder = folderWith(oneScene({}, {}, { title: CONTROLS, version: CONTROLS, scenes: { [CONTROLS]: {} } }));
  expectInert(cartwheel(["info", folder]).stdout);
  const renamed = await named(CONTROLS, "");
  for (const command of ["info", "check"]) expectInert(cartwheel([command, renamed]).stdout);
  expectInert(cartwheel(["build", folderWith(oneScene({ inherit: CONTROLS }))]).stderr);
});

describeWithPrograms("cmake", "cc")("a device", () => {
  const start = useSimulators();

  test("takes no name that holds a path or a control sequence, and its log sends the terminal none", async () => {
    const simulator = await start();
    const command = (...words) => cartwheel([...words, "--port", simulator.port]);
    expect(command("upload", await named("../a", ""))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("cannot store"),
    });
    expectInert(command("upload", await named(CONTROLS, "")).stderr);
    command("upload", await cartFile(oneScript(NOISY)));
    await until(() => command("device", "info").stdout.includes("the launcher"));
    const { stdout, stderr } = command("device", "logs", "--no-follow");
    for (const output of [stdout, stderr]) expectInert(output);
    expect(command("device", "ls").stdout).toMatch(/^test +[\d.]+ KB\n$/);
  });
});

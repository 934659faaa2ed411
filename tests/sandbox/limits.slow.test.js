import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { HOST_LIMITS } from "../../runtime/abi/topics/host.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { oneScript, play } from "../support/carts.js";
import { cartFile, onBothHosts } from "./hosts.js";
import { RUNAWAYS } from "./runaways.js";

onBothHosts("a cart", (run) => {
  test.each(RUNAWAYS)("is stopped for $name", async ({ script, manifest, cause, hasLine }) => {
    const { status, stderr } = await run(oneScript(script, {}, manifest), "--hash");
    expect(stderr).toMatch(cause);
    // Time can run out anywhere, also where no line is known.
    if (hasLine && !stderr.includes("time limit")) expect(stderr).toMatch(/^it\.js:2:\d+: .*frame 1\n$/s);
    expect(status).toBe(1);
  });

  test.each([
    ["an async hook's error", "async function Update() {\n  null.x;\n}", /^it\.js:2:\d+: TypeError/],
    ["the earlier of two", 'function Start() { Promise.reject("one"); Promise.reject("two"); }', /exception: one/],
    ["one at the top level", '\nPromise.reject(new Error("mine"));', /^it\.js:2:\d+: Error: mine/],
  ])("reports a rejection: %s", async (_, script, report) => {
    expect(await run(oneScript(script))).toMatchObject({ status: 1, stderr: expect.stringMatching(report) });
  });

  test("may do all that the limits allow", async () => {
    const script = `
      const depth = (n) => n && 1 + depth(n - 1);
      const nested = (n) => n && 1 + [n - 1].map(nested)[0];
      async function Start() {
        Log(depth(50), nested(20), JSON.stringify(JSON.parse("[".repeat(50) + "]".repeat(50))).length);
        for (let i = 0; i < 1024; i++) Timer(9, () => {});
        save("k", "x".repeat(${HOST_LIMITS.MAX_SAVE_BYTES - '{"k":""}'.length}));
        const early = Promise.reject(new Error("handled later in the frame"));
        for (let i = 1; i < ${HOST_LIMITS.MAX_JOBS}; i++) await 0;
        early.catch(({ message }) => Log(message));
      }`;
    const stdout = "50 20 100\nhandled later in the frame\n";
    expect(await run(oneScript(script))).toEqual({ status: 0, stdout, stderr: "" });
  });

  test("may log 1 MB a frame, of which the rest is dropped and counted", async () => {
    const script =
      'function Update() { for (let i = 0; i < 1024; i++) Log("x".repeat(1024)); Log("y".repeat(1 << 20)); }';
    const { status, stdout, stderr } = await run(oneScript(script));
    expect(stdout).toBe(`${"x".repeat(1024)}\n`.repeat(3 * 64));
    expect(stderr).toContain(`${3 * (1025 - 64)} lines were dropped`);
    expect(status).toBe(0);
  });

  test("may write random bytes over every buffer that it can reach", async () => {
    const script = `
      function Update(obj) {
        for (let i = 0; i < 4; i++) spawn({ x: i * 9, body: "rigid" });
        const reached = new Set([globalThis, obj]);
        for (const owner of reached) {
          for (const { value } of Object.values(Object.getOwnPropertyDescriptors(owner)))
            if (value && typeof value === "object") reached.add(ArrayBuffer.isView(value) ? value.buffer : value);
        }
        const buffers = [...reached].filter((value) => value instanceof ArrayBuffer);
        if (time.frame === 1) Log(buffers.length);
        for (const buffer of buffers) {
          const words = new Int32Array(buffer);
          for (let i = 0; i < words.length; i++) words[i] = Math.random() * 2 ** 32;
        }
      }`;
    const cart = await cartFile(oneScript(script));
    for (const seed of ["1", "2", "3"]) {
      const { status, stdout, stderr } = await run(cart, "--frames", "20", "--hash", "--seed", seed);
      expect(stdout).toMatch(/^[1-9]\d*\n/);
      expect(stderr).toMatch(status === 0 ? /^(.*warning: .*\n)*$/ : /frame \d+\n$/);
    }
  });
});

test("the desktop names the line of a loop inside a built-in", async () => {
  const run = await play(oneScript(RUNAWAYS.find(({ name }) => name.endsWith("built-in")).script));
  expect(() => run.step()).toThrow(/^it\.js:2:\d+: the game ran past the time limit/);
});

test("the time that a log waits for its reader is not held against the cart", async () => {
  const cart = await cartFile(oneScript('function Update() { Log("x".repeat(60000)); }'));
  const child = spawn(process.execPath, [packagePath("bin/cartwheel.js"), "run", cart, "--headless", "--frames", "50"]);
  await once(child.stdout, "readable");
  await sleep(HOST_LIMITS.WATCHDOG_MS + 500);
  const [lines, [status]] = await Promise.all([child.stdout.toArray(), once(child, "close")]);
  expect([Buffer.concat(lines).length, status]).toEqual([50 * 60_001, 0]);
});

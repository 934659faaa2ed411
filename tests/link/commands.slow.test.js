import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { packagePath } from "../../runtime/package-root.ts";
import { cartwheel, folderWith, oneScript } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { randomBytes } from "../support/random.js";
import { until } from "./support.js";

const WANDER = `
function Start() { console.log("run " + load("runs", 0)); save("runs", load("runs", 0) + 1); }
function Update(obj) { obj.x = Math.random() * 200; obj.y = time.frame % 200; }`;
const BOX = { static: true, w: 30, h: 20, color: "#ff8000" };

describeWithPrograms("cmake", "cc")("the command line and the simulated device", () => {
  const children = [];
  let port;
  const onDevice = (...args) => cartwheel([...args, "--port", port]);

  function inBackground(...args) {
    const child = spawn(process.execPath, [packagePath("bin/cartwheel.js"), ...args]);
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) child[stream].on("data", (text) => (output[stream] += text));
    children.push({ child, closed: once(child, "close") });
    return output;
  }

  beforeEach(async () => {
    const output = inBackground("firmware", "sim", "--flash", join(folderWith(), "flash"));
    [port] = await until(() => /^.*(?=\n)/.exec(output.stdout), 110_000);
  });
  afterEach(async () => {
    for (const { child, closed } of children.splice(0).reverse()) {
      child.kill();
      await closed;
    }
  });

  test("an uploaded cart runs, and its screenshot is the desktop's for the same frame", () => {
    const folder = folderWith(oneScript(WANDER, BOX));
    expect(onDevice("upload", folder).status).toBe(0);
    const { stderr } = onDevice("device", "screenshot", join(folder, "device.png"));
    const [, frames, seed] = /test, frame (\d+), seed (\d+)/.exec(stderr);
    const desktop = (count) => {
      cartwheel([
        "run",
        folder,
        "--headless",
        "--frames",
        count,
        "--seed",
        seed,
        "--screenshot",
        join(folder, "run.png"),
      ]);
      return readFileSync(join(folder, "run.png"));
    };
    expect(desktop(frames).equals(readFileSync(join(folder, "device.png")))).toBe(true);
    expect(desktop(`${Number(frames) + 1}`).equals(readFileSync(join(folder, "device.png")))).toBe(false);
  });

  test("carts are listed, started and removed, and saves stay until asked to go", () => {
    const folder = folderWith(oneScript(WANDER, BOX));
    expect(onDevice("upload", folder).stdout).toBe("run 0\n");
    expect(onDevice("device", "start", "test").stdout).toBe("run 1\n");
    expect(onDevice("device", "info").stdout).toMatch(/board +esp32-st7789.*running +test, frame \d+/s);
    expect(onDevice("device", "ls").stdout).toMatch(/^test +[\d.]+ KB {2}10 bytes saved\n$/);
    expect(onDevice("device", "logs", "--no-follow").stdout).toBe("run 0\nrun 1\n");
    expect(onDevice("device", "rm", "test").status).toBe(0);
    expect(onDevice("device", "start", "test")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/no cart "test"/),
    });
    expect(onDevice("upload", folder).stdout).toBe("run 2\n");
    expect(onDevice("device", "rm", "test", "--saves").status).toBe(0);
    expect(onDevice("upload", folder).stdout).toBe("run 0\n");
  });

  test("an error on the device names the user's own file and line", () => {
    const { status, stderr } = onDevice(
      "upload",
      folderWith(oneScript("function Start(obj) {\n  obj.no.such = 1;\n}")),
    );
    expect(status).toBe(1);
    expect(stderr).toMatch(/Uploaded.*\nit\.js:2:\d+: TypeError: .*obj\.no\.such = 1;.*in Start of "it", frame 1\n$/s);
  });

  test("after a one-line change, under 10% of a 200 KB cart is sent", () => {
    const files = oneScript(WANDER, { image: "noise" }, { assets: { noise: "noise.png" } });
    const picture = new PNG({ width: 460, height: 440 });
    for (const [at, byte] of randomBytes(460 * 440).entries()) {
      picture.data.set([byte & 0xe0, (byte << 3) & 0xe0, byte << 6, 255], at * 4);
    }
    const folder = folderWith({ ...files, "noise.png": PNG.sync.write(picture) });
    const sizes = () => /([\d.]+) KB, sending ([\d.]+) KB/.exec(onDevice("upload", folder).stderr).slice(1).map(Number);
    const [size, first] = sizes();
    expect(size).toBeGreaterThan(200);
    expect(first).toBeGreaterThan(size);
    writeFileSync(join(folder, "it.js"), `console.log("one more line");${WANDER}`);
    expect(sizes()[1]).toBeLessThan(size / 10);
  });

  test("--watch uploads each edit, and outlasts a broken one", async () => {
    const folder = folderWith(oneScript('function Start() { console.log("first"); }'));
    const edit = (script) => {
      writeFileSync(join(folder, "draft"), script);
      renameSync(join(folder, "draft"), join(folder, "it.js"));
    };
    const output = inBackground("upload", folder, "--watch", "--port", port);
    await until(() => output.stdout.includes("first"));
    edit("function Start( {");
    await until(() => output.stderr.includes("it.js:1:"));
    edit("function Update() {\n  if (time.frame === 5) missing();\n}");
    await until(() => /it\.js:2:\d+: ReferenceError.*\n.*\n.*\n.*frame 5/.test(output.stderr));
    edit('function Update() { if (time.frame === 9) console.log("third"); }');
    await until(() => output.stdout.includes("third"));
    expect(output.stdout).toBe("first\nthird\n");
  });

  test("a file that is not its flash is left alone", () => {
    const path = join(folderWith({ "notes.txt": "mine" }), "notes.txt");
    expect(cartwheel(["firmware", "sim", "--flash", path]).stderr).toMatch(/is not the flash of/);
    expect(readFileSync(path, "utf8")).toBe("mine");
  });
});

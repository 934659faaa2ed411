// ENDURANCE_FRAMES=1000000 makes it a long run, which prints what it measured.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { packagePath } from "../../runtime/package-root.ts";
import { buildSimulator } from "../../tools/sim/build.ts";
import { oneScene, play } from "../support/carts.js";
import { describeWith, describeWithPrograms } from "../support/needs.js";
import { cartFile } from "./hosts.js";

const FRAMES = Number(process.env.ENDURANCE_FRAMES ?? 12_000);
const TIMEOUT = 120_000 + 5 * FRAMES;
const SAMPLES = 10;
const KB = 1024;
/** Small, so that garbage cannot hide a leak, and a leak soon ends the cart. */
const BOARD = "c3-st7789";
const HEAP = 150 * KB;

const DIRECTOR = `function Update() {
  spawn("spark", { x: Math.random() * 200, tag: "tag" + time.frame });
  if (time.frame % 50 === 0) loadScene(time.frame % 100 ? "other" : "main");
  if (time.frame % ${FRAMES / SAMPLES} === 0) Log(time.frame);
}`;
const SPARK = `const held = { text: "spark " + time.frame };
function Start(obj) {
  held.cycle = held;
  obj.held = held;
  Timer(0.05, () => destroyObject(obj));
  Timer(99, () => held);
}`;
const scene = { objects: { director: { script: "director.js" } } };
const CHURN = oneScene(
  scene,
  { "director.js": DIRECTOR, "spark.js": SPARK },
  { scenes: { other: scene }, prefabs: { spark: { script: "spark.js", children: { glint: { localX: 2 } } } } },
);

/** How much higher the least of the last third is than the least of the middle third. Garbage only ever adds. */
function growthOf(what, samples) {
  if (process.env.ENDURANCE_FRAMES) process.stderr.write(`${what}, in KB: ${samples.map((size) => size >> 10)}\n`);
  expect(samples.length).toBeGreaterThanOrEqual(SAMPLES - 1);
  return Math.min(...samples.slice(-3)) - Math.min(...samples.slice(-6, -3));
}

test(
  "spawning, destroying and changing scene leave the script heap flat",
  async () => {
    const run = await play(CHURN, { heap: HEAP });
    const { heap } = run.game.sandbox;
    const leastAfterCollections = () => Math.min(...Array.from({ length: 1000 }, () => run.step() && heap.used));
    const samples = Array.from({ length: SAMPLES }, () => run.step(FRAMES / SAMPLES - 1000) && leastAfterCollections());
    expect(growthOf("script heap", samples)).toBeLessThan(2 * KB);
  },
  TIMEOUT,
);

const residentBytes = (pid) => KB * /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1];
const childOf = (pid) => readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").trim();

/** The memory of the process that runs the cart, at each line that it logs. The cart is given no end, to be there for the last. */
async function residentSamples(host) {
  const options = ["--headless", "--host", host, "--board", BOARD, "--frames", `${2 ** 30}`];
  const command = [packagePath("bin/cartwheel.js"), "run", await cartFile(CHURN), ...options];
  const child = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(child, "close");
  const samples = [];
  try {
    for await (const _ of createInterface(child.stdout)) {
      if (samples.push(residentBytes(host === "sim" ? childOf(child.pid) : child.pid)) === SAMPLES) break;
    }
  } finally {
    child.kill();
    child.stdout.destroy();
    await closed;
  }
  return samples;
}

describeWith("Linux, to read a process's memory", process.platform === "linux")("the host's memory stays flat", () => {
  test(
    "on the desktop",
    async () => expect(growthOf("desktop", await residentSamples("canvas"))).toBeLessThan(4096 * KB),
    TIMEOUT,
  );

  describeWithPrograms("cmake", "cc")("on the simulator", () => {
    beforeAll(buildSimulator, 600_000);
    test(
      "in a board's heap",
      async () => expect(growthOf("simulator", await residentSamples("sim"))).toBeLessThan(64 * KB),
      TIMEOUT,
    );
  });
});

// Every row of the benchmark, with its target.
import { chromiumPath } from "../support/chromium.js";
import { mixingEightPitchedRecordings, mixingEightVoices, mixingWithCompressedMusic } from "./audio.ts";
import { tenTimesTheLines } from "./building.ts";
import { boxesAgainst, tenTimesTheBoxes } from "./desktop.ts";
import { bytesForSprites, doublingOnOled, doublingOnTft, findingChanges, presentingWholeFrame } from "./display.ts";
import { drawingACrowdedFrame, drawingAFrame } from "./graphics.ts";
import {
  boxesOnRv32,
  missesOfWalkers,
  pyramidOnRv32,
  walkersAmongBoxesOnRv32,
  walkersOnTilesOnRv32,
} from "./physics.ts";
import { RV32_PROGRAMS } from "./qemu.ts";
import type { Row, Target } from "./row.ts";
import { RUNAWAY_PROGRAMS, worstRunaway } from "./runaways.ts";
import { basicsHeap, scriptsCounted, scriptsOnCanvas, scriptsOnSimulator, withoutScripts } from "./scripts.ts";
import { startUp } from "./start-up.ts";
import { saveToScreen, tenMinutesOfHistory } from "./studio.ts";

type Kind = Pick<Row, "unit" | "exact" | "needs">;
const RV32: Kind = { unit: "rv32 instructions", exact: true, needs: RV32_PROGRAMS };
const COUNTED: Kind = { unit: "counted work", exact: true };
const CALLGRIND: Kind = { unit: "x86 instructions", needs: ["valgrind", "cmake", "cc"] };
const TIMED: Kind = { unit: "ms" };

const row = (
  id: string,
  work: string,
  kind: Kind,
  measure: Row["measure"],
  target?: Target,
  baselineName?: string,
): Row => ({
  ...{ id, work, ...kind, measure, target, baselineName },
});

/** Instructions a step in PixelRoot32 1.5's fixed-point solver, from the same compiler. They are not measured again. */
const PIXELROOT32 = { 32: 26_766, 64: 59_120, 256: 451_488 };

const physics = [
  ...Object.entries(PIXELROOT32).map(([count, baseline]) => {
    const measure = async () => ({ ours: await boxesOnRv32(Number(count)), baseline });
    return row(`boxes-${count}`, `${count} boxes, a step`, RV32, measure, { timesFaster: 3 }, "PixelRoot32 1.5");
  }),
  ...["Phaser Arcade", "matter-js", "planck", "Rapier 2D"].map((peer) => {
    const id = `peer-${peer.split(/\W/)[0].toLowerCase()}`;
    return row(id, "1,000 boxes, a step", TIMED, () => boxesAgainst(peer), { timesFaster: 10 }, peer);
  }),
  row("boxes-10000", "10,000 boxes, a step", TIMED, tenTimesTheBoxes, { mostRatio: 12 }, "1,000 boxes"),
  row(
    "walkers-tiles",
    "30 walkers on 1,000x1,000 tiles",
    RV32,
    async () => ({ ours: await walkersOnTilesOnRv32(1000), baseline: await walkersOnTilesOnRv32(20) }),
    { mostRatio: 1.2 },
    "20x20 tiles",
  ),
  row(
    "walkers-statics",
    "30 walkers among 2,000 static boxes",
    RV32,
    async () => ({ ours: await walkersAmongBoxesOnRv32(2000), baseline: await walkersAmongBoxesOnRv32(20) }),
    { mostRatio: 1.2 },
    "20 boxes",
  ),
  ...(["pyramid", "drum"] as const).flatMap((scene) =>
    ["planck", "Rapier 2D"].map((peer) => {
      const work = scene === "drum" ? "A turning drum of 200 boxes, a step" : "A pyramid of 210 awake boxes, a step";
      const measure = async () => (await import("./tumbling.ts")).tumblingAgainst(scene, peer);
      return row(`turn-${scene}-${peer.split(" ")[0].toLowerCase()}`, work, TIMED, measure, { timesFaster: 1 }, peer);
    }),
  ),
  row("turn-21", "A pyramid of 21 awake boxes, a step", RV32, pyramidOnRv32, { most: 250_000 }),
  row("cache-walkers", "30 walkers on tiles, a step", { ...RV32, unit: "cache misses" }, missesOfWalkers),
];

const SCALER = "the general scaler";
const output = [
  row("draw", "Drawing a 240x240 frame", RV32, drawingAFrame, { most: 600_000 }),
  row("draw-crowded", "The same, every front tile see-through", RV32, drawingACrowdedFrame, { most: 600_000 }),
  row("double-tft", "2x scaling, TFT", RV32, doublingOnTft, { timesFaster: 3 }, SCALER),
  row("double-oled", "2x scaling, OLED", RV32, doublingOnOled, { timesFaster: 3 }, SCALER),
  row("changes", "Finding what changed in a frame", RV32, findingChanges, { most: 150_000 }),
  row("changes-all", "The same, and packing all of it", RV32, presentingWholeFrame),
  row(
    "wire",
    "Sent for 8 moving sprites",
    { ...RV32, unit: "bytes" },
    bytesForSprites,
    { mostRatio: 0.2 },
    "a whole frame",
  ),
  row("mix", "Mixing eight voices, a frame", RV32, mixingEightVoices, { most: 50_000 }),
  row("mix-music", "The same, one of them compressed music", RV32, mixingWithCompressedMusic, { most: 50_000 }),
  row("mix-pitched", "The same, all pitched recordings", RV32, mixingEightPitchedRecordings, { most: 50_000 }),
];

const scripts = [
  ...(
    [
      ["canvas", TIMED, scriptsOnCanvas],
      ["sim", CALLGRIND, scriptsOnSimulator],
    ] as const
  ).flatMap(([host, kind, measure]) =>
    (
      [
        ["vm", "in the VM", "inVm"],
        ["frame", "with their physics", "wholeFrame"],
      ] as const
    ).map(([id, words, part]) => {
      const work = `1,000 scripts on ${host}, ${words}`;
      return row(
        `scripts-${host}-${id}`,
        work,
        kind,
        async () => (await measure())[part],
        { mostRatio: 1.6 },
        "bare QuickJS",
      );
    }),
  ),
  row("scripts-counted", "1,000 scripts, in the VM", COUNTED, scriptsCounted),
  row(
    "scripts-none",
    "1,000 objects with no script, in the VM",
    COUNTED,
    withoutScripts,
    { mostRatio: 1 },
    "no objects",
  ),
  row("heap", "The basics example's script heap", { unit: "KB", exact: true }, basicsHeap, { most: 105 }),
];

const tools = [
  row("start-up", "`run --headless --frames 1`", TIMED, startUp, { mostRatio: 5 }, "`node -e 0`"),
  row("building", "Building a script of 8,000 lines", TIMED, tenTimesTheLines, { mostRatio: 12 }, "800 lines"),
];

const sandbox = [
  row(
    "runaway-time",
    "Stopping the slowest faulty cart, on either host",
    { ...TIMED, needs: RUNAWAY_PROGRAMS },
    async () => (await worstRunaway()).ms,
    { most: 5000 },
  ),
  row(
    "runaway-memory",
    "Memory for the greediest faulty cart, on either host",
    { unit: "MB", needs: RUNAWAY_PROGRAMS },
    async () => (await worstRunaway()).megabytes,
    { most: 300 },
  ),
];

const needs = [chromiumPath ?? "chromium"];
const studio = [
  row("studio-save", "From a script's save to the screen", { ...TIMED, needs }, saveToScreen, { most: 100 }),
  row("studio-history", "The studio, with ten minutes to rewind", { unit: "MB", needs }, tenMinutesOfHistory, {
    most: 200,
  }),
];

export const ROWS: Row[] = [...physics, ...output, ...scripts, ...tools, ...sandbox, ...studio];

// `run --host sim`: the firmware's core plays a cart. firmware/ports/sim/cart.c is the other end of the pipes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Readable } from "node:stream";
import { messages } from "../../runtime/abi/index.ts";
import { DESKTOP_HEAP } from "../../runtime/game.ts";
import type { RunHost, RunPlan, RunResult } from "../../runtime/run-plan.ts";
import { UserError } from "../../runtime/user-error.ts";
import { u32 } from "../link/fields.ts";
import { buildSimulator } from "./build.ts";
import { simArguments } from "./settings.ts";

const Want = { pixels: 1, samples: 2, hash: 4 };
const [LOG, WARNING, SAVE, PIXELS, SAMPLES, ERROR] = Array(6).keys();
const HEAD_SIZE = 8;
const FRAMES_A_WRITE = 256;

export function* orders(plan: RunPlan): Generator<Uint8Array> {
  const saved = Buffer.from(plan.saved ?? "");
  yield Buffer.concat([u32(saved.length), saved, u32(plan.cart.length), plan.cart]);
  const always = (plan.hash ? Want.hash : 0) | (plan.onSamples ? Want.samples : 0);
  const words: number[] = [];
  for (let frame = 1; frame <= plan.frames; frame++) {
    const { buttons, pointerX, pointerY, readings } = plan.inputAt(frame);
    words.push(...buttons, pointerX, pointerY, ...readings, always | (plan.wantsPixels(frame) ? Want.pixels : 0));
    if (frame % FRAMES_A_WRITE === 0 || frame === plan.frames)
      yield new Uint8Array(Int32Array.from(words.splice(0)).buffer);
  }
}

async function* messagesIn(output: Readable): AsyncGenerator<{ type: number; body: Buffer }> {
  let unread = Buffer.alloc(0);
  for await (const bytes of output) {
    unread = Buffer.concat([unread, bytes]);
    while (unread.length >= HEAD_SIZE && unread.length >= HEAD_SIZE + unread.readUInt32LE(4)) {
      const end = HEAD_SIZE + unread.readUInt32LE(4);
      yield { type: unread.readUInt32LE(0), body: unread.subarray(HEAD_SIZE, end) };
      unread = unread.subarray(end);
    }
  }
}

const aligned = (bytes: Buffer): ArrayBuffer => new Uint8Array(bytes).buffer;

/** Undefined if the output ends before the run has. */
async function follow(output: Readable, plan: RunPlan): Promise<RunResult | UserError | undefined> {
  let outcome: RunResult | UserError | undefined;
  let frame = 0;
  const nextPicture = (): number => {
    do frame++;
    while (frame < plan.frames && !plan.wantsPixels(frame));
    return frame;
  };
  for await (const { type, body } of messagesIn(output)) {
    if (type === LOG) plan.onLog?.(body.toString());
    else if (type === WARNING) plan.onWarning?.(body.toString());
    else if (type === SAVE) plan.onSave?.(body.toString());
    else if (type === PIXELS) plan.onPixels(new Uint16Array(aligned(body)), nextPicture());
    else if (type === SAMPLES) plan.onSamples?.(new Int16Array(aligned(body)));
    else if (type === ERROR) outcome = new UserError(body.toString());
    else {
      const hash = plan.hash ? body.readBigUInt64LE(0).toString(16).padStart(16, "0") : undefined;
      outcome = { hash, droppedLines: body.readUInt32LE(8) };
    }
  }
  return outcome;
}

export const runOnSimulator: RunHost = async (plan) => {
  const settings = { mode: "cart", seed: (plan.seed ?? 0) >>> 0, board: plan.board ?? "" };
  const child = spawn(await buildSimulator(), simArguments(plan.heap ?? DESKTOP_HEAP, settings));
  const ended = Promise.all([once(child, "close"), child.stderr.toArray()]);
  // A cart that fails leaves the rest of its input unread.
  Readable.from(orders(plan)).pipe(child.stdin.on("error", () => {}));
  const outcome = await follow(child.stdout, plan).catch((error) => {
    child.kill("SIGKILL");
    throw error;
  });
  const [[status, signal], complaints] = await ended;
  if (signal === "SIGPROF") throw new UserError(messages.tooSlow);
  if (status !== 0 || !outcome) {
    throw new UserError(`The simulator crashed (${signal ?? `status ${status}`}). ${complaints.join("")}`.trim());
  }
  if (outcome instanceof UserError) throw outcome;
  return outcome;
};

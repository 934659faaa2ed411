// Counts the instructions that the shipped kernel takes on an ESP32-C3's kind of core.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { callNumbers } from "../../runtime/abi/index.ts";
import { MAX_ARGUMENTS, VALUE_KINDS, Value } from "../../runtime/abi/topics/host.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { missesInLastStep } from "./cache.ts";
import { compileForRv32, filesIn, runOnRv32 } from "./qemu.ts";

type Argument = number | string | boolean | undefined;
/** A call of the ABI, by name. */
export type KernelCall = [name: string, ...Argument[]];

export interface Rv32Options {
  /** At least 2. */
  frames: number;
  seed?: number;
  /** False steps only, and leaves pixels and samples out of the hash. */
  output?: boolean;
  /** Made after the first frame, in place of a script: to start sounds, say. */
  calls?: KernelCall[];
}

/** Instructions. The first frame loads the scene, so each figure but `firstStep` is over the frames after it. */
export interface Rv32Counts {
  firstStep: number;
  step: number;
  worstStep: number;
  /** The kernel's drawing of a frame, in bands. */
  render: number;
  /** The display pipeline's share, on a display of the screen's size. */
  present: number;
  mix: number;
  /** Bytes of pixels a frame, not instructions. */
  bytesSent: number;
  /** As `run --hash` prints it. */
  hash: string;
}

const JOB_HEADER = 16;
const CALL_HEADER = 8;
const CALL_SIZE = CALL_HEADER + MAX_ARGUMENTS * Value.size;

function kindOf(value: Argument): (typeof VALUE_KINDS)[number] {
  if (typeof value === "number") return Object.is(value, value | 0) ? "integer" : "float";
  return typeof value === "string" ? "text" : value === undefined ? "undefined" : "boolean";
}

/** The `job` of firmware/ports/rv32/kernel_counts.c. */
function encodeJob({ frames, seed = 0, output = true, calls = [] }: Rv32Options): Buffer {
  const job = Buffer.alloc(JOB_HEADER + calls.length * CALL_SIZE);
  let texts = Buffer.alloc(0);
  for (const [n, word] of [frames, seed, Number(output), calls.length].entries()) job.writeInt32LE(word | 0, 4 * n);
  for (const [index, [name, ...args]] of calls.entries()) {
    if (!(name in callNumbers)) throw new Error(`The kernel has no call "${name}"`);
    const call = job.subarray(JOB_HEADER + index * CALL_SIZE);
    call.writeInt32LE(callNumbers[name], 0);
    call.writeInt32LE(args.length, 4);
    for (const [n, value] of args.entries()) {
      const field = (part: keyof typeof Value.places): number =>
        CALL_HEADER + n * Value.size + Value.places[part].offset;
      call.writeInt32LE(VALUE_KINDS.indexOf(kindOf(value)), field("kind"));
      call.writeInt32LE(Number(value) | 0, field("integer"));
      call.writeDoubleLE(Number(value), field("float"));
      call.writeInt32LE(job.length + texts.length, field("text"));
      texts = Buffer.concat([texts, Buffer.from(`${value}\0`)]);
    }
  }
  return Buffer.concat([job, texts]);
}

const sources = (): string[] => [
  packagePath("firmware/ports/rv32/kernel_counts.c"),
  ...["kernel", "display"].flatMap((part) => filesIn(packagePath("firmware/core", part), ".c")),
  ...["cw_kernel_wasm.c", "cw_rom.c"].map((file) => packagePath("dist/firmware", file)),
];

function withJob<Result>(cart: Uint8Array, options: Rv32Options, run: (folder: string) => Result): Result {
  if (options.frames < 2) throw new Error("Counting needs at least 2 frames");
  const folder = mkdtempSync(join(tmpdir(), "cartwheel-rv32-"));
  try {
    writeFileSync(join(folder, "cart"), cart);
    writeFileSync(join(folder, "job"), encodeJob(options));
    return run(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Runs a built cart, whose scripts are ignored, with no input. The first call after a change of the kernel compiles it. */
export const countOnRv32 = (cart: Uint8Array, options: Rv32Options): Rv32Counts =>
  withJob(cart, options, (folder) => runOnRv32<Rv32Counts>(compileForRv32(sources()), folder));

/** The cache misses of the step in that frame. */
export const missesOnRv32 = (cart: Uint8Array, frame: number): number =>
  withJob(cart, { frames: frame, output: false }, (folder) => {
    runOnRv32(compileForRv32(sources()), folder, ["-d", "in_asm,exec,nochain", "-D", "log"]);
    return missesInLastStep(readFileSync(join(folder, "log"), "latin1"));
  });

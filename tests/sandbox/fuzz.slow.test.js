import { join } from "node:path";
import { callNumbers } from "../../runtime/abi/index.ts";
import { folderWith } from "../support/carts.js";
import { compiledOnce, FUZZ_TIMEOUT, findings } from "../support/libfuzzer.js";
import { describeWithPrograms } from "../support/needs.js";
import { recordSamples } from "./recorder.js";
import { SAMPLES } from "./samples.js";

// The generated code has no memory but the kernel's, which is reached through wasm-rt.h, and no undefined arithmetic.
const kernel = () =>
  compiledOnce(
    "dist/firmware/cw_kernel_wasm.c",
    ["firmware/core/kernel/wasm-rt.h", "firmware/core/kernel/memory.h"],
    [
      '-DCW_ACCESS=noinline,no_sanitize("coverage")',
      "-fno-sanitize-coverage=trace-cmp",
      "-fno-sanitize=null,alignment",
    ],
  );
const SOURCES = [
  "firmware/fuzz/kernel_driver.c",
  "firmware/core/kernel/kernel.c",
  "firmware/core/kernel/memory.c",
  "firmware/core/crc32.c",
  "dist/firmware/cw_rom.c",
];

describeWithPrograms("clang")("fuzzing the kernel", () => {
  let samples;
  beforeAll(async () => {
    samples = await recordSamples(SAMPLES);
  }, FUZZ_TIMEOUT);

  test("the samples make every call", () => {
    expect(Object.keys(callNumbers).filter((name) => !samples.called.has(callNumbers[name]))).toEqual([]);
  });

  test.each(["cart", "calls"])(
    "finds nothing by changing the %s",
    (name) => {
      const env = { CW_SAMPLES: folderWith(samples.files) };
      const corpus = join(env.CW_SAMPLES, name);
      expect(findings({ name, sources: [...SOURCES, kernel()], runs: 1000, length: 65_536, corpus, env })).toBe("");
    },
    FUZZ_TIMEOUT,
  );
});

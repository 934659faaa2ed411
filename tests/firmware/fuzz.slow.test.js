import { FUZZ_TIMEOUT, findings } from "../support/libfuzzer.js";
import { describeWithPrograms } from "../support/needs.js";

const core = (...names) => names.map((name) => `firmware/core/${name}.c`);
const store = [...core("crc32", "store/directory", "store/space", "store/store"), "firmware/ports/sim/nor_flash.c"];

const fuzzers = [
  { name: "store", runs: 300, length: 1200, sources: store },
  {
    name: "link",
    runs: 10_000,
    length: 2000,
    sources: [...store, ...core("link/frame", "link/link", "link/log", "link/requests")],
  },
  { name: "pool", runs: 5000, length: 3000, sources: core("vm/pool") },
];

describeWithPrograms("clang")("fuzzing the firmware", () => {
  test.each(fuzzers)(
    "finds nothing in the $name",
    (fuzzer) => expect(findings({ ...fuzzer, sources: [...core("link/fields"), ...fuzzer.sources] })).toBe(""),
    FUZZ_TIMEOUT,
  );
});

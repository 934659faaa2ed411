import { Cache, missesInLastStep } from "./cache.ts";

test.each([
  [16, 512],
  [18, 2 * 576],
])("going twice through %i KB of code misses %i times", (kilobytes, misses) => {
  const cache = new Cache();
  for (let round = 0; round < 2; round++) cache.fetch(0, kilobytes * 1024 - 1);
  expect(cache.misses).toBe(misses);
});

test("where code lies makes no difference", () => {
  const cache = new Cache();
  for (let n = 0; n < 40; n++) cache.fetch((n % 20) << 16, (n % 20) << 16);
  expect(cache.misses).toBe(20);
});

test("only the last step of a log counts, to the last byte of each block", () => {
  const ran = (address, name) => `Trace 0: 0x7f00 [00000000/${address}/0/0] ${name}`;
  const [call, hash] = [ran("80000018", "cw_kernel_call"), ran("80002000", "cw_kernel_hash_objects")];
  const code = "IN: cw_kernel_call\n0x80000018:  1141  addi\n0x8000001e:  00000297  auipc";
  expect(missesInLastStep([code, call, ran("80001000", "load"), hash, call, call, hash].join("\n"))).toBe(2);
});

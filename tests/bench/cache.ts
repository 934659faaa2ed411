// Counts the misses of a C3's flash cache, from QEMU's log of the blocks of code that ran.

const [LINE_BYTES, LINES] = [32, 512];

/**
 * 16 KB, in which the line that has gone longest unused makes way. Any line may go anywhere, where the chip has sets of
 * eight: which lines share a set depends on where the linker happens to put them, and could triple the same code's count.
 */
export class Cache {
  misses = 0;
  private readonly lines = new Set<number>();

  fetch(first: number, last: number): void {
    for (let line = Math.floor(first / LINE_BYTES); line <= last / LINE_BYTES; line++) {
      if (!this.lines.delete(line)) this.misses++;
      this.lines.add(line);
      if (this.lines.size > LINES) this.lines.delete(this.lines.values().next().value as number);
    }
  }
}

/**
 * For the last step in a log of kernel_counts.c, made with `-d in_asm,exec,nochain`. It starts with an empty cache, as
 * on a chip scripts and drawing have run since the step before.
 */
export function missesInLastStep(log: string): number {
  const lastByte = new Map<number, number>();
  let [block, misses] = [0, 0];
  let cache: Cache | undefined;
  for (const line of log.split("\n")) {
    const instruction = /^0x(\w+): +(\w+)/.exec(line);
    const ran = /^Trace .*\[\w+\/(\w+)\/.*\] (\S*)/.exec(line);
    if (line.startsWith("IN:")) block = 0;
    else if (instruction) {
      const address = Number.parseInt(instruction[1], 16);
      block ||= address;
      lastByte.set(block, address + instruction[2].length / 2 - 1);
    } else if (ran) {
      if (ran[2] === "cw_kernel_call") cache ??= new Cache();
      if (ran[2] === "cw_kernel_hash_objects" && cache) [misses, cache] = [cache.misses, undefined];
      const first = Number.parseInt(ran[1], 16);
      cache?.fetch(first, lastByte.get(first) ?? first);
    }
  }
  if (!misses) throw new Error("QEMU's log has no step in it");
  return misses;
}

// Cross-compiles a program of firmware/ports/rv32 and runs it under QEMU, where instruction counts are exact.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../runtime/package-root.ts";

export const RV32_PROGRAMS = ["riscv64-unknown-elf-gcc", "qemu-system-riscv32"] as const;
const [COMPILER, EMULATOR] = RV32_PROGRAMS;

const INCLUDES = ["firmware/ports/rv32", "firmware/core", "dist/firmware"].map((folder) => packagePath(folder));
const MEMORY = {
  __flash: 0x80000000,
  __flash_size: 0x400000,
  __ram: 0x80400000,
  __ram_size: 0x7000000,
  __stack_size: 0x10000,
};
const OPTIONS = [
  ...["-march=rv32imac", "-mabi=ilp32", "-std=c11", "-O2", "-ffp-contract=off", "-fno-strict-aliasing"],
  ...["-Wall", "-Wextra", "-Werror", "--specs=picolibc.specs", "--oslib=semihost", "--crt0=semihost"],
  ...Object.entries(MEMORY).map(([name, value]) => `-Wl,--defsym=${name}=${value}`),
  ...INCLUDES.map((folder) => `-I${folder}`),
];

/** The files under `folder` whose names end in `ending`. */
export const filesIn = (folder: string, ending: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending))
    .sort()
    .map((file) => join(folder, file));

/** The path of the program, which is built again only when a source or header has changed. */
export function compileForRv32(sources: string[]): string {
  const headers = INCLUDES.filter(existsSync).flatMap((folder) => filesIn(folder, ".h"));
  const hash = createHash("sha256").update(OPTIONS.join());
  for (const file of [...sources, ...headers]) hash.update(readFileSync(file));
  const program = packagePath(".cache/rv32", `${hash.digest("hex").slice(0, 16)}.elf`);
  if (!existsSync(program)) {
    mkdirSync(packagePath(".cache/rv32"), { recursive: true });
    execFileSync(COMPILER, [...OPTIONS, ...sources, "-o", `${program}.${process.pid}`]);
    renameSync(`${program}.${process.pid}`, program);
  }
  return program;
}

/** Runs it in `folder`, whose files it can open, and parses the JSON that it prints. */
export function runOnRv32<Result>(program: string, folder?: string, options: string[] = []): Result {
  const machine = ["-M", "virt", "-m", "128M", "-bios", "none", "-icount", "shift=0", "-kernel", program];
  const output = [
    "-display",
    "none",
    "-serial",
    "none",
    "-monitor",
    "none",
    "-nic",
    "none",
    "-chardev",
    "stdio,id=out",
  ];
  const args = [...machine, ...output, ...options, "-semihosting-config", "enable=on,chardev=out"];
  const run = spawnSync(EMULATOR, args, { cwd: folder, encoding: "utf8", input: "", timeout: 300_000 });
  if (run.status !== 0) throw new Error(`The rv32 program failed: ${run.error ?? run.stdout + run.stderr}`);
  return JSON.parse(run.stdout);
}

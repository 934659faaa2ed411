// The real serialport, on a pseudo-terminal that a preloaded library makes behave as Linux's /dev/ttyACM0 can.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { cartwheel, folderWith } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { useSimulators } from "./support.js";

const NO_BREAK = `
#include <errno.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <asm/ioctls.h>
int ioctl(int file, unsigned long request, int *bits) {
  if (request == TIOCCBRK) return errno = EOPNOTSUPP, -1;
  if (request == TIOCMSET) return fprintf(stderr, "lines %d\\n", *bits), 0;
  return syscall(SYS_ioctl, file, request, bits);
}`;

describeWithPrograms("cmake", "cc")("a USB port that has no break condition", () => {
  const start = useSimulators();

  test("still has RTS, and then DTR, dropped", async () => {
    const cwd = folderWith({ "port.c": NO_BREAK });
    execFileSync("cc", ["-shared", "-fPIC", "port.c", "-o", "port.so"], { cwd });
    const { port } = await start();
    const { status, stderr } = cartwheel(["device", "info", "--port", port], {
      env: { ...process.env, LD_PRELOAD: join(cwd, "port.so") },
    });
    expect([status, stderr]).toEqual([0, "lines 2\nlines 0\n"]);
  }, 300_000);
});

// Terminal output. Script logs and a command's results go to stdout, and all else to stderr. Control characters are
// escaped in both.
import { writeSync } from "node:fs";
import { printable } from "../../runtime/printable.ts";

/** Waits for a slow reader, so that a long log cannot pile up in memory. If the reader has gone, the command ends. */
function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; ) {
    try {
      at += writeSync(descriptor, bytes, at);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE") process.exit(0);
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

const write = (descriptor: 1 | 2, text: string): void => {
  const stream = descriptor === 1 ? process.stdout : process.stderr;
  if (process.platform === "win32" && stream.isTTY) stream.write(text);
  else writeAll(descriptor, text);
};

export const print = (text: string): void => write(1, `${printable(text)}\n`);
export const tell = (text: string): void => write(2, `${printable(text)}\n`);

export const kilobytes = (bytes: number): string => `${(bytes / 1024).toFixed(1)} KB`;

// "Send to device" is `cartwheel upload --watch`, with its output passed to the page.
import { type ChildProcess, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { packagePath } from "../../../runtime/package-root.ts";
import type { ServerMessage } from "../protocol.ts";

/** The command's advice is for a terminal. */
const forPage = (line: string): string =>
  line
    .replace(" Press Ctrl+C to stop.", "")
    .replace("leave out --port", "leave the port empty")
    .replace("with --port", 'under "Send to device"');

export class DeviceFollower {
  private upload: ChildProcess | undefined;

  constructor(
    private readonly cartArguments: string[],
    private readonly send: (message: ServerMessage) => void,
  ) {}

  get following(): boolean {
    return !!this.upload;
  }

  /** Without a port, it finds the device as `upload` does. */
  start(port: string): void {
    if (this.upload) return;
    const options = ["--watch", ...(port ? [`--port=${port}`] : [])];
    const upload = spawn(process.execPath, [
      packagePath("bin/cartwheel.js"),
      "upload",
      ...options,
      ...this.cartArguments,
    ]);
    const say = (text: string, failed = false): void =>
      this.send({ type: "device", following: this.following, text, failed });
    let complaint = "";
    this.upload = upload;
    createInterface({ input: upload.stdout }).on("line", (line) => say(line));
    createInterface({ input: upload.stderr }).on("line", (line) => {
      complaint = forPage(line);
      say(complaint);
    });
    upload.on("error", ({ message }) => say(message, true));
    upload.on("close", (status) => {
      this.upload = undefined;
      const failed = !!status && !upload.killed;
      say(`${failed ? `${complaint}\n` : ""}Saves are not being sent.`, failed);
    });
    say("Connecting…");
  }

  stop(): void {
    this.upload?.kill();
  }
}

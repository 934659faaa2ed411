import { spawn } from "node:child_process";
import { tell } from "../support/output.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer.exe" };

/** `BROWSER` names another program to open it with, or is "none". */
export function openBrowser(url: string): void {
  const opener = process.env.BROWSER || (OPENERS[process.platform] ?? "xdg-open");
  if (opener === "none") return;
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", () => tell(`No browser could be started: open ${url} in one.`))
    .unref();
}

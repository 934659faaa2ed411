import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

export const findOnPath = (names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** From CARTWHEEL_CHROMIUM, or else from PATH. */
export const chromiumPath = process.env.CARTWHEEL_CHROMIUM ?? findOnPath(NAMES);

export const launchChromium = () =>
  createRequire(import.meta.url)("playwright-core").chromium.launch({
    executablePath: chromiumPath,
    args: ["--disable-gpu"],
  });

// Builds a board's firmware image with the user's ESP-IDF.
import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { UserError } from "../../runtime/user-error.ts";
import type { Board } from "../boards/board.ts";
import { writeIdfProject } from "./idf-project.ts";

const OLDEST_IDF = { major: 5, minor: 5 };
const STDERR = 2;

const HOW_TO_GET_IDF =
  `Install ESP-IDF ${OLDEST_IDF.major}.${OLDEST_IDF.minor} or later ` +
  "(https://docs.espressif.com/projects/esp-idf/en/stable/esp32/get-started/), and run this again in a shell where " +
  'you have run its export script (". ~/esp/esp-idf/export.sh"). A release of Cartwheel has an image for each listed board, and one built elsewhere needs no ESP-IDF either: ' +
  '"cartwheel firmware flash --image FILE".';

/** On Windows, and after some installers, `idf.py` is a shell alias that no other program can start. */
function idfCommand(): [string, ...string[]] {
  const { IDF_PATH, IDF_PYTHON_ENV_PATH } = process.env;
  if (!IDF_PATH || !IDF_PYTHON_ENV_PATH) return ["idf.py"];
  const python = join(IDF_PYTHON_ENV_PATH, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  return [python, join(IDF_PATH, "tools/idf.py")];
}

function requireIdf(): void {
  const [program, ...args] = idfCommand();
  const { error, status, stdout, stderr } = spawnSync(program, [...args, "--version"], { encoding: "utf8" });
  if (error) throw new UserError(`Building the firmware needs ESP-IDF, and idf.py was not found. ${HOW_TO_GET_IDF}`);
  if (status !== 0) throw new UserError(`idf.py does not start:\n${(stderr || stdout).trim()}\n${HOW_TO_GET_IDF}`);
  const [version, major, minor] = /v(\d+)\.(\d+)/.exec(stdout) ?? [];
  if (version && (Number(major) - OLDEST_IDF.major || Number(minor) - OLDEST_IDF.minor) < 0) {
    throw new UserError(`ESP-IDF ${version} is too old. ${HOW_TO_GET_IDF}`);
  }
}

/** Returns the path of one file that holds bootloader, partition table and program, to be flashed at address 0. */
export function buildFirmware(board: Board, out = join("cartwheel-firmware", board.name)): string {
  requireIdf();
  const folder = resolve(out);
  const image = join(folder, `cartwheel-${board.name}.bin`);
  writeIdfProject(board, folder);
  rmSync(image, { force: true });
  const [program, ...args] = idfCommand();
  // CMake lists the core's files only when it configures, and another version of Cartwheel may have others.
  const { status } = spawnSync(program, [...args, "reconfigure", "build", "merge-bin", "--output", image], {
    cwd: folder,
    // Given a target from elsewhere, idf.py would refuse the board's.
    env: { ...process.env, IDF_TARGET: board.chip },
    stdio: ["ignore", STDERR, STDERR],
  });
  if (status !== 0 || !existsSync(image)) {
    throw new UserError(
      `The firmware for ${board.name} did not build: see ESP-IDF's messages above. Its project is ${folder}.`,
    );
  }
  return image;
}

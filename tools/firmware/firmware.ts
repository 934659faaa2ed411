// `cartwheel firmware build` and `cartwheel firmware flash`.

import { loadBoard } from "../boards/board.ts";
import { readUserFile } from "../support/files.ts";
import { print, tell } from "../support/output.ts";
import { buildFirmware } from "./idf-build.ts";
import { packagedImage } from "./packaged.ts";

export interface FirmwareOptions {
  board: string;
  out?: string;
  port?: string;
  image?: string;
  build?: boolean;
}

const LARGEST_FLASH = 16 << 20;

export function build({ board, out }: FirmwareOptions): void {
  print(buildFirmware(loadBoard(board), out));
}

export async function flash(options: FirmwareOptions): Promise<void> {
  const [{ checkImage, flashImage }, { choosePort }] = await Promise.all([
    import("./flash.ts"),
    import("../link/serial-wire.ts"),
  ]);
  const board = loadBoard(options.board);
  const mustBuild = options.build || options.out !== undefined;
  const file =
    options.image ?? (mustBuild ? undefined : packagedImage(options.board)) ?? buildFirmware(board, options.out);
  const image = readUserFile(file, LARGEST_FLASH, "flash size");
  checkImage(image, file, board);
  const port = await choosePort(options.port);
  tell(`Flashing ${board.name} on ${port}, from ${file}`);
  let shown = 0;
  const onProgress = (done: number): void => {
    const tenths = Math.floor(done * 10);
    if (tenths > shown) tell(`${tenths * 10}%`);
    shown = tenths;
  };
  const notRestarted = await flashImage(image, board, { port, onProgress });
  if (notRestarted) tell(`The board could not be restarted (${notRestarted.message}). Press its reset button.`);
  tell('Done. "cartwheel upload CART" puts a game on it.');
}

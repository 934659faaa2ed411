// `cartwheel firmware build` and `cartwheel firmware flash`.

import { loadBoard } from "../boards/board.ts";
import { readUserFile } from "../support/files.ts";
import { print, tell } from "../support/output.ts";
import { buildFirmware } from "./idf-build.ts";

export interface FirmwareOptions {
  board: string;
  out?: string;
  port?: string;
  image?: string;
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
  const file = options.image ?? buildFirmware(board, options.out);
  const image = readUserFile(file, LARGEST_FLASH, "flash size");
  checkImage(image, file, board);
  const port = await choosePort(options.port);
  tell(`Flashing ${board.name} on ${port}`);
  let shown = 0;
  const onProgress = (done: number): void => {
    const tenths = Math.floor(done * 10);
    if (tenths > shown) tell(`${tenths * 10}%`);
    shown = tenths;
  };
  await flashImage(image, board, { port, onProgress });
  tell('Done. "cartwheel upload CART" puts a game on it.');
}

import { FRAME_RATE } from "../../../runtime/abi/units.ts";
import { type Board, loadBoard } from "../../boards/board.ts";
import { reachableButtons } from "../../boards/controls.ts";
import { boardNames } from "../../boards/listed.ts";
import { bytesASecond } from "../../display/wire.ts";
import type { BoardInfo } from "../protocol.ts";

function boardInfo(board: Board): BoardInfo {
  const { name, title, scriptHeap, sharedRamChip, panel, wiring } = board;
  const rate = bytesASecond(board);
  const wireBytes = rate && Math.floor(rate / FRAME_RATE);
  return {
    name,
    title,
    scriptHeap,
    sharedRamChip,
    panel,
    wireBytes,
    buttons: [...reachableButtons(wiring)],
    pins: wiring.pins,
  };
}

/** Those that come with Cartwheel, and the user's own if one was chosen. */
export const boardsOnOffer = (chosen?: Board): BoardInfo[] =>
  [
    ...(chosen ? [chosen] : []),
    ...boardNames()
      .filter((name) => name !== chosen?.name)
      .map(loadBoard),
  ].map(boardInfo);

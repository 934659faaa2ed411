// What an exported page knows of the listed boards, to say whether its cart fits the one that is plugged in.
import { loadBoard } from "../boards/board.ts";
import { boardNames } from "../boards/listed.ts";
import type { BoardPins } from "../boards/pins.ts";
import type { HeapOffer } from "../boards/ram.ts";

export interface BoardOffer extends HeapOffer {
  title: string;
  pins: BoardPins;
}

export function boardOffers(): Record<string, BoardOffer> {
  const offers = boardNames()
    .map(loadBoard)
    .map(({ name, title, scriptHeap, panel, sharedRamChip, wiring }) => [
      name,
      { title, scriptHeap, panel, sharedRamChip, pins: wiring.pins },
    ]);
  return Object.fromEntries(offers);
}

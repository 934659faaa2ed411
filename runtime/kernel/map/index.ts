// The map topic: the current scene's tile map. It is drawn by graphics/tile-layers.ts.
import { chooseMap, layoutCells } from "./cells";
import { clearEdits, layoutEdits } from "./edits";

export { call } from "./calls";
export { noteObjectAdded as objectAdded, noteObjectRemoved as objectRemoved } from "./cells";
export { check } from "./check";

export function layout(): void {
  layoutCells();
  layoutEdits();
}

export function sceneBegan(): void {
  chooseMap();
  clearEdits();
}

// The objects on the screen, as one linked list for each layer. render/ fills the lists; any change here discards them.

import { LAYER_COUNT } from "../../abi/generated/kernel";
import { reserveRecord } from "../base/memory";
import { SlotList } from "../base/slot-list";

@unmanaged
class Order {
  sorted: bool;
  /** A bit for each layer that has a list. */
  layers: i32;
  jointLayers: i32;
  /** Pixels, by this picture's bands above `paintedTo`. */
  painted: i32;
  paintedTo: i32;
}

export let order = changetype<Order>(0);

export let firstOfLayer = changetype<SlotList>(0);

export function layoutOrder(): void {
  order = reserveRecord<Order>();
  firstOfLayer = SlotList.reserve(LAYER_COUNT);
}

export function forgetOrder(): void {
  order.sorted = false;
}

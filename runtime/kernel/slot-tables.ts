// The tables that have a row for each object, which grow together when objects are created.

import { PAGE_ROWS, TableId } from "../abi/generated/kernel";
import { cart, layoutPosition, repeatLayoutFrom } from "./base/memory";
import { nextCapacity, usageOf } from "./base/tables";
import { layoutHierarchy } from "./core/hierarchy";
import { layoutLooks } from "./core/looks";
import { addSlots, layoutObjectTables } from "./core/objects";
import { layoutUnstarted } from "./core/startup";
import { layoutAnimations } from "./graphics/animation";
import { layoutChains } from "./graphics/commands";
import { growGrid } from "./physics/collision/broad-phase";
import * as physics from "./physics/index";
import { layoutWidgetIndices } from "./ui/widgets";

let firstTable: usize = 0;

function layoutEach(): void {
  layoutObjectTables();
  layoutHierarchy();
  layoutUnstarted();
  layoutLooks();
  layoutAnimations();
  layoutChains();
  layoutWidgetIndices();
  physics.layoutSlots();
}

export function layoutSlotTables(): void {
  firstTable = layoutPosition();
  layoutEach();
}

/** For `count` objects in all. Says whether the limit allows so many. */
export function makeRoomForObjects(count: i32): bool {
  const usage = usageOf(TableId.objects);
  if (count <= usage.peak) return true;
  if (count > cart.limits.objects) return false;
  if (count > usage.capacity) {
    usage.capacity = nextCapacity(usage.capacity, count, PAGE_ROWS, cart.limits.objects);
    repeatLayoutFrom(firstTable);
    layoutEach();
  }
  addSlots(count);
  growGrid();
  return true;
}

// The first part of an object's life: the defaults that it gets, whether it is enabled, and its wait for `Start`.

import {
  GameEvent,
  GIVEN_COLLISION,
  GIVEN_GRAVITY,
  GIVEN_PRESENCE,
  GIVEN_SHAPE,
  GIVEN_TEXT,
} from "../../abi/generated/kernel";
import { reserveRecord } from "../base/memory";
import { SlotList } from "../base/slot-list";
import { slotList } from "../base/tables";
import { timeScaleOf } from "./clock";
import { emit } from "./events";
import { entityAt, isAlive, isEnabled, nodeAt } from "./objects";
import { currentScene } from "./scene";

@unmanaged
class Progress {
  /** How many of `unstarted` have had their `create` event, and how many their `start` event. */
  created: i32;
  started: i32;
}

let progress = changetype<Progress>(0);
let unstarted = changetype<SlotList>(0);

export function layoutStartup(): void {
  progress = reserveRecord<Progress>();
}

export function layoutUnstarted(): void {
  unstarted = slotList();
}

export function queueStart(slot: i32): void {
  unstarted.push(slot);
}

/** Makes `nextStart` go through the queue again, for an object that was inactive when its turn came. */
export function retryStarts(): void {
  progress.started = 0;
}

export function chooseDefaults(slot: i32): void {
  const entity = entityAt(slot);
  const given = entity.given;
  const isChild = nodeAt(slot).parent != 0;
  entity.blank = !(given & GIVEN_PRESENCE);
  if (!(given & GIVEN_COLLISION)) {
    const intangible = (given & GIVEN_TEXT) != 0 || (isChild && !(given & GIVEN_SHAPE));
    entity.collision = !entity.blank && (entity.trigger || !intangible);
  }
  if (!(given & GIVEN_GRAVITY)) entity.gravity = entity.collision && !entity.trigger ? currentScene().gravity : 0;
}

export function updateFlags(slot: i32): void {
  const node = nodeAt(slot);
  const entity = entityAt(slot);
  node.enabled = node.settled && isAlive(slot) && entity.active && (!node.parent || isEnabled(node.parent));
  entity.running = node.enabled && node.started && timeScaleOf(slot) != 0;
}

/** Every new object's scripts are set up before any of them starts, so that `Start` finds all shared variables. */
export function nextStart(): bool {
  while (progress.created < unstarted.length) {
    const slot = unstarted.at(progress.created++);
    if (isAlive(slot) && !nodeAt(slot).adopted) return emit(GameEvent.create, slot);
  }
  while (progress.started < unstarted.length) {
    const slot = unstarted.at(progress.started++);
    if (!isEnabled(slot) || nodeAt(slot).started) continue;
    nodeAt(slot).started = true;
    updateFlags(slot);
    return emit(GameEvent.start, slot);
  }
  return false;
}

export function dropStarted(): void {
  const count = unstarted.length;
  unstarted.length = 0;
  for (let i = 0; i < count; i++) {
    const slot = unstarted.at(i);
    if (isAlive(slot) && !nodeAt(slot).started) unstarted.push(slot);
  }
  progress.created = 0;
  progress.started = 0;
}

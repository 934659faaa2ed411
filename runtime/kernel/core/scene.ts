// Which scene is current, and which one a script has asked for. scene-loading.ts carries the request out.

import { Message, Scene } from "../../abi/generated/kernel";
import { cart, reserveRecord } from "../base/memory";
import { message } from "../base/message";
import { beginSpelling, offerName } from "../base/spelling";
import { findString, textOf } from "./strings";

export const enum Change {
  none,
  asked,
  clearing,
}

@unmanaged
class Scenes {
  current: i32;
  wanted: i32;
  change: Change;
  /** How many have been loaded. */
  loads: i32;
  /** The last frame in which a script changed scene while the game was paused, and whether it has been warned of that. */
  pausedLoadFrame: i32;
  hasWarnedOfPause: bool;
}

export let scenes = changetype<Scenes>(0);

export function layoutScenes(): void {
  scenes = reserveRecord<Scenes>();
}

export function startScenes(): void {
  scenes.current = cart.startScene;
  askForScene(cart.startScene);
}

export function currentScene(): Scene {
  return cart.scenes(scenes.current);
}

export function askForScene(index: i32): void {
  scenes.wanted = index;
  scenes.change = Change.asked;
}

/** The index of the scene with that name. If there is none, it fails the call and returns -1. */
export function findScene(name: usize): i32 {
  const handle = findString(name);
  for (let i = 0; i < cart.scenesCount; i++) if (cart.scenes(i).name == handle) return i;
  beginSpelling(name);
  for (let i = 0; i < cart.scenesCount; i++) offerName(textOf(cart.scenes(i).name));
  message(Message.unknownScene).text(name).suggest().fail();
  return -1;
}

export function warnIfBeforeScene(): void {
  if (!scenes.loads) message(Message.beforeScene).warn();
}

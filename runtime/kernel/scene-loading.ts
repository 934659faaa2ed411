// Changes the scene: destroys the old one's objects, but for the persistent, and creates the new one's. This happens
// before the next frame's input is read, so that the frame which asked for the change is still drawn whole.

import { GameEvent, Message } from "../abi/generated/kernel";
import { shared } from "./base/memory";
import { message } from "./base/message";
import { clock } from "./core/clock";
import { emit } from "./core/events";
import { link } from "./core/hierarchy";
import { entityAt, liveObjects, nodeAt } from "./core/objects";
import { Change, currentScene, scenes } from "./core/scene";
import { textOf } from "./core/strings";
import { createObjects, destroy, nextDestruction, settle } from "./lifecycle";
import { refresh } from "./physics/dynamics/activation";
import { sceneBegan, sceneLoaded } from "./topics";

function outlivesScene(slot: i32): bool {
  for (let above = slot; above; above = nodeAt(above).parent) if (entityAt(above).persistent) return true;
  return false;
}

function clearScene(): void {
  for (let i = 0; i < liveObjects.length; i++) {
    const slot = liveObjects.at(i);
    if (!entityAt(slot).persistent || outlivesScene(nodeAt(slot).parent)) continue;
    link(slot, 0);
    refresh(slot);
  }
  for (let i = 0; i < liveObjects.length; i++) if (!outlivesScene(liveObjects.at(i))) destroy(liveObjects.at(i));
}

/** Coming back to a scene does not make a second copy of an object that has persisted. */
function hasPersisted(slot: i32, survivors: i32): bool {
  const entity = entityAt(slot);
  for (let i = 0; i < survivors; i++) {
    const other = liveObjects.at(i);
    if (nodeAt(other).template == nodeAt(slot).template) return true;
    if (entity.persistent && entityAt(other).persistent && entityAt(other).name == entity.name) return true;
  }
  return false;
}

function loadScene(): void {
  scenes.current = scenes.wanted;
  scenes.change = Change.none;
  const scene = currentScene();
  shared.sceneWidth = scene.width;
  shared.sceneHeight = scene.height;
  sceneBegan();
  const first = createObjects(scene.objectsAddress, scene.objectsCount, scene.objectsStride);
  if (first < 0) return;
  for (let i = first; i < liveObjects.length; i++)
    if (hasPersisted(liveObjects.at(i), first)) destroy(liveObjects.at(i));
  nextDestruction(true);
  for (let i = 0; i < liveObjects.length; i++) settle(liveObjects.at(i));
  sceneLoaded();
}

/** It waits a frame, since the new scene's `Start` may end the pause. */
function warnIfStillPaused(): void {
  if (clock.frame != scenes.pausedLoadFrame + 1 || clock.scale || scenes.hasWarnedOfPause) return;
  scenes.hasWarnedOfPause = true;
  message(Message.sceneBeganPaused).text(textOf(currentScene().name)).warn();
}

export function nextSceneChange(): bool {
  if (scenes.pausedLoadFrame) warnIfStillPaused();
  if (scenes.change == Change.none) return false;
  if (scenes.change == Change.asked) clearScene();
  scenes.change = Change.clearing;
  if (nextDestruction(true)) return true;
  loadScene();
  if (scenes.loads && !clock.scale) scenes.pausedLoadFrame = clock.frame;
  return emit(GameEvent.scene, ++scenes.loads);
}

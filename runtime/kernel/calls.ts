// The calls of the core topic: spawning, finding and destroying objects, parents and children, scenes, time and timers.

import {
  Call,
  ENTITY_SIZE,
  FRAME_RATE,
  MAX_TIME_SCALE,
  MAX_TIMER_SECONDS,
  MAX_TIMERS,
  Message,
  PAGE_ROWS,
  UNIT,
} from "../abi/generated/kernel";
import { cart, shared } from "./base/memory";
import { failed, message } from "./base/message";
import { beginSpelling, offerName } from "./base/spelling";
import {
  argument,
  bitsArgument,
  flagArgument,
  isGiven,
  objectArgument,
  positionArgument,
  returnFlag,
  returnInteger,
  returnMemory,
  returnNumber,
  returnText,
  scaledArgument,
  textArgument,
} from "./core/arguments";
import { framesAStep, secondsElapsed, setTimeScale } from "./core/clock";
import { keepPosition, keepRotation, link, mayLink, placeChild, placeChildren } from "./core/hierarchy";
import { keyIs } from "./core/input";
import { entityAt, findByName, isAlive, liveObjects, nodeAt, pageOf, watch } from "./core/objects";
import { askForScene, currentScene, findScene, warnIfBeforeScene } from "./core/scene";
import { findString, textOf } from "./core/strings";
import { createObjects, destroy, settle } from "./lifecycle";
import { rebuildBody, refresh, refreshAll } from "./physics/dynamics/activation";
import { describeProperty, getProperty, noteGiven, setProperty } from "./properties/calls";
import { objectTeleported } from "./topics";

function adopt(): void {
  const slot = objectArgument(0);
  if (!slot) return;
  nodeAt(slot).adopted = true;
  watch(slot);
  returnText(nodeAt(slot).template.data);
}

function rowPage(): void {
  const page = pageOf(bitsArgument(0));
  if (page) returnMemory(page, PAGE_ROWS * ENTITY_SIZE);
}

function findPrefab(name: usize): i32 {
  const handle = findString(name);
  for (let i = 1; i < cart.prefabsCount; i++) if (cart.prefabs(i).name == handle) return i;
  beginSpelling(name);
  for (let i = 1; i < cart.prefabsCount; i++) offerName(textOf(cart.prefabs(i).name));
  message(Message.unknownPrefab).text(name).suggest().fail();
  return 0;
}

function spawn(): void {
  const prefab = cart.prefabs(isGiven(0) ? findPrefab(textArgument(0)) : 0);
  if (failed()) return;
  const first = createObjects(prefab.objectsAddress, prefab.objectsCount, prefab.objectsStride);
  if (first >= 0) returnInteger(liveObjects.at(first));
}

function settleSpawned(): void {
  const slot = objectArgument(0);
  const names = textArgument(1);
  if (!slot) return;
  noteGiven(entityAt(slot), names);
  settle(slot);
  if (!entityAt(slot).persistent) warnIfBeforeScene();
}

/** Looking up an object that was just destroyed gives null, so destroying null is a warning and not an error. */
function destroyCall(): void {
  if (isGiven(0)) destroy(objectArgument(0));
  else message(Message.nothingToDestroy).value(argument(0)).warn();
}

/**
 * Returns the next object with the tag, searching `liveObjects` from a given index. Result 0 is the index to go on
 * from.
 */
function nextWithTag(): void {
  const tag = findString(textArgument(0));
  for (let i = max(0, bitsArgument(1)); i < liveObjects.length; i++) {
    const slot = liveObjects.at(i);
    if (entityAt(slot).tag != tag || !isAlive(slot)) continue;
    shared.setResults(0, i + 1);
    returnInteger(slot);
    return;
  }
}

function countObjects(): void {
  const byTag = isGiven(0);
  const tag = byTag ? findString(textArgument(0)) : 0;
  let count = 0;
  for (let i = 0; i < liveObjects.length; i++) {
    const slot = liveObjects.at(i);
    if (isAlive(slot) && (!byTag || entityAt(slot).tag == tag)) count++;
  }
  returnInteger(count);
}

/** The child stays where it is in the world. A `parent` of 0 detaches it. */
function setParent(child: i32, parent: i32, carries: bool): void {
  if (!isAlive(child) || (parent && (!isAlive(parent) || !mayLink(child, parent)))) return;
  link(child, parent);
  nodeAt(child).carried = carries && parent != 0;
  if (nodeAt(child).carried) entityAt(child).vx = entityAt(child).vy = 0;
  if (!nodeAt(child).settled) return;
  if (parent) {
    keepPosition(child);
    keepRotation(child);
    placeChild(child);
  }
  refresh(child);
  rebuildBody(child);
}

function setParentCall(): void {
  const child = objectArgument(0);
  const parent = isGiven(1) ? objectArgument(1) : 0;
  if (child && !failed()) setParent(child, parent, flagArgument(2));
}

function nextChild(): void {
  const parent = objectArgument(0);
  const after = objectArgument(1);
  let child: i32 = after ? nodeAt(after).nextSibling : nodeAt(parent).firstChild;
  while (child && !isAlive(child)) child = nodeAt(child).nextSibling;
  returnInteger(child);
}

function setPosition(): void {
  const slot = objectArgument(0);
  const x = positionArgument(1);
  const y = positionArgument(2);
  if (!slot || failed()) return;
  entityAt(slot).x = x;
  entityAt(slot).y = y;
  if (!nodeAt(slot).settled) return;
  placeChildren(slot, false);
  objectTeleported(slot);
}

function loadScene(): void {
  const index = findScene(textArgument(0));
  if (!failed()) askForScene(index);
}

function changeTimeScale(): void {
  const scale = scaledArgument(0, UNIT, 0, (MAX_TIME_SCALE * UNIT) / framesAStep());
  if (failed()) return;
  setTimeScale(scale);
  refreshAll();
}

/** Checks a new timer, and returns its length in frames times `UNIT`, rounded to a hundredth of a frame. */
function timerLength(): void {
  const hundredths = scaledArgument(0, FRAME_RATE * 100, 0, MAX_TIMER_SECONDS * FRAME_RATE * 100);
  if (isGiven(1)) {
    const name = textArgument(1);
    message(Message.unknownTimerFunction).text(name).fail();
  }
  if (isGiven(3)) objectArgument(3);
  if (bitsArgument(2) >= MAX_TIMERS) message(Message.tooManyTimers).integer(MAX_TIMERS).stop();
  const length = max<i64>(1, i64(hundredths) * (UNIT / 100));
  if (length <= i32.MAX_VALUE) returnInteger(i32(length));
  else returnNumber(f64(length));
}

function unknownScript(): void {
  const path = textArgument(0);
  message(Message.unknownScript).text(path).fail();
}

function unknownFunction(): void {
  const target = textArgument(0);
  const name = textArgument(1);
  message(Message.unknownFunction).text(target).text(name).fail();
}

/** Returns whether the call is one of this topic's. */
export function coreCall(op: i32): bool {
  if (op == Call.getProperty) getProperty();
  else if (op == Call.setProperty) setProperty();
  else if (op == Call.isKeyPressed) returnFlag(keyIs(textArgument(0), bitsArgument(1)));
  else if (op == Call.describeProperty) describeProperty();
  else if (op == Call.adopt) adopt();
  else if (op == Call.rowPage) rowPage();
  else if (op == Call.spawn) spawn();
  else if (op == Call.settle) settleSpawned();
  else if (op == Call.destroyObject) destroyCall();
  else if (op == Call.getObjectByName) returnInteger(findByName(findString(textArgument(0))));
  else if (op == Call.getObjectsByTag) nextWithTag();
  else if (op == Call.countObjects) countObjects();
  else if (op == Call.setParent) setParentCall();
  else if (op == Call.getParent) returnInteger(nodeAt(objectArgument(0)).parent);
  else if (op == Call.getAllChildren) nextChild();
  else if (op == Call.setPosition) setPosition();
  else if (op == Call.loadScene) loadScene();
  else if (op == Call.sceneName) returnText(textOf(currentScene().name));
  else if (op == Call.timeScale) changeTimeScale();
  else if (op == Call.stepLength) returnInteger(UNIT * framesAStep());
  else if (op == Call.timeNow) returnNumber(secondsElapsed());
  else if (op == Call.Timer || op == Call.wait) timerLength();
  else if (op == Call.waitUntil) message(Message.notACondition).fail();
  else if (op == Call.unknownScript) unknownScript();
  else if (op == Call.unknownTarget) message(Message.unknownTarget).value(argument(0)).warn();
  else if (op == Call.unknownFunction) unknownFunction();
  else return false;
  return true;
}

// The kernel's entry points: everything that a host can call. Every address is aligned to 8 bytes, and every text ends
// with a zero byte.

import { Call, EXCHANGE_SIZE, Message, UNIT } from "../abi/generated/kernel";
import { readFeatures } from "./base/features";
import { layoutMemo } from "./base/memo";
import { beginLayout, cart, clearWords, exchange, reserve, shared, useBlocks, useRecords } from "./base/memory";
import { layoutMessages, message } from "./base/message";
import { layoutSpelling } from "./base/spelling";
import { layoutUsages } from "./base/tables";
import { CART_IS_SOUND, findCartFault } from "./cart-check";
import { beginCall, layoutArguments } from "./core/arguments";
import { layoutClock, setTimeScale } from "./core/clock";
import { layoutInput, startInput } from "./core/input";
import { sharedSize, startObjects } from "./core/objects";
import { layoutScenes, startScenes } from "./core/scene";
import { layoutStartup } from "./core/startup";
import { layoutStrings } from "./core/strings";
import { dispatch } from "./dispatch";
import { layoutFrame, nextEvent } from "./frame";
import { hashAddress, layoutHash } from "./hash";
import { layoutLifecycle } from "./lifecycle";
import { layoutSlotTables } from "./slot-tables";
import { layoutTopics, startTopics } from "./topics";

export { mix } from "./audio/index";
export { findMissingFeature as missingFeature } from "./base/features";
export { fenceTables } from "./base/memory";
export { templateOf as messageText } from "./base/message";
export { usageOf } from "./base/tables";
export { cameraFocus } from "./camera/camera";
export { crc32 } from "./cart-check";
export { parseColor } from "./core/color";
export { extensionOf, highestSlot, rowOf } from "./core/objects";
export { textOf } from "./core/strings";
export { hashHalfWords, hashObjects } from "./hash";
export { overlayColliders, overlayText } from "./render/overlay";
export { objectAt } from "./render/pick";
export { render } from "./render/render";
export { report } from "./report";
export { surveyContact, surveyJoint, surveyObject, surveyPicture, surveyPose, surveyScene, surveyTile } from "./survey";

/** Returns the arena's size. */
function layout(arena: usize): i32 {
  beginLayout(arena);
  readFeatures();
  useRecords(reserve(EXCHANGE_SIZE), reserve(sharedSize()));
  layoutUsages();
  layoutSlotTables();
  layoutArguments();
  layoutMemo();
  layoutMessages();
  layoutSpelling();
  layoutStrings();
  layoutClock();
  layoutStartup();
  layoutLifecycle();
  layoutScenes();
  layoutInput();
  layoutFrame();
  layoutHash();
  layoutTopics();
  return i32(reserve(0) - arena);
}

/**
 * Checks a cart. Returns the size of the arena that it needs, or `~message` for `messageText`, whose `{}` is
 * `missingFeature`.
 */
export function open(rom: usize, cartAddress: usize, size: i32): i32 {
  useBlocks(rom, cartAddress);
  const fault = findCartFault(size);
  return fault == CART_IS_SOUND ? layout(0) : ~fault;
}

/**
 * Starts the cart that was opened last. `board` names the controls to use, or is 0. The arena begins with the
 * `Exchange`.
 */
export function start(arena: usize, seed: i32, board: usize): void {
  clearWords(arena, layout(0));
  layout(arena);
  exchange.shared = changetype<usize>(shared);
  exchange.sharedSize = sharedSize();
  shared.screenWidth = cart.screenWidth;
  shared.screenHeight = cart.screenHeight;
  setTimeScale(UNIT);
  startObjects();
  startInput(board);
  startScenes();
  startTopics(seed);
}

/** Call this after putting a copy of memory back, as tables may lie elsewhere in it. */
export function resume(arena: usize): void {
  layout(arena);
}

/** Takes its arguments from the exchange and leaves its result there. Returns the result's `ValueKind`. */
export function call(op: i32): i32 {
  beginCall(op);
  if (op == Call.next) nextEvent();
  else if (!dispatch(op)) message(Message.unknownCall).integer(op).stop();
  return exchange.result.kind;
}

/** The address of the running hash: 64 bits, little-endian. */
export function hash(): usize {
  return hashAddress;
}

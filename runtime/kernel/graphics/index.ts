// The graphics topic. During a frame it only keeps track of objects' looks, animations and `draw` calls. Pixels are
// made afterwards, by render/render.ts, and only if a host asks for them.

import { Call, GameEvent, Hook, LEAST_DRAWCALLS, MOST_DRAWCALLS, POINT_SCALE, Prop } from "../../abi/generated/kernel";
import { clamp, within } from "../base/math/fixed";
import { cart, reserveRecord } from "../base/memory";
import { emit } from "../core/events";
import { beginLook, resolveColor, resolveFont, resolveImage } from "../core/looks";
import { entityAt, hasHook, isEnabled, liveObjects, nodeAt, watchedObjects } from "../core/objects";
import { chooseAnimation, restartAnimation } from "./animation";
import { clearCommands, layoutCommands, orphanCommands, releaseCommands } from "./commands";
import { drawCall } from "./draw-calls";
import { forgetOrder, layoutOrder } from "./draw-order";
import { checkFonts } from "./font";
import { checkImages } from "./image";
import {
  beginKeptCall,
  carryKeptPictures,
  endKeptCall,
  forgetKeptPictures,
  layoutKeptPictures,
  redrawCall,
} from "./kept-pictures";
import { layoutPairs } from "./pairs";
import { layoutPalettes, resetPaletteCall, setPaletteCall, startPalettes } from "./palette";
import { layoutPlacement, place, placement, placePivot } from "./placement";
import { layoutSpan } from "./transform";

@unmanaged
class Progress {
  /** How many of `liveObjects` have had their turn to draw. */
  drawn: i32;
}

let progress = changetype<Progress>(0);

export function check(): bool {
  return within(cart.limits.drawCalls, LEAST_DRAWCALLS, MOST_DRAWCALLS) && checkImages() && checkFonts();
}

export function layout(): void {
  progress = reserveRecord<Progress>();
  layoutCommands();
  layoutKeptPictures();
  layoutPalettes();
  layoutPairs();
  layoutOrder();
  layoutPlacement();
  layoutSpan();
}

export function start(): void {
  startPalettes();
}

export function call(op: i32): bool {
  if (drawCall(op)) return true;
  if (op == Call.drawKept) beginKeptCall();
  else if (op == Call.endKept) endKeptCall();
  else if (op == Call.redraw) redrawCall();
  else if (op == Call.resetPalette) resetPaletteCall();
  else if (op == Call.setPalette) setPaletteCall();
  else return false;
  return true;
}

export function objectAdded(slot: i32): void {
  beginLook(slot);
  restartAnimation(slot);
  chooseAnimation(slot);
}

export function objectRemoved(slot: i32): void {
  orphanCommands(slot);
  forgetKeptPictures(slot);
}

export function propertyChanged(slot: i32, id: Prop): void {
  // An inspector can change an object between two pictures of one frame.
  forgetOrder();
  if (id == Prop.color) resolveColor(slot);
  else if (id == Prop.font) resolveFont(slot);
  else if (id == Prop.image && resolveImage(slot)) restartAnimation(slot);
  else if (id == Prop.animation && nodeAt(slot).settled) chooseAnimation(slot);
}

function shownCoordinate(value: i64): i32 {
  return i32(clamp<i64>((value * POINT_SCALE + 0x8000) >> 16, i16.MIN_VALUE, i16.MAX_VALUE)) & 0xffff;
}

export function propertyShown(slot: i32, id: Prop, stored: i32): i32 {
  if (id != Prop.pivot || !nodeAt(slot).settled) return stored;
  place(slot, placement);
  placePivot(slot, placement);
  return shownCoordinate(placement.pivotX) | (shownCoordinate(placement.pivotY) << 16);
}

export function sceneBegan(): void {
  releaseCommands();
}

export function beginPicture(): void {
  carryKeptPictures(clearCommands());
  forgetOrder();
  progress.drawn = 0;
}

/** Objects without scripts may be many, and only watched ones can have hooks. */
function anyDrawHook(): bool {
  for (let i = 0; i < watchedObjects.length; i++) if (hasHook(watchedObjects.at(i), Hook.Draw)) return true;
  return false;
}

/** `Draw` also runs while the game is paused, or what it draws would vanish. */
export function nextDrawHook(): bool {
  if (!progress.drawn && !anyDrawHook()) return false;
  while (progress.drawn < liveObjects.length) {
    const slot = liveObjects.at(progress.drawn++);
    if (hasHook(slot, Hook.Draw) && isEnabled(slot) && nodeAt(slot).started && entityAt(slot).visible) {
      return emit(GameEvent.draw, slot);
    }
  }
  return false;
}

export function finishPicture(): void {
  forgetOrder();
}

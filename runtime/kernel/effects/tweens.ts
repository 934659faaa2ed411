// A tween animates one property over time. The kernel writes a game object's built-in properties itself. For any other
// field it only keeps the time, and gives the API the eased progress in an event. In each frame, all tweens advance
// before any is reported as done.

import {
  GameEvent,
  Message,
  MOST_TWEENS,
  PropertyKind,
  TableId,
  TWEEN_SHIFT,
  ValueKind,
} from "../../abi/generated/kernel";
import { clamp } from "../base/math/fixed";
import { cart, reserveRecord, rom } from "../base/memory";
import { blankMessage, failed, message } from "../base/message";
import { FULL_MIX, mixPaint } from "../base/mix-paint";
import { Pages } from "../base/pages";
import { CLEAR, transparencyOf } from "../base/paint";
import { atLimit } from "../base/tables";
import { hashText } from "../base/text";
import {
  argument,
  bitsArgument,
  failRange,
  flagArgument,
  isGiven,
  numberOf,
  OUT_OF_RANGE,
  objectArgument,
  returnInteger,
  scaledArgument,
  scaledValue,
  textArgument,
} from "../core/arguments";
import { clock, timeScaleOf } from "../core/clock";
import { colorArgument, parseColor } from "../core/color";
import { optionalSeconds, secondsArgument } from "../core/duration";
import { emit } from "../core/events";
import { isAlive, isEnabled } from "../core/objects";
import { aboutProperty, findProperty, NO_PROPERTY, readProperty } from "../core/property-table";
import { warnIfBeforeScene } from "../core/scene";
import { intern, textOf } from "../core/strings";
import { writeProperty } from "../properties/write";
import { ease, easingArgument, WHOLE } from "./easing";

const FOR_EVER = 0xffff;

const enum State {
  free,
  /** It began while the tweens were taking their step, and waits for the next. */
  fresh,
  running,
  done,
}

@unmanaged
class Tween {
  /** A slot, or the negative number that the API gave to a plain object. */
  owner: i32;
  /** The hash of the property's name. */
  key: i32;
  from: i32;
  to: i32;
  /** Negative during the delay. */
  elapsed: i32;
  duration: i32;
  /** Or `NO_PROPERTY`. */
  property: i16;
  repeats: u16;
  state: u8;
  easing: u8;
  yoyo: bool;
  returning: bool;
  /** It has yet to read the value that it starts from. */
  unread: bool;
  reports: bool;
  /** It has a delay, and has not yet replaced the other tweens of its property. */
  waiting: bool;
}

@unmanaged
class Tweens {
  /** None from here on is in use. */
  end: i32;
  stepped: i32;
  reported: i32;
  stepping: bool;
}

let tweens = changetype<Tweens>(0);
let table = changetype<Pages>(0);

function tweenSize(): i32 {
  return (i32(offsetof<Tween>()) + 3) & ~3;
}

export function layoutTweens(): void {
  tweens = reserveRecord<Tweens>();
  table = Pages.reservePages();
}

function tweenAt(index: i32): Tween {
  return changetype<Tween>(table.rowAt(index, tweenSize()));
}

/** 0 for an object that is gone. */
function ownerArgument(): i32 {
  const plain = argument(0).kind == ValueKind.integer && bitsArgument(0) < 0;
  return plain ? bitsArgument(0) : objectArgument(0);
}

export function endTweensOf(owner: i32): void {
  for (let i = 0; i < tweens.end; i++) if (tweenAt(i).owner == owner) tweenAt(i).state = u8(State.free);
}

export function endPlainTweens(): void {
  for (let i = 0; i < tweens.end; i++) if (tweenAt(i).owner < 0) tweenAt(i).state = u8(State.free);
}

/** Those that are still in their delay are spared, if `sparingDelayed`. */
function endTweensOfKey(owner: i32, key: i32, sparingDelayed: bool): void {
  for (let i = 0; i < tweens.end; i++) {
    const tween = tweenAt(i);
    if (tween.owner != owner || tween.key != key || tween.state == State.done) continue;
    if (!sparingDelayed || !tween.waiting) tween.state = u8(State.free);
  }
}

export function stopTweens(): void {
  const owner = ownerArgument();
  if (isGiven(1)) endTweensOfKey(owner, hashText(textArgument(1)), false);
  else endTweensOf(owner);
}

function goalOfField(name: usize): i32 {
  if (!isFinite(numberOf(argument(2)))) message(Message.cannotTween).text(name).fail();
  if (!isFinite(numberOf(argument(3)))) message(Message.tweenNeedsStart).text(name).value(argument(3)).fail();
  return 0;
}

function goalOfProperty(id: i32): i32 {
  const info = rom.properties(id);
  if (info.kind == PropertyKind.color) return colorArgument(2, 0);
  if (info.kind > PropertyKind.angle || info.readOnly) message(Message.cannotTween).text(info.name).fail();
  if (failed()) return 0;
  const goal = scaledValue(argument(2), info.scale, info.min, info.max);
  if (goal == OUT_OF_RANGE) failRange(aboutProperty(id), argument(2), info.scale, info.min, info.max);
  return goal;
}

function repeatsArgument(index: i32): i32 {
  if (!flagArgument(index)) return 0;
  const endless = argument(index).kind == ValueKind.boolean || numberOf(argument(index)) >= FOR_EVER;
  return endless ? FOR_EVER : scaledArgument(index, 1, 0, FOR_EVER);
}

/** Returns -1 after stopping the cart. */
function freeIndex(): i32 {
  for (let i = 0; i < tweens.end; i++) if (tweenAt(i).state == State.free) return i;
  if (table.makeRoom(TableId.tweens, tweens.end + 1, tweenSize(), cart.limits.tweens)) return tweens.end++;
  atLimit(Message.tooManyTweens, cart.limits.tweens, MOST_TWEENS).stop();
  return -1;
}

/** Returns the tween's index, by which events refer to it. */
export function beginTween(): void {
  const owner = ownerArgument();
  const name = textArgument(1);
  const property = owner < 0 ? NO_PROPERTY : findProperty(name, owner);
  const to = property == NO_PROPERTY ? goalOfField(name) : goalOfProperty(property);
  const duration = secondsArgument(4);
  const easing = easingArgument(5);
  const delay = optionalSeconds(6, 0);
  const repeats = repeatsArgument(7);
  if (isGiven(10)) message(Message.unknownTweenOption).text(textArgument(10)).warn();
  if (failed() || !owner) return;
  if (owner < 0) warnIfBeforeScene();
  const key = hashText(name);
  if (!delay) endTweensOfKey(owner, key, true);
  const index = freeIndex();
  if (index < 0) return;
  const tween = tweenAt(index);
  tween.owner = owner;
  tween.key = key;
  tween.to = to;
  tween.elapsed = -delay;
  tween.duration = max(duration, 1);
  tween.property = i16(property);
  tween.repeats = u16(repeats);
  tween.state = u8(tweens.stepping ? State.fresh : State.running);
  tween.easing = u8(easing);
  tween.yoyo = flagArgument(8);
  tween.returning = false;
  tween.unread = true;
  tween.waiting = delay > 0;
  tween.reports = flagArgument(9);
  returnInteger(index);
}

/** The handle of "#rrggbb", or "#rrggbbaa". */
function colorHandle(paint: i32): i32 {
  const writer = blankMessage().byte(0x23);
  writer.hex(((paint >> 8) & 0xf8) | ((paint >> 13) & 7), 2);
  writer.hex(((paint >> 3) & 0xfc) | ((paint >> 9) & 3), 2);
  writer.hex(((paint << 3) & 0xf8) | ((paint >> 2) & 7), 2);
  if (transparencyOf(paint)) writer.hex(((CLEAR - transparencyOf(paint)) * 255) / CLEAR, 2);
  return intern(writer.bytes);
}

function moveProperty(tween: Tween, eased: i32): void {
  const info = rom.properties(tween.property);
  const isColor = info.kind == PropertyKind.color;
  if (tween.unread) {
    const stored = readProperty(tween.owner, info);
    tween.from = isColor ? parseColor(textOf(stored)) : stored;
  }
  if (isColor) {
    const paint = mixPaint(tween.from, tween.to, clamp(eased, 0, WHOLE) / (WHOLE / FULL_MIX));
    writeProperty(tween.owner, tween.property, colorHandle(paint));
    return;
  }
  const value = tween.from + (((i64(tween.to) - tween.from) * eased + WHOLE / 2) >> TWEEN_SHIFT);
  writeProperty(tween.owner, tween.property, i32(clamp<i64>(value, info.min, info.max)));
}

/** Moves on to the next leg, if the time of this one is up and there is one. */
function turn(tween: Tween): void {
  if (tween.elapsed < tween.duration) return;
  const goesBack = tween.yoyo && !tween.returning;
  if (!goesBack && !tween.repeats) {
    tween.state = u8(State.done);
    return;
  }
  if (!goesBack && tween.repeats != FOR_EVER) tween.repeats--;
  tween.returning = goesBack;
  tween.elapsed = min(tween.elapsed - tween.duration, tween.duration);
}

/** Ends the property's other tweens, unless one is about to end by itself: then it waits a frame, and returns false. */
function takeOver(index: i32, passed: i32): bool {
  const tween = tweenAt(index);
  for (let i = index + 1; i < tweens.end; i++) {
    const other = tweenAt(i);
    if (other.state != State.running || other.owner != tween.owner || other.key != tween.key) continue;
    const onLastLeg = !other.waiting && !other.repeats && other.yoyo == other.returning;
    if (onLastLeg && other.elapsed + passed >= other.duration) return false;
  }
  endTweensOfKey(tween.owner, tween.key, true);
  tween.waiting = false;
  return true;
}

/** Returns whether that made an event. */
function step(index: i32): bool {
  const tween = tweenAt(index);
  const owner = tween.owner;
  if (tween.state != State.running || (owner > 0 && !isEnabled(owner))) return false;
  const passed = owner > 0 ? timeScaleOf(owner) : clock.scale;
  tween.elapsed += passed;
  if (!passed || tween.elapsed <= 0 || (tween.waiting && !takeOver(index, passed))) return false;
  const progress = i32((i64(min(tween.elapsed, tween.duration)) << TWEEN_SHIFT) / tween.duration);
  const eased = ease(rom.easings(tween.easing), tween.returning ? WHOLE - progress : progress);
  turn(tween);
  if (tween.property == NO_PROPERTY) return emit(GameEvent.tweenStep, index, eased);
  moveProperty(tween, eased);
  tween.unread = false;
  return false;
}

export function nextTweenEvent(): bool {
  tweens.stepping = true;
  while (tweens.stepped < tweens.end) if (step(tweens.stepped++)) return true;
  while (tweens.reported < tweens.end) {
    const tween = tweenAt(tweens.reported++);
    if (tween.state != State.done) continue;
    tween.state = u8(State.free);
    if (tween.reports && (tween.owner < 0 || isAlive(tween.owner)))
      return emit(GameEvent.tweenDone, tweens.reported - 1, max(0, tween.owner));
  }
  return false;
}

export function finishTweens(): void {
  while (tweens.end && tweenAt(tweens.end - 1).state == State.free) tweens.end--;
  for (let i = 0; i < tweens.end; i++) if (tweenAt(i).state == State.fresh) tweenAt(i).state = u8(State.running);
  table.keepRows(TableId.tweens, tweens.end, tweenSize());
  tweens.stepped = 0;
  tweens.reported = 0;
  tweens.stepping = false;
}

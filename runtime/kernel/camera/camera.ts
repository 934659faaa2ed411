// The camera, whose position is the top left of the view. Once a frame it follows its target, adds any shake, and
// rounds to whole pixels. It ignores the time scale, so it also moves and shakes while the game is paused.

import {
  CAMERA_RULE_SIZE,
  CameraBounds,
  CameraRule,
  FRAME_RATE,
  MAX_CAMERA_SMOOTHING,
  MAX_PIXELS,
  MAX_SCREEN,
  Message,
  PIXEL,
  UNIT,
  ValueKind,
} from "../../abi/generated/kernel";
import { clamp, clampToWorld, floorDivide, within } from "../base/math/fixed";
import { cart, copyWords, reserve, reserveRecord, rom } from "../base/memory";
import { failed, message } from "../base/message";
import { compareText } from "../base/text";
import {
  argument,
  flagArgument,
  isGiven,
  objectArgument,
  optionalArgument,
  positionArgument,
  returnScaled,
  scaledArgument,
  textArgument,
} from "../core/arguments";
import { optionalSeconds, SECOND } from "../core/duration";
import { randomBetween } from "../core/effect-random";
import { roundingOf } from "../core/hierarchy";
import { entityAt, findByName, isAlive } from "../core/objects";
import { currentScene } from "../core/scene";
import { currentMap, hasMap } from "../map/cells";

const MILLISECONDS = 1000;
const FIRST_BOUNDS_ARGUMENT = 7;

@unmanaged
class Camera {
  /** In `PIXEL` units. */
  x: i32;
  y: i32;
  viewX: i32;
  viewY: i32;
  /** The view without its shake, and the whole pixels by which that trails where it is heading. */
  steadyX: i32;
  steadyY: i32;
  lagX: i32;
  lagY: i32;
  target: i32;
  /** The next move goes all the way, whatever the smoothing. */
  snaps: bool;
  /** The shake's reach now, and what each frame takes from that, in `PIXEL` units. */
  shake: i32;
  shakeDecay: i32;
}

let camera = changetype<Camera>(0);
let rule = changetype<CameraRule>(0);
let draft = changetype<CameraRule>(0);

export function layoutCamera(): void {
  camera = reserveRecord<Camera>();
  rule = changetype<CameraRule>(reserve(CAMERA_RULE_SIZE));
  draft = changetype<CameraRule>(reserve(CAMERA_RULE_SIZE));
}

/** The view's left edge in whole pixels, shake included. */
export function viewX(): i32 {
  return camera.viewX;
}

export function viewY(): i32 {
  return camera.viewY;
}

function middleOnScreen(start: i32, size: i32, view: i32, screen: i32): i32 {
  return clamp<i32>(start / PIXEL + size / (2 * PIXEL) - view, 0, screen);
}

/**
 * What a cropped display keeps in view: the target's middle, or else the screen's, as `x | y << 16` in screen pixels.
 */
export function cameraFocus(): i32 {
  if (!camera.target) return (i32(cart.screenWidth) >> 1) | ((i32(cart.screenHeight) >> 1) << 16);
  const target = entityAt(camera.target);
  const x = middleOnScreen(target.x, target.w, camera.viewX, cart.screenWidth);
  return x | (middleOnScreen(target.y, target.h, camera.viewY, cart.screenHeight) << 16);
}

function isLength(pixels: i32): bool {
  return within(pixels, -2 * MAX_PIXELS, 2 * MAX_PIXELS);
}

export function checkCameras(): bool {
  for (let i = 0; i < cart.scenesCount; i++) {
    const scene = cart.scenes(i);
    if (!within(scene.cameraX, -MAX_PIXELS, MAX_PIXELS) || !within(scene.cameraY, -MAX_PIXELS, MAX_PIXELS))
      return false;
    if (scene.cameraRule.smoothing < 0) return false;
    const words = changetype<usize>(scene.cameraRule);
    for (let at = 0; at < CAMERA_RULE_SIZE; at += 4) if (!isLength(load<i32>(words + at))) return false;
  }
  return true;
}

function useRule(source: CameraRule): void {
  copyWords(changetype<usize>(rule), changetype<usize>(source), CAMERA_RULE_SIZE);
}

/** A target that outlives the scene is still followed, unless the new scene names its own. */
export function resetCamera(): void {
  const scene = currentScene();
  camera.x = scene.cameraX * PIXEL;
  camera.y = scene.cameraY * PIXEL;
  camera.shake = 0;
  camera.snaps = true;
  if (scene.cameraFollows) {
    camera.target = findByName(scene.cameraTarget);
    useRule(scene.cameraRule);
  } else if (rule.bounds == CameraBounds.box) rule.bounds = CameraBounds.map;
}

export function forgetTarget(slot: i32): void {
  if (camera.target == slot) camera.target = 0;
}

/** The camera keeps a whole number of pixels from its target, which would otherwise jitter by one on the screen. */
function centredOn(start: i32, size: i32, screen: i32, offset: i32): i64 {
  return i64(start) + i64(size / (2 * PIXEL) - (screen >> 1) + offset) * PIXEL;
}

function withDeadZone(now: i32, centred: i64, deadZone: i32): i64 {
  const slack = i64(deadZone >> 1) * PIXEL;
  return camera.snaps ? centred : clamp<i64>(now, centred - slack, centred + slack);
}

/** Keeps the view within bounds, along one axis. Bounds smaller than the screen are aligned to its top left. */
function bounded(wanted: i64, start: i32, size: i32, screen: i32): i64 {
  return clamp<i64>(wanted, i64(start) * PIXEL, i64(start + max(size - screen, 0)) * PIXEL);
}

function approach(now: i32, wanted: i64): i32 {
  const goal = clampToWorld(wanted);
  if (camera.snaps || !rule.smoothing) return goal;
  const step = ((i64(goal) - now) * MILLISECONDS) / (MILLISECONDS + rule.smoothing * FRAME_RATE);
  return step ? i32(step + now) : goal;
}

/** The whole pixels of a lag. It changes only when it is well out, so that one which settles near a half cannot flicker. */
function roundedLag(shown: i32, lag: i64): i32 {
  if (lag && abs(lag - i64(shown) * PIXEL) <= (3 * PIXEL) / 4) return shown;
  return i32((lag + (lag < 0 ? -PIXEL : PIXEL) / 2) / PIXEL);
}

/**
 * A smoothed camera trails its goal by a fraction of a pixel too. Rounding that lag, and not the camera's own position,
 * keeps a steady target in one place on the screen. The view never steps against the way that the camera is going.
 */
function trailingView(last: i32, position: i32, goal: i32, lag: i32): i32 {
  const view = floorDivide(goal, PIXEL) - lag;
  if (position == goal || abs(view - last) > 1) return view;
  return position < goal ? max(view, last) : min(view, last);
}

function followTarget(): void {
  const target = entityAt(camera.target);
  const width = cart.screenWidth;
  const height = cart.screenHeight;
  const rounding = roundingOf(camera.target);
  let x = withDeadZone(camera.x, centredOn(target.x + rounding, target.w, width, rule.offsetX), rule.deadWidth);
  let y = withDeadZone(camera.y, centredOn(target.y + rounding, target.h, height, rule.offsetY), rule.deadHeight);
  if (rule.bounds == CameraBounds.box) {
    x = bounded(x, rule.left, rule.width, width);
    y = bounded(y, rule.top, rule.height, height);
  } else if (rule.bounds == CameraBounds.map && hasMap()) {
    x = bounded(x, currentMap().x, currentMap().width, width);
    y = bounded(y, currentMap().y, currentMap().height, height);
  }
  camera.x = approach(camera.x, x);
  camera.y = approach(camera.y, y);
  camera.lagX = roundedLag(camera.lagX, i64(clampToWorld(x)) - camera.x);
  camera.lagY = roundedLag(camera.lagY, i64(clampToWorld(y)) - camera.y);
  camera.steadyX = trailingView(camera.steadyX, camera.x, clampToWorld(x), camera.lagX);
  camera.steadyY = trailingView(camera.steadyY, camera.y, clampToWorld(y), camera.lagY);
}

export function stepCamera(): void {
  if (camera.target && isAlive(camera.target)) followTarget();
  else {
    camera.steadyX = floorDivide(camera.x, PIXEL);
    camera.steadyY = floorDivide(camera.y, PIXEL);
  }
  camera.snaps = false;
  camera.viewX = camera.steadyX;
  camera.viewY = camera.steadyY;
  if (camera.shake <= 0) return;
  const reach = (camera.shake + PIXEL - 1) / PIXEL;
  camera.viewX += randomBetween(-reach, reach);
  camera.viewY += randomBetween(-reach, reach);
  camera.shake -= camera.shakeDecay;
}

export function getCamera(): void {
  returnScaled(flagArgument(0) ? camera.y : camera.x, PIXEL);
}

/** Sets `camera.x` (axis 0) or `camera.y` (axis 1). The value is the argument with that index. */
export function setCamera(axis: i32): void {
  const position = positionArgument(axis);
  if (failed()) return;
  if (axis) camera.y = position;
  else camera.x = position;
}

function boundsWord(): CameraBounds {
  const value = argument(FIRST_BOUNDS_ARGUMENT);
  if (value.kind == ValueKind.undefined) return CameraBounds.map;
  if (value.kind <= ValueKind.boolean)
    return flagArgument(FIRST_BOUNDS_ARGUMENT) ? CameraBounds.map : CameraBounds.none;
  for (let i = 0; value.kind == ValueKind.text && i < rom.cameraBoundsCount; i++) {
    if (compareText(value.text, rom.cameraBounds(i).bytes) == 0) return i;
  }
  message(Message.cameraBoundsWord).value(value).fail();
  return CameraBounds.none;
}

function readRule(): void {
  draft.smoothing = optionalArgument(1, MILLISECONDS, 0, MAX_CAMERA_SMOOTHING * MILLISECONDS, 0);
  draft.deadWidth = optionalArgument(2, 1, 0, MAX_PIXELS, 0);
  draft.deadHeight = optionalArgument(3, 1, 0, MAX_PIXELS, draft.deadWidth);
  draft.offsetX = optionalArgument(4, 1, -MAX_PIXELS, MAX_PIXELS, 0);
  draft.offsetY = optionalArgument(5, 1, -MAX_PIXELS, MAX_PIXELS, 0);
  if (isGiven(6)) message(Message.unknownFollowOption).text(textArgument(6)).warn();
  draft.bounds = isGiven(FIRST_BOUNDS_ARGUMENT + 1) ? CameraBounds.box : boundsWord();
  if (draft.bounds != CameraBounds.box) return;
  draft.left = scaledArgument(FIRST_BOUNDS_ARGUMENT, 1, -MAX_PIXELS, MAX_PIXELS);
  draft.top = scaledArgument(FIRST_BOUNDS_ARGUMENT + 1, 1, -MAX_PIXELS, MAX_PIXELS);
  draft.width = scaledArgument(FIRST_BOUNDS_ARGUMENT + 2, 1, 0, 2 * MAX_PIXELS);
  draft.height = scaledArgument(FIRST_BOUNDS_ARGUMENT + 3, 1, 0, 2 * MAX_PIXELS);
}

export function follow(): void {
  const target = isGiven(0) ? objectArgument(0) : 0;
  readRule();
  if (failed()) return;
  camera.target = target;
  useRule(draft);
}

/** A weaker shake does not cut a stronger one short. */
export function shake(): void {
  const strength = optionalArgument(0, PIXEL, 0, MAX_SCREEN * PIXEL, 4 * PIXEL);
  const frames = (optionalSeconds(1, (3 * SECOND) / 10) + UNIT - 1) / UNIT;
  if (failed() || (strength && strength < camera.shake)) return;
  camera.shake = frames ? strength : 0;
  camera.shakeDecay = (strength + frames - 1) / max(frames, 1);
}

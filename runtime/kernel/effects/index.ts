// The effects topic: tweens, particles and fades. The camera's calls also belong to it, and are passed on to camera/.

import { Call, MOST_EMITTERS, MOST_PARTICLES, MOST_TWEENS } from "../../abi/generated/kernel";
import { within } from "../base/math/fixed";
import { cart, exchange } from "../base/memory";
import {
  checkCameras,
  follow,
  forgetTarget,
  getCamera,
  layoutCamera,
  resetCamera,
  setCamera,
  shake,
  stepCamera,
} from "../camera/camera";
import { framesAStep } from "../core/clock";
import { layoutEffectRandom, seedEffectRandom } from "../core/effect-random";
import { emitParticles, endEmittersOf, layoutEmitters, stepParticles, stopParticles } from "./emitters";
import { beginFade, layoutFade, stepFade } from "./fade";
import { clearParticles, layoutParticles } from "./particles";
import { beginDraft, clearDraft, layoutRecipe, setOption } from "./recipe";
import {
  beginTween,
  endPlainTweens,
  endTweensOf,
  finishTweens,
  layoutTweens,
  nextTweenEvent,
  stopTweens,
} from "./tweens";

export function check(): bool {
  const limits = cart.limits;
  return (
    within(limits.tweens, 0, MOST_TWEENS) &&
    within(limits.particles, 0, MOST_PARTICLES) &&
    within(limits.emitters, 0, MOST_EMITTERS) &&
    checkCameras()
  );
}

export function layout(): void {
  layoutEffectRandom();
  layoutCamera();
  layoutTweens();
  layoutRecipe();
  layoutParticles();
  layoutEmitters();
  layoutFade();
}

export function start(seed: i32): void {
  seedEffectRandom(seed);
  clearDraft();
}

export function call(op: i32): bool {
  if (op == Call.cameraGet) getCamera();
  else if (op == Call.cameraSet) setCamera(i32(exchange.argumentCount > 1));
  else if (op == Call.cameraFollow) follow();
  else if (op == Call.cameraShake) shake();
  else if (op == Call.tween) beginTween();
  else if (op == Call.stopTweens) stopTweens();
  else if (op == Call.beginParticles) beginDraft();
  else if (op == Call.particleOption) setOption();
  else if (op == Call.emitParticles) emitParticles();
  else if (op == Call.stopParticles) stopParticles();
  else if (op == Call.fadeOut) beginFade(true);
  else if (op == Call.fadeIn) beginFade(false);
  else return false;
  return true;
}

export function sceneBegan(): void {
  endPlainTweens();
  endEmittersOf(0);
  clearParticles();
}

export function sceneLoaded(): void {
  resetCamera();
}

export function objectRemoved(slot: i32): void {
  forgetTarget(slot);
  endTweensOf(slot);
  endEmittersOf(slot);
}

export function nextEffect(): bool {
  if (nextTweenEvent() || stepFade()) return true;
  finishTweens();
  return false;
}

/** Particles move here too, when the objects that they come from have settled for the frame. */
export function moveCamera(): void {
  for (let left = framesAStep(); left; left--) stepCamera();
  stepParticles();
}

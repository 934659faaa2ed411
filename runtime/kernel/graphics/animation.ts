// Plays named animations by writing their objects' `frame`. A cart with no animation has no table for them.

import { ANIMATION_SPEED_SCALE, Animation, FRAME_SCALE, Image, Message } from "../../abi/generated/kernel";
import { cart } from "../base/memory";
import { message } from "../base/message";
import { beginSpelling, offerName } from "../base/spelling";
import { slotTable } from "../base/tables";
import { timeScaleOf } from "../core/clock";
import { lookAt } from "../core/looks";
import { entityAt, isEnabled, liveObjects } from "../core/objects";
import { textOf } from "../core/strings";

@unmanaged
class Playback {
  /** In the current step, in `UNIT`s of a frame. */
  elapsed: i32;
  /** 1 + its index in the object's image, or 0. */
  animation: u16;
  step: u16;
}

let playbacks: usize = 0;
let anyAnimation = false;

export function layoutAnimations(): void {
  anyAnimation = false;
  for (let i = 0; i < cart.imagesCount; i++) if (cart.images(i).animationsCount) anyAnimation = true;
  playbacks = slotTable(anyAnimation ? i32(offsetof<Playback>()) : 0);
}

function playbackAt(slot: i32): Playback {
  return changetype<Playback>(playbacks + slot * offsetof<Playback>());
}

function findAnimation(image: Image, name: i32): i32 {
  for (let i = 0; name && i < image.animationsCount; i++) if (image.animations(i).name == name) return i + 1;
  return 0;
}

function failUnknown(image: Image, name: usize): void {
  beginSpelling(name);
  for (let i = 0; i < image.animationsCount; i++) offerName(textOf(image.animations(i).name));
  message(Message.unknownAnimation).text(textOf(image.name)).text(name).suggest().fail();
}

function play(slot: i32, number: i32): void {
  const playback = playbackAt(slot);
  playback.animation = u16(number);
  playback.step = 0;
  playback.elapsed = 0;
  entityAt(slot).animationDone = false;
  if (!number) return;
  const animation = lookAt(slot).image.animations(number - 1);
  entityAt(slot).frame = animation.steps(0).frame * FRAME_SCALE;
}

/** Naming the one that is already playing does not restart it, so a script may do so in every frame. */
export function chooseAnimation(slot: i32): void {
  const look = lookAt(slot);
  if (!look.imageNumber) return;
  const name = entityAt(slot).animation;
  const number = findAnimation(look.image, name);
  if (name && !number) failUnknown(look.image, textOf(name));
  else if (anyAnimation && number != playbackAt(slot).animation) play(slot, number);
}

/** For a new image. If that lacks the animation, nothing plays: the script may be about to name another. */
export function restartAnimation(slot: i32): void {
  const look = lookAt(slot);
  if (anyAnimation) play(slot, look.imageNumber ? findAnimation(look.image, entityAt(slot).animation) : 0);
}

function advance(slot: i32, playback: Playback, animation: Animation): void {
  const entity = entityAt(slot);
  while (playback.elapsed >= animation.steps(playback.step).duration) {
    const isLast = playback.step == animation.stepsCount - 1;
    if (isLast && !animation.loop) {
      entity.animationDone = true;
      entity.frame = animation.steps(playback.step).frame * FRAME_SCALE;
      return;
    }
    playback.elapsed -= animation.steps(playback.step).duration;
    playback.step = isLast ? 0 : playback.step + 1;
  }
  entity.frame = animation.steps(playback.step).frame * FRAME_SCALE;
  playback.elapsed += (timeScaleOf(slot) * entity.animationSpeed) / ANIMATION_SPEED_SCALE;
}

export function stepAnimations(): void {
  if (!anyAnimation) return;
  for (let i = 0; i < liveObjects.length; i++) {
    const slot = liveObjects.at(i);
    const playback = playbackAt(slot);
    if (!playback.animation || !isEnabled(slot)) continue;
    advance(slot, playback, lookAt(slot).image.animations(i32(playback.animation) - 1));
  }
}

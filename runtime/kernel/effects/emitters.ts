// Bursts of particles, and emitters, which go on making them. An emitter attached to an object follows it, pauses while
// the object is inactive, and ends when it is destroyed.

import {
  LAYER_COUNT,
  Message,
  MOST_EMITTERS,
  PARTICLE_PIXEL_SHIFT,
  PARTICLE_TICK_SHIFT,
  ParticleOption,
  PIXEL,
  TableId,
  UNIT,
} from "../../abi/generated/kernel";
import { floorDivide } from "../base/math/fixed";
import { cart, copyWords, exchange, reserveRecord, rom } from "../base/memory";
import { failed } from "../base/message";
import { Pages } from "../base/pages";
import { atLimit, usageOf } from "../base/tables";
import { bitsArgument, isGiven, objectArgument, returnInteger } from "../core/arguments";
import { clock } from "../core/clock";
import { entityAt, isEnabled } from "../core/objects";
import { warnIfBeforeScene } from "../core/scene";
import { isFixed } from "../graphics/placement";
import { addParticle, moveParticles, TICKS_A_SECOND } from "./particles";
import { draft, Recipe } from "./recipe";

const DEFAULT_BURST = 12;

/** Followed by its recipe. */
@unmanaged
class Emitter {
  /** What `stopParticles` knows it by; 0 if it is free. */
  id: i32;
  slot: i32;
  rate: i32;
  /** Rate times ticks, not yet made into particles. */
  owed: i32;
  /** 0 for ever. */
  ticksLeft: i32;

  get recipe(): Recipe {
    return changetype<Recipe>(changetype<usize>(this) + offsetof<Emitter>());
  }
}

@unmanaged
class Emitters {
  lastId: i32;
  /** Game time that has not yet made a whole tick. */
  spareTime: i32;
}

let emitters = changetype<Emitters>(0);
let table = changetype<Pages>(0);

function emitterSize(): i32 {
  return i32(offsetof<Emitter>()) + Recipe.size();
}

export function layoutEmitters(): void {
  emitters = reserveRecord<Emitters>();
  table = Pages.reservePages();
}

function emitterAt(index: i32): Emitter {
  return changetype<Emitter>(table.rowAt(index, emitterSize()));
}

/** None from here on has ever been used. */
function emitterCount(): i32 {
  return usageOf(TableId.emitters).peak;
}

function middle(start: i32, size: i32): i32 {
  return (floorDivide(start, PIXEL) << PARTICLE_PIXEL_SHIFT) + ((size / PIXEL) << (PARTICLE_PIXEL_SHIFT - 1));
}

function burst(recipe: Recipe, slot: i32, count: i32): void {
  const entity = entityAt(slot);
  const x = slot ? middle(entity.x, entity.w) : 0;
  const y = slot ? middle(entity.y, entity.h) : 0;
  const layer = slot ? entity.layer : LAYER_COUNT - 1;
  for (let i = min(count, cart.limits.particles); i > 0; i--) addParticle(recipe, x, y, layer, isFixed(slot));
}

function startEmitter(slot: i32, rate: i32): void {
  for (let i = 0; table.makeRoom(TableId.emitters, i + 1, emitterSize(), cart.limits.emitters); i++) {
    const emitter = emitterAt(i);
    if (emitter.id) continue;
    emitter.id = emitters.lastId = (emitters.lastId & 0xfffffff) + 1;
    emitter.slot = slot;
    emitter.rate = rate;
    emitter.owed = 0;
    emitter.ticksLeft = draft.pick(ParticleOption.duration);
    copyWords(changetype<usize>(emitter.recipe), changetype<usize>(draft), Recipe.size());
    returnInteger(emitter.id);
    return;
  }
  atLimit(Message.tooManyEmitters, cart.limits.emitters, MOST_EMITTERS).stop();
}

/** Uses the draft recipe. */
export function emitParticles(): void {
  warnIfBeforeScene();
  const slot = isGiven(0) ? objectArgument(0) : 0;
  if (failed() || (isGiven(0) && !slot)) return;
  const rate = draft.pick(ParticleOption.rate);
  const count = draft.pick(ParticleOption.count);
  burst(draft, slot, count < 0 && rate < 0 ? DEFAULT_BURST : count);
  if (rate > 0) startEmitter(slot, rate);
}

/** With no argument, all stop. */
export function stopParticles(): void {
  for (let i = 0; i < emitterCount(); i++) {
    if (!exchange.argumentCount || emitterAt(i).id == bitsArgument(0)) emitterAt(i).id = 0;
  }
}

/** Slot 0 is for those that come from no object. */
export function endEmittersOf(slot: i32): void {
  for (let i = 0; i < emitterCount(); i++) if (emitterAt(i).slot == slot) emitterAt(i).id = 0;
}

function runEmitter(emitter: Emitter, ticks: i32): void {
  const price = rom.particleOptions(ParticleOption.rate).scale * TICKS_A_SECOND;
  emitter.owed += emitter.rate * (emitter.ticksLeft ? min(ticks, emitter.ticksLeft) : ticks);
  burst(emitter.recipe, emitter.slot, emitter.owed / price);
  emitter.owed %= price;
  if (!emitter.ticksLeft) return;
  emitter.ticksLeft -= ticks;
  if (emitter.ticksLeft <= 0) emitter.id = 0;
}

export function stepParticles(): void {
  emitters.spareTime += clock.scale << PARTICLE_TICK_SHIFT;
  const ticks = emitters.spareTime / UNIT;
  emitters.spareTime %= UNIT;
  if (!ticks) return;
  for (let i = 0; i < emitterCount(); i++) {
    const emitter = emitterAt(i);
    if (emitter.id && (!emitter.slot || isEnabled(emitter.slot))) runEmitter(emitter, ticks);
  }
  moveParticles(ticks);
}

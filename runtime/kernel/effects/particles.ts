// Particles: short-lived squares or images that collide with nothing. Their time is counted in ticks, a fraction of a
// frame, and their units are powers of two, so that moving and drawing one needs only one division, for its age.
import {
  FRAME_RATE,
  PARTICLE_PIXEL_SHIFT,
  PARTICLE_TICK_SHIFT,
  ParticleOption,
  TableId,
} from "../../abi/generated/kernel";
import { cosine, ONE, sine } from "../base/math/fixed";
import { cart, copyWords, reserveRecord } from "../base/memory";
import { FULL_MIX, mixPaint } from "../base/mix-paint";
import { Pages } from "../base/pages";
import { CLEAR, transparencyOf } from "../base/paint";
import { viewX, viewY } from "../camera/camera";
import { frameCount } from "../core/assets";
import { NO_COLOR } from "../core/color";
import { randomBetween } from "../core/effect-random";
import { clipBottom, clipTop, fillRect } from "../graphics/band";
import { blit } from "../graphics/image";
import { Plane, recolored } from "../graphics/palette";
import { Recipe } from "./recipe";

export const TICKS_A_SECOND = FRAME_RATE << PARTICLE_TICK_SHIFT;
/** Velocities are per tick, and finer than positions by this many bits. */
const FINER = 12;

@unmanaged
class Particle {
  /** Its centre. */
  x: i32;
  y: i32;
  vx: i32;
  vy: i32;
  gravity: i32;
  paint: i32;
  endPaint: i32;
  age: u16;
  life: u16;
  /** The share of its speed that a tick takes, in `ONE`ths. */
  drag: u16;
  /** 1 + an index in the cart's images, or 0. */
  image: u16;
  size: u8;
  endSize: u8;
  layer: u8;
  fixed: bool;
}

@unmanaged
class Particles {
  count: i32;
  /** The index of the particle that was last replaced because the table was full. */
  victim: i32;
  layerMask: i32;
}

let particles = changetype<Particles>(0);
let table = changetype<Pages>(0);

export function layoutParticles(): void {
  particles = reserveRecord<Particles>();
  table = Pages.reservePages();
}

function particleAt(index: i32): Particle {
  return changetype<Particle>(table.rowAt(index, i32(offsetof<Particle>())));
}

export function clearParticles(): void {
  particles.count = 0;
  particles.layerMask = 0;
  table.keep(TableId.particles, 0);
}

function takeParticle(): Particle {
  if (table.makeRoom(TableId.particles, particles.count + 1, i32(offsetof<Particle>()), cart.limits.particles))
    return particleAt(particles.count++);
  particles.victim = (particles.victim + 1) % particles.count;
  return particleAt(particles.victim);
}

function perTick(perSecond: i32): i32 {
  return ((perSecond / TICKS_A_SECOND) << FINER) + ((perSecond % TICKS_A_SECOND) << FINER) / TICKS_A_SECOND;
}

function scaled(value: i32, factor: i32): i32 {
  return i32((i64(value) * factor + ONE / 2) >> 16);
}

/** `layer` is for a recipe that gives none. The cart must have room for particles. */
export function addParticle(recipe: Recipe, x: i32, y: i32, layer: i32, fixed: bool): void {
  const particle = takeParticle();
  const spread = recipe.pick(ParticleOption.spread);
  const angle = recipe.pick(ParticleOption.angle) + randomBetween(-spread >> 1, spread >> 1);
  const speed = perTick(recipe.pick(ParticleOption.speed));
  particle.x = x + recipe.pick(ParticleOption.x);
  particle.y = y + recipe.pick(ParticleOption.y);
  particle.vx = scaled(speed, cosine(angle));
  particle.vy = scaled(speed, sine(angle));
  particle.gravity = perTick(recipe.pick(ParticleOption.gravity)) / TICKS_A_SECOND;
  particle.drag = u16((recipe.pick(ParticleOption.drag) << (16 - PARTICLE_PIXEL_SHIFT)) / TICKS_A_SECOND);
  particle.age = 0;
  particle.life = u16(max(1, recipe.pick(ParticleOption.life)));
  particle.paint = recipe.pickColor();
  particle.endPaint = recipe.endPaint == NO_COLOR ? particle.paint : recipe.endPaint;
  if (recipe.fades) particle.endPaint = (particle.endPaint & 0xffff) | (CLEAR << 16);
  particle.image = recipe.image;
  particle.size = u8(recipe.pick(ParticleOption.size));
  const endSize = recipe.pick(ParticleOption.endSize);
  particle.endSize = endSize < 0 ? particle.size : u8(endSize);
  const ownLayer = recipe.pick(ParticleOption.layer);
  particle.layer = u8(ownLayer < 0 ? layer : ownLayer);
  particle.fixed = fixed || recipe.fixed;
  particles.layerMask |= 1 << particle.layer;
}

function travelled(velocity: i32, ticks: i32): i32 {
  return i32((i64(velocity) * ticks + (1 << (FINER - 1))) >> FINER);
}

export function moveParticles(ticks: i32): void {
  let mask = 0;
  for (let i = particles.count - 1; i >= 0; i--) {
    const particle = particleAt(i);
    const age = particle.age + ticks;
    if (age > i32(particle.life)) {
      copyWords(changetype<usize>(particle), changetype<usize>(particleAt(--particles.count)), offsetof<Particle>());
      continue;
    }
    particle.age = u16(age);
    particle.vy += particle.gravity * ticks;
    if (particle.drag) {
      const kept = max(0, ONE - i32(particle.drag) * ticks);
      particle.vx = scaled(particle.vx, kept);
      particle.vy = scaled(particle.vy, kept);
    }
    particle.x += travelled(particle.vx, ticks);
    particle.y += travelled(particle.vy, ticks);
    mask |= 1 << particle.layer;
  }
  particles.layerMask = mask;
  table.keepRows(TableId.particles, particles.count, i32(offsetof<Particle>()));
}

/** Bit N is set if there may be particles on `layer` N. */
export function particleLayerMask(): i32 {
  return particles.layerMask;
}

function drawParticle(particle: Particle, y: i32): void {
  const x = (particle.x >> PARTICLE_PIXEL_SHIFT) - (particle.fixed ? 0 : viewX());
  const spent = (i32(particle.age) * FULL_MIX) / (i32(particle.life) + 1);
  const paint =
    particle.paint == particle.endPaint ? particle.paint : mixPaint(particle.paint, particle.endPaint, spent);
  if (particle.image) {
    const image = cart.images(particle.image - 1);
    const frame = (spent * frameCount(image)) / FULL_MIX;
    blit(image, frame, x - (image.width >> 1), y - (image.height >> 1), 0, transparencyOf(paint));
    return;
  }
  const size = (i32(particle.size) * (FULL_MIX - spent) + i32(particle.endSize) * spent + FULL_MIX / 2) / FULL_MIX;
  fillRect(x - (size >> 1), y - (size >> 1), size, size, recolored(paint, Plane.sprites));
}

export function drawParticles(layer: i32): void {
  const top = viewY();
  for (let i = 0, count = particles.count; i < count; i++) {
    const particle = particleAt(i);
    if (particle.layer != layer) continue;
    const y = (particle.y >> PARTICLE_PIXEL_SHIFT) - (particle.fixed ? 0 : top);
    const reach: i32 = particle.image ? cart.images(particle.image - 1).height : max(particle.size, particle.endSize);
    if (y + reach > clipTop && y - reach < clipBottom) drawParticle(particle, y);
  }
}

// Number helpers for scripts: clamping, interpolation, random numbers and distances.
import { Call } from "../../runtime/abi/generated/api.ts";
import { kernel } from "../core/kernel.ts";

/** Anything with a position: an object of the game, the pointer, a `Vector2`. */
export interface Point {
  x: number;
  y: number;
}

/** The value, but no less than `min` and no more than `max`. */
export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

/** `a` when `t` is 0, `b` when it is 1, and on the line through them for any other `t`. */
export const lerp = (a: number, b: number, t: number): number => (t === 1 ? b : a + (b - a) * t);

/** One step of easing towards a target: call it in every `Update`. It covers 63% of the way in 1 / `speed` seconds. */
export const lerpSmooth = (current: number, target: number, speed: number, dt: number = 1 / 60): number =>
  lerp(target, current, kernel(Call.exp, -speed * dt));

/** Swings between `a` and `b` as a sine of `speed * time` does, starting halfway. */
export const lerpLoop = (a: number, b: number, speed: number, time: number): number =>
  lerp(a, b, (kernel(Call.sin, speed * time) + 1) / 2);

/** Goes from `a` to `b` and back at a steady pace, making `speed` crossings for each 1 of `time`. */
export const lerpPingPong = (a: number, b: number, speed: number, time: number): number =>
  lerp(a, b, 1 - Math.abs((Math.abs(speed * time) % 2) - 1));

/** A random number from `min` up to, but not including, `max`. */
export const randomRange = (min: number, max: number): number => min + (max - min) * kernel(Call.random);

/** A random whole number from `min` to `max`, both included. */
export const randomInt = (min: number, max: number): number =>
  Math.floor(randomRange(Math.ceil(Math.min(min, max)), Math.floor(Math.max(min, max)) + 1));

/** One of the items, at random. */
export const randomChoice = <Item>(items: ArrayLike<Item>): Item => items[Math.floor(randomRange(0, items.length))];

/** The distance between two positions, or between (x1, y1) and (x2, y2). An object's position is its top left. */
export function distance(a: Point, b: Point): number;
export function distance(x1: number, y1: number, x2: number, y2: number): number;
export function distance(a: Point | number, b: Point | number, x2 = 0, y2 = 0): number {
  return typeof a === "number"
    ? kernel(Call.hypot, x2 - a, y2 - (b as number))
    : distance(a.x, a.y, (b as Point).x, (b as Point).y);
}

/** Moves something `speed * dt` pixels towards (x, y), without passing it. Says whether it is there. */
export function moveTowards(obj: Point, x: number, y: number, speed: number, dt: number = 1 / 60): boolean {
  const left = distance(obj.x, obj.y, x, y);
  const share = left <= speed * dt || !left ? 1 : (speed * dt) / left;
  obj.x = lerp(obj.x, x, share);
  obj.y = lerp(obj.y, y, share);
  return share === 1;
}

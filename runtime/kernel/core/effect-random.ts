// The random numbers for particles and camera shake. They have their own stream, so that adding an effect to a game
// does not change what `Math.random` gives its scripts.
import { Random } from "../base/math/random";

const STREAM = 1;

let random = changetype<Random>(0);

export function layoutEffectRandom(): void {
  random = Random.reserve();
}

export function seedEffectRandom(seed: i32): void {
  random.seed(seed, STREAM);
}

/** Both ends included, in either order. */
export function randomBetween(a: i32, b: i32): i32 {
  return a == b ? a : random.between(min(a, b), max(a, b));
}

// Particles and shake have a random stream of their own, so that adding them changes nothing else in a run.
import { Random } from "../base/math/random";

const STREAM = 1;

let random = changetype<Random>(0);

export function layoutChance(): void {
  random = Random.reserve();
}

export function seedChance(seed: i32): void {
  random.seed(seed, STREAM);
}

/** Both ends included, in either order. */
export function randomBetween(a: i32, b: i32): i32 {
  return a == b ? a : random.between(min(a, b), max(a, b));
}

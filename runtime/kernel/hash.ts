// A running 64-bit hash of a run. Each step is a bijection of the state, so one changed word always changes it.

import { ENTITY_SIZE, PropertyKind } from "../abi/generated/kernel";
import { hasLaterProperties, hasProperty } from "./base/features";
import { cart, exchange, reserve, rom } from "./base/memory";
import { hashText } from "./base/text";
import { entityAt, liveObjects } from "./core/objects";
import { readProperty } from "./core/property-table";
import { POOLED, textOf } from "./core/strings";

const PRIME: u64 = 0x9e3779b97f4a7c15;

/** Two words, the low one first. */
export let hashAddress: usize = 0;

export function layoutHash(): void {
  hashAddress = reserve(8);
}

function mix(hash: u64, value: u32): u64 {
  return rotl<u64>((hash ^ value) * PRIME, 29) + 1;
}

/** Pixels or samples. The result does not depend on how they are cut into calls. */
export function hashHalfWords(address: usize, count: i32): void {
  let hash = load<u64>(hashAddress);
  for (let i = 0; i < count; i++) hash = mix(hash, load<u16>(address + (i << 1)));
  store<u64>(hashAddress, hash);
}

/** A bit for each word of a row whose half at that shift holds a string handle. */
function handleWords(shift: i32): u64 {
  let words: u64 = 0;
  for (let id = 0; id < rom.propertiesCount; id++) {
    const info = rom.properties(id);
    if (info.kind >= PropertyKind.text && !info.isLater && info.shift == shift) words |= u64(1) << info.word;
  }
  return words;
}

/** Which handle a made-up string gets depends on the size of the pool, so its text counts instead. */
function steadyHandle(handle: i32): i32 {
  return handle & POOLED && cart.format > 1 ? POOLED | (hashText(textOf(handle)) & 0x7fff) : handle;
}

export function hashObjects(): void {
  let hash = mix(load<u64>(hashAddress), liveObjects.length);
  const lowHandles = handleWords(0);
  const highHandles = handleWords(16);
  for (let i = 0; i < liveObjects.length; i++) {
    const entity = entityAt(liveObjects.at(i));
    for (let at = 0; at < ENTITY_SIZE; at += 4) {
      let word = load<i32>(changetype<usize>(entity) + at);
      if ((lowHandles >> (at >> 2)) & 1) word = (word & ~0xffff) | steadyHandle(word & 0xffff);
      if ((highHandles >> (at >> 2)) & 1) word = (word & 0xffff) | (steadyHandle(word >>> 16) << 16);
      hash = mix(hash, word);
    }
    hash = mix(hash, hashText(textOf(entity.name)) + 31 * hashText(textOf(entity.tag)));
  }
  for (let pin = 0; pin < cart.pinsCount; pin++) hash = mix(hash, exchange.outputs(pin));
  if (exchange.dimming) hash = mix(hash, exchange.dimming);
  // Only those that the cart has, so that its hash outlasts the adding of others.
  for (let id = 0; hasLaterProperties() && id < rom.propertiesCount; id++) {
    const info = rom.properties(id);
    if (!info.isLater || !hasProperty(info)) continue;
    for (let i = 0; i < liveObjects.length; i++) {
      const value = readProperty(liveObjects.at(i), info);
      hash = mix(hash, info.kind >= PropertyKind.text ? steadyHandle(value) : value);
    }
  }
  store<u64>(hashAddress, hash);
}

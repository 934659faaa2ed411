// The kernel's three blocks: the ROM and the cart, which it only reads, and the arena, which holds all that changes,
// itself or in the tables that it leads to (tables.ts).
//
// Each module's `layout` function takes its share of the arena with `reserve`. Layout runs first only to add up the sizes,
// when it must not touch what it reserves, and again after a snapshot is restored. Module-level variables are set there,
// or are scratch within one call, so that a copy of memory is a complete snapshot.
import { Cart, Exchange, FENCE_SIZE, Rom, Shared } from "../../abi/generated/kernel";

export let rom = changetype<Rom>(0);
export let cart = changetype<Cart>(0);
export let exchange = changetype<Exchange>(0);
/** Scripts can overwrite this record and the object table: check whatever is used as an index, a size or a divisor. */
export let shared = changetype<Shared>(0);

let top: usize = 0;
let sizing = false;
let isRepeat = false;
let fences: usize = 0;

export function useBlocks(romAddress: usize, cartAddress: usize): void {
  rom = changetype<Rom>(romAddress);
  cart = changetype<Cart>(cartAddress);
}

export function useRecords(exchangeAddress: usize, sharedAddress: usize): void {
  exchange = changetype<Exchange>(exchangeAddress);
  shared = changetype<Shared>(sharedAddress);
}

/**
 * For the fuzzers, which must see one table run into the next: leaves a gap of `FENCE_SIZE` after each. Layout then
 * fills `list` with their number and their addresses.
 */
export function fenceTables(list: usize): void {
  fences = list;
}

function fence(address: usize): void {
  top += FENCE_SIZE;
  if (isRepeat) return;
  const count = load<i32>(fences) + 1;
  store<i32>(fences, count);
  store<usize>(fences + count * 4, address);
}

export function beginLayout(arena: usize): void {
  top = arena;
  sizing = !arena;
  isRepeat = false;
  if (fences) store<i32>(fences, 0);
}

export function isSizing(): bool {
  return sizing;
}

export function layoutPosition(): usize {
  return top;
}

/** Makes `reserve` hand out the same addresses again. */
export function repeatLayoutFrom(position: usize): void {
  top = position;
  isRepeat = true;
}

/** Aligned to 8 bytes, and zero when the cart starts. */
export function reserve(bytes: i32): usize {
  const address = top;
  top += (bytes + 7) & ~7;
  if (fences) fence(address + ((bytes + 3) & ~3));
  return address;
}

/** With `more` bytes straight after it. */
export function reserveRecord<T>(more: i32 = 0): T {
  return changetype<T>(reserve(i32(offsetof<T>()) + more));
}

// The standard library's copy and fill read unaligned words, which the chips do not allow.

export function clearWords(address: usize, bytes: i32): void {
  for (let at = 0; at < bytes; at += 4) store<i32>(address + at, 0);
}

export function copyWords(to: usize, from: usize, bytes: i32): void {
  for (let at = 0; at < bytes; at += 4) store<i32>(to + at, load<i32>(from + at));
}

/** The blocks may overlap if `to` is the lower. */
export function copyBytes(to: usize, from: usize, bytes: i32): void {
  for (let at = 0; at < bytes; at++) store<u8>(to + at, load<u8>(from + at));
}

// The table of pairs: a convex piece of a dynamic body, and a piece of something else that it touches or is about to.
// A pair lasts from step to step, so that the solver can start from the impulses that it found last time. Scripts hear
// of contacts (collision/contacts.ts), one of which may stand for many pairs.

import { Message, MOST_CONTACTS, PIXEL, TableId } from "../../../abi/generated/kernel";
import { cart, clearWords, reserveRecord } from "../../base/memory";
import { atLimit, nextCapacity, Table } from "../../base/tables";
import { has, Is } from "../bodies/body";
import { DynamicBody, dynamicAt } from "../bodies/dynamic-body";

/** The constraint on the normal speed at one point. Speeds along a normal are a quarter of the solver's units. */
@unmanaged
export class ContactPoint {
  armA: i32;
  armB: i32;
  /** What an impulse adds to each spin, and the impulse that changes the speed by 1. */
  spinA: i32;
  spinB: i32;
  mass: i32;
  /** For one substep. */
  impulse: i32;
  /** The gap now and when the step began, each as the speed that would close it in a step. */
  gap: i32;
  firstGap: i32;
  /** How fast the bodies were closing here when the step began. */
  closing: i32;
  /** Not 0 if there has been an impulse in this step. */
  pressed: i32;
  /** From the centre of mass of `a`. */
  x: i32;
  y: i32;
}

@unmanaged
export class Pair {
  /** For this step. If `b` does not yield, `second` is that of slot 0, and `b` moves at the `surface` speeds. */
  first: DynamicBody;
  second: DynamicBody;
  nextInIsland: Pair;
  /** From `b` to `a`. */
  nx: i32;
  ny: i32;
  /** The fraction of a change that falls to `a`. */
  share: i32;
  surfaceNormal: i32;
  surfaceTangent: i32;
  /** The greatest impulse that `b` spends on pushing. Only that of a kinematic body is under `GREATEST_IMPULSE`. */
  strength: i32;
  /** Both points lie on one line along the tangent, so one constraint holds the friction of both. */
  slipArmA: i32;
  slipArmB: i32;
  slipSpinA: i32;
  slipSpinB: i32;
  slipMass: i32;
  slipImpulse: i32;

  /** Tells the pieces of `b` apart. */
  key: i32;
  cell: i32;
  /** The last step in which it was found. */
  found: i32;
  /** How far its bodies may have moved since its points were found. */
  drift: i32;
  /** Two places just outside `b`, from the centre of mass of `a`, at which seams.ts looks for other solids. */
  probeX: i32;
  probeY: i32;
  otherProbeX: i32;
  otherProbeY: i32;
  /** `a` is dynamic, and the lower slot if both are. It is 0 in a free row. */
  a: u16;
  b: u16;
  part: u16;
  tile: u16;
  /** The next of the same `a`, or the next free row. */
  next: u16;
  /** With 10 bits after the point. */
  friction: u16;
  count: u8;
  /** How many substeps there were when its impulses were found. */
  substeps: u8;
  isOnFace: bool;
  /** Its pieces overlap, or will in this step. */
  overlaps: bool;
  oneWay: bool;
  /** It is with a piece that is static or does not turn, and has yet to be checked for a seam. */
  isUnchecked: bool;
  /** `b` is given its part of the impulses. */
  yields: bool;
  /** Its two dynamic bodies were put inside each other, and are not yet apart: see overlaps.ts. */
  isParting: bool;

  @inline point(index: i32): ContactPoint {
    return changetype<ContactPoint>(changetype<usize>(this) + POINTS_OFFSET + index * offsetof<ContactPoint>());
  }
}

@unmanaged
class Pairs {
  /** Rows count from 1. */
  used: i32;
  firstFree: i32;
  /** The number of this step. */
  step: i32;
}

/** With this much `drift`, the points of a pair must be found again. */
export const STALE = PIXEL >> 4;

/** The points follow the record, on a word's boundary. */
const POINTS_OFFSET = (offsetof<Pair>() + 3) & ~3;
const PAIR_SIZE = i32(POINTS_OFFSET + 2 * offsetof<ContactPoint>());

export let pairs = changetype<Pairs>(0);
let table = changetype<Table>(0);

export function layoutPairs(): void {
  pairs = reserveRecord<Pairs>();
  table = Table.reserve();
}

/** The address lasts until a pair is added. */
export function pairAt(index: i32): Pair {
  return changetype<Pair>(table.address + (index - 1) * PAIR_SIZE);
}

/** Its index, or 0. */
export function findPair(a: i32, part: i32, b: i32, key: i32): i32 {
  let index: i32 = dynamicAt(a).firstPair;
  for (; index; index = pairAt(index).next) {
    const pair = pairAt(index);
    if (pair.key == key && pair.b == b && pair.part == part) break;
  }
  return index;
}

function takeRow(): i32 {
  const free = pairs.firstFree;
  if (free) {
    pairs.firstFree = pairAt(free).next;
    return free;
  }
  if (pairs.used == cart.limits.contacts) {
    atLimit(Message.tooManyContacts, cart.limits.contacts, MOST_CONTACTS).stop();
    return 0;
  }
  if (pairs.used * PAIR_SIZE == table.bytes)
    table.enlarge(TableId.contacts, nextCapacity(pairs.used, 0, 4, cart.limits.contacts) * PAIR_SIZE);
  return ++pairs.used;
}

/** Returns its index, or 0 after stopping the cart. */
export function addPair(a: i32, part: i32, b: i32, key: i32): i32 {
  const index = takeRow();
  if (!index) return 0;
  const pair = pairAt(index);
  clearWords(changetype<usize>(pair), PAIR_SIZE);
  pair.a = u16(a);
  pair.b = u16(b);
  pair.part = u16(part);
  pair.key = key;
  pair.next = dynamicAt(a).firstPair;
  dynamicAt(a).firstPair = u16(index);
  return index;
}

function removePair(index: i32): void {
  const pair = pairAt(index);
  const owner = dynamicAt(pair.a);
  if (owner.firstPair == index) owner.firstPair = pair.next;
  else {
    let before = pairAt(owner.firstPair);
    while (before.next != index) before = pairAt(before.next);
    before.next = pair.next;
  }
  pair.a = 0;
  pair.next = u16(pairs.firstFree);
  pairs.firstFree = index;
}

/** Whether the pair was found in this step. If not it is removed, unless its body is asleep. */
export function keepIfFound(index: i32): bool {
  const pair = pairAt(index);
  if (!pair.a) return false;
  const isPresent = has(pair.a, Is.present) && has(pair.b, Is.present);
  if (isPresent && pair.found == pairs.step) return true;
  if (!isPresent || has(pair.a, Is.awake) || !has(pair.a, Is.dynamic)) removePair(index);
  return false;
}

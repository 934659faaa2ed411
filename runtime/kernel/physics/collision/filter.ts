// Collision filtering: whether two objects interact at all, by their layers, masks and family, and with which kind of
// contact.
import { Entity, Hook } from "../../../abi/generated/kernel";
import { entityAt, hasHook, nodeAt } from "../../core/objects";
import { textOf } from "../../core/strings";
import { bodyAt, has, Is } from "../bodies/body";
import { areHinged } from "../bodies/joint";

/** Each kind is a bit, so that a scan can ask for several. */
export const enum ContactKind {
  none = 0,
  solid = 1,
  trigger = 2,
  /** They overlap freely, because one has the other's tag in its `passThrough`. */
  passing = 4,
}

const QUOTE = 0x22;
const BRACKET = 0x5b;
const BACKSLASH = 0x5c;

/** Whether JSON text, from just inside a string, goes on to spell the tag and no more. */
function spells(text: usize, tag: usize): bool {
  for (; load<u8>(tag); text++, tag++) {
    if (load<u8>(text) == BACKSLASH) text++;
    if (load<u8>(text) != load<u8>(tag)) return false;
  }
  return load<u8>(text) == QUOTE;
}

export function passesThrough(entity: Entity, tag: i32): bool {
  const tags = entity.passThrough;
  if (!tags || !tag) return false;
  let at = textOf(tags);
  if (load<u8>(at) != BRACKET) return tags == tag;
  for (let inside = false; load<u8>(at); at++) {
    if (load<u8>(at) == BACKSLASH && load<u8>(at, 1)) at++;
    else if (load<u8>(at) == QUOTE) {
      inside = !inside;
      if (inside && spells(at + 1, textOf(tag))) return true;
    }
  }
  return false;
}

function descendsFrom(slot: i32, ancestor: i32): bool {
  for (let above: i32 = nodeAt(slot).parent; above; above = nodeAt(above).parent) if (above == ancestor) return true;
  return false;
}

function areAttached(a: i32, b: i32): bool {
  if ((has(a, Is.child) && descendsFrom(a, b)) || (has(b, Is.child) && descendsFrom(b, a))) return true;
  return (has(a, Is.dynamic) || has(b, Is.dynamic)) && areHinged(a, b);
}

export function contactKindOf(a: i32, b: i32): ContactKind {
  const first = entityAt(a);
  const second = entityAt(b);
  if (a == b || !(first.collisionMask & second.collisionLayer) || !(second.collisionMask & first.collisionLayer))
    return ContactKind.none;
  if ((bodyAt(a).flags | bodyAt(b).flags) & (Is.child | Is.dynamic) && areAttached(a, b)) return ContactKind.none;
  if (has(a, Is.trigger) || has(b, Is.trigger)) return ContactKind.trigger;
  if (!(first.passThrough | second.passThrough)) return ContactKind.solid;
  return passesThrough(first, second.tag) || passesThrough(second, first.tag) ? ContactKind.passing : ContactKind.solid;
}

export function isFiltered(a: i32, b: i32): bool {
  return hasHook(a, Hook.FilterContact) || hasHook(b, Hook.FilterContact);
}

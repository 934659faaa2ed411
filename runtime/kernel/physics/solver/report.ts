// Enters the pairs that touch in the table of contacts, from which the hooks, `getContacts` and `onGround` come.

import { PIXEL } from "../../../abi/generated/kernel";
import { SOLVER_SHIFT, travelOf } from "../bodies/dynamic-body";
import { limitSpeed } from "../bodies/world";
import { exists, findContact, findOrAddContact, Mark, markTouching, sideOf } from "../collision/contacts";
import { ContactKind } from "../collision/filter";
import { ContactPoint, Pair } from "./pairs";
import { gapSpeedOf } from "./substep";

/** A contact begins with an impulse, or at the first of these gaps, and lasts up to the second. */
const TOUCHING = PIXEL >> 7;
const NEAR = PIXEL >> 3;

function touches(point: ContactPoint, within: i32): bool {
  return point.pressed != 0 || point.gap <= within;
}

export function reportPair(pair: Pair): void {
  const near = gapSpeedOf(NEAR);
  let first = pair.point(0);
  let last = pair.point(pair.count - 1);
  if (!touches(first, near)) first = last;
  if (!touches(last, near)) last = first;
  if (!touches(first, near)) return;
  const marks = ContactKind.solid | sideOf(pair.a, pair.b, pair.nx, pair.ny);
  let contact = findContact(pair.a, pair.b, pair.tile, marks, Mark.identity);
  if (!exists(contact) || !contact.has(Mark.open)) {
    if (!touches(first, gapSpeedOf(TOUCHING)) && !touches(last, gapSpeedOf(TOUCHING))) return;
    contact = findOrAddContact(pair.a, pair.b, pair.tile, marks);
  }
  const detail = contact.detail;
  const speed = limitSpeed(i64(max(max(first.closing, last.closing), 0)) << (SOLVER_SHIFT + 2));
  // Of several pairs that make one contact, the hardest hit describes it.
  if (contact.has(Mark.seen) && speed <= detail.speed) return;
  markTouching(contact, pair.cell);
  detail.speed = speed;
  detail.pointX = pair.first.x + travelOf(pair.first.dx) + ((first.x + last.x) >> 1);
  detail.pointY = pair.first.y + travelOf(pair.first.dy) + ((first.y + last.y) >> 1);
  if (contact.a == pair.a) detail.setNormal(pair.nx, pair.ny);
  else detail.setNormal(-pair.nx, -pair.ny);
}

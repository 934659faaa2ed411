// The contact solver: adjusts the speeds of rigid bodies that rest on each other, before any of them moves. Each pass
// only removes speed with which two bodies approach, so it can never add energy. If the passes leave some, the shape
// casts still stop the bodies from overlapping.

import { NORMAL } from "../../../abi/generated/kernel";
import { bodyAt, canRide, has, Is, isFloorFor, isMovable } from "../bodies/body";
import { Contact, contactAt, contacts, Mark } from "../collision/contacts";
import { speedAlong } from "../collision/shape-cast";
import { applyFriction, applyPairImpulse, restitutionOf, restSpeedOf, shareByMass } from "./impulse";
import { wake } from "./sleeping";

/** A sixtieth of a pixel a second. Solving stops after a pass that changes no speed by more than this. */
export const SETTLED = 512;

function yields(slot: i32): bool {
  return (bodyAt(slot).flags & (Is.rigid | Is.awake)) == (Is.rigid | Is.awake) && isMovable(slot);
}

/**
 * The speed at which an unyielding surface moves away. One that approaches counts as still here: it pushes when it
 * moves.
 */
function surfaceSpeed(slot: i32, other: i32, nx: i32, ny: i32): i32 {
  if (!isMovable(other) || (isFloorFor(slot, ny) && canRide(slot, other))) return 0;
  return min(speedAlong(other, nx, ny), 0);
}

function solveContact(contact: Contact): bool {
  const flip = !yields(contact.a);
  const a: i32 = flip ? contact.b : contact.a;
  const b: i32 = flip ? contact.a : contact.b;
  const nx = flip ? -contact.detail.nx : contact.detail.nx;
  const ny = flip ? -contact.detail.ny : contact.detail.ny;
  const both = yields(b);
  const closing = i64(both ? speedAlong(b, nx, ny) : surfaceSpeed(a, b, nx, ny)) - speedAlong(a, nx, ny);
  if (closing <= 0) return false;
  const share = both ? shareByMass(a, b) : NORMAL;
  applyPairImpulse(a, b, share, closing, nx, ny);
  applyFriction(a, b, share, closing, nx, ny, both);
  return closing > SETTLED;
}

/** Whether the contact takes part in this step's passes. A sleeper that is pressed harder than by weight wakes. */
function prepare(contact: Contact): bool {
  const a: i32 = contact.a;
  const b: i32 = contact.b;
  const flags = bodyAt(a).flags | bodyAt(b).flags;
  const moved = has(a, Is.rigid) && has(a, Is.placed) ? true : has(b, Is.rigid) && has(b, Is.placed);
  if (moved || flags & Is.disturbed || !has(a, Is.present) || !has(b, Is.present)) return false;
  const detail = contact.detail;
  // A body does not hold up one that rides it.
  if ((bodyAt(a).ground == b && !has(a, Is.rigid)) || (bodyAt(b).ground == a && !has(b, Is.rigid))) return false;
  const closing = i64(speedAlong(b, detail.nx, detail.ny)) - speedAlong(a, detail.nx, detail.ny);
  if (closing > restSpeedOf(a, b, detail.ny)) {
    if (restitutionOf(a, b)) return false;
    if (has(a, Is.rigid) && isMovable(a)) wake(a);
    if (has(b, Is.rigid) && isMovable(b)) wake(b);
  }
  return yields(a) || yields(b);
}

/** Returns how many contacts take part in this step's passes. */
export function prepareRestingContacts(): i32 {
  let count = 0;
  for (let i = 0; i < contacts.length; i++) {
    const contact = contactAt(i);
    if (!contact.has(Mark.resting) || !(has(contact.a, Is.awake) || has(contact.b, Is.awake))) continue;
    if (prepare(contact)) count++;
    else contact.unmark(Mark.resting);
  }
  return count;
}

/** One pass, forwards or backwards by turns. Returns true if it changed any speed by more than `SETTLED`. */
export function solveRestingContacts(pass: i32): bool {
  let changed = false;
  for (let i = 0; i < contacts.length; i++) {
    const contact = contactAt(pass & 1 ? i : contacts.length - 1 - i);
    if (contact.has(Mark.resting) && (yields(contact.a) || yields(contact.b)) && solveContact(contact)) changed = true;
  }
  return changed;
}

// Turns contacts into events, which make the API run `OnCollision`, `OnTrigger`, `FilterContact` and the like. An
// event's results hold both objects, the hook, the normal, the point, the speed and the map's cell.

import { GameEvent, Hook } from "../../../abi/generated/kernel";
import { shared } from "../../base/memory";
import { emit } from "../../core/events";
import { entityAt, hasHook, isAlive } from "../../core/objects";
import { has, Is } from "../bodies/body";
import { world } from "../bodies/world";
import { Contact, contactAt, contacts, dropDeadContacts, Mark } from "../collision/contacts";
import { ContactKind } from "../collision/filter";
import { pendingFilter } from "../collision/shape-cast";

/** Fills in the results from index 3 on, with the normal pointing towards `slot`. */
export function writeContact(contact: Contact, slot: i32): void {
  shared.setResults(8, contact.cell);
  if (contact.kind == ContactKind.trigger) {
    const entity = entityAt(contact.a);
    writeDetail(0, 0, entity.x + (entity.w >> 1), entity.y + (entity.h >> 1), 0);
    return;
  }
  const detail = contact.detail;
  const sign = slot == contact.a ? 1 : -1;
  writeDetail(detail.nx * sign, detail.ny * sign, detail.pointX, detail.pointY, detail.speed);
}

export function writeDetail(nx: i32, ny: i32, x: i32, y: i32, amount: i32): void {
  shared.setResults(3, nx);
  shared.setResults(4, ny);
  shared.setResults(5, x);
  shared.setResults(6, y);
  shared.setResults(7, amount);
}

function emitContact(contact: Contact, second: bool, hook: Hook): bool {
  const slot: i32 = second ? contact.b : contact.a;
  if (!hasHook(slot, hook) || !entityAt(slot).running) return false;
  writeContact(contact, slot);
  shared.setResults(2, hook);
  return emit(GameEvent.contact, slot, second ? contact.a : contact.b);
}

/**
 * Runs `FilterContact` on each of the two objects in turn, until one rejects the contact. Returns true if it emitted an
 * event.
 */
export function nextFilterEvent(): bool {
  const contact = pendingFilter.contact;
  while (pendingFilter.turns < 2 && !contact.has(Mark.rejected) && isAlive(contact.a) && isAlive(contact.b))
    if (emitContact(contact, pendingFilter.turns++ == 1, Hook.FilterContact)) return true;
  pendingFilter.contact = changetype<Contact>(0);
  return false;
}

const PENDING_HOOKS = Mark.began | Mark.ended | Mark.crushing;

function hookFor(contact: Contact, pending: i32): Hook {
  if (pending == Mark.crushing) return Hook.OnCrush;
  if (contact.kind == ContactKind.trigger) return pending == Mark.began ? Hook.OnTrigger : Hook.OnTriggerExit;
  return pending == Mark.began ? Hook.OnCollision : Hook.OnCollisionExit;
}

/**
 * Emits the next contact event, if there is one. A pair's event is dropped if either object is destroyed before its
 * turn. But once the first object's hook has run, so does the second's: a coin that destroys itself is still counted.
 * And whatever has heard a contact begin hears it end.
 */
export function nextContactEvent(): bool {
  for (; world.cursor < contacts.length; world.cursor++) {
    const contact = contactAt(world.cursor);
    while (contact.has(PENDING_HOOKS)) {
      const pending = 1 << ctz(i32(contact.marks) & PENDING_HOOKS);
      const hook = hookFor(contact, pending);
      const second = world.firstHasHeard;
      const bothLive = isAlive(contact.a) && isAlive(contact.b);
      world.firstHasHeard = !second && (bothLive || (pending == Mark.ended && !contact.has(Mark.dropped)));
      if (!second && !bothLive && pending == Mark.began) contact.mark(Mark.dropped);
      if (!world.firstHasHeard) contact.unmark(pending);
      const isCrusher = pending == Mark.crushing && entityAt(second ? contact.b : contact.a).isStatic;
      if ((second || world.firstHasHeard) && !isCrusher && emitContact(contact, second, hook)) return true;
    }
  }
  dropDeadContacts();
  return false;
}

/** Tells what was touching a destroyed object that it no longer is. Returns true if it emitted an event. */
export function nextPartingEvent(): bool {
  for (let i = 0; i < contacts.length; i++) {
    const contact = contactAt(i);
    if (!contact.has(Mark.open) || isAlive(contact.a) == isAlive(contact.b)) continue;
    contact.unmark(Mark.open);
    if (has(contact.a, Is.stale) || has(contact.b, Is.stale) || contact.has(Mark.dropped)) continue;
    if (emitContact(contact, isAlive(contact.b), hookFor(contact, Mark.ended))) return true;
  }
  return false;
}

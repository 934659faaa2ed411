// Hands contacts to scripts. The results hold: both objects, the hook, the normal, the point, the speed and the cell.

import { GameEvent, Hook } from "../../../abi/generated/kernel";
import { shared } from "../../base/memory";
import { emit } from "../../core/events";
import { entityAt, hasHook, isAlive } from "../../core/objects";
import { world } from "../bodies/world";
import { Contact, contactAt, contacts, dropDeadContacts, Mark } from "../collision/contacts";
import { Meeting } from "../collision/filter";
import { question } from "../collision/shape-cast";

/** Fills in the results from index 3 on, as one of the two sees it. */
export function writeContact(contact: Contact, slot: i32): void {
  shared.setResults(8, contact.cell);
  if (contact.meeting == Meeting.trigger) {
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

function tell(contact: Contact, second: bool, hook: Hook): bool {
  const slot: i32 = second ? contact.b : contact.a;
  if (!hasHook(slot, hook) || !entityAt(slot).running) return false;
  writeContact(contact, slot);
  shared.setResults(2, hook);
  return emit(GameEvent.contact, slot, second ? contact.a : contact.b);
}

/** Puts the question to each of the two in turn, until one objects. Says whether that made an event. */
export function nextQuestion(): bool {
  const contact = question.contact;
  while (question.turns < 2 && !contact.has(Mark.rejected) && isAlive(contact.a) && isAlive(contact.b))
    if (tell(contact, question.turns++ == 1, Hook.FilterContact)) return true;
  question.contact = changetype<Contact>(0);
  return false;
}

const NEWS = Mark.began | Mark.ended | Mark.crushing;

function hookFor(contact: Contact, news: i32): Hook {
  if (news == Mark.crushing) return Hook.OnCrush;
  if (contact.meeting == Meeting.trigger) return news == Mark.began ? Hook.OnTrigger : Hook.OnTriggerExit;
  return news == Mark.began ? Hook.OnCollision : Hook.OnCollisionExit;
}

/**
 * News of a pair is dropped if either is destroyed before its turn. Once the first of the two has heard, so does the
 * second, even if the first is gone: a coin that destroys itself is still counted.
 */
export function nextReport(): bool {
  for (; world.cursor < contacts.length; world.cursor++) {
    const contact = contactAt(world.cursor);
    while (contact.has(NEWS)) {
      const news = 1 << ctz(i32(contact.marks) & NEWS);
      const hook = hookFor(contact, news);
      const second = world.firstHasHeard;
      world.firstHasHeard = !second && isAlive(contact.a) && isAlive(contact.b);
      if (!world.firstHasHeard) contact.unmark(news);
      const isCrusher = news == Mark.crushing && entityAt(second ? contact.b : contact.a).isStatic;
      if ((second || world.firstHasHeard) && !isCrusher && tell(contact, second, hook)) return true;
    }
  }
  dropDeadContacts();
  return false;
}

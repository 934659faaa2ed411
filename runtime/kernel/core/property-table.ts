// Looks properties up in the ROM's table, which says where each lies in an object's row, and reads or stores their
// bits.

import { Message, Prop, PropertyInfo } from "../../abi/generated/kernel";
import { hasProperty } from "../base/features";
import { FORGOTTEN, Meaning, recall, remember } from "../base/memo";
import { rom } from "../base/memory";
import { message, Writer } from "../base/message";
import { compareText } from "../base/text";
import { entityAt, extensionAt, extensionOf } from "./objects";

export const NO_PROPERTY = -1;
export const ANY_OBJECT = -1;

function searchProperties(name: usize): i32 {
  for (let id = 0; id < rom.propertiesCount; id++) {
    const info = rom.properties(id);
    if (compareText(name, info.name) == 0 && hasProperty(info)) return id;
  }
  return NO_PROPERTY;
}

/** Some properties belong to dynamic bodies only, so the answer depends on the object. */
export function findProperty(name: usize, slot: i32): i32 {
  const known = recall(Meaning.property, name);
  const id = known != FORGOTTEN ? known : remember(searchProperties(name));
  if (id == NO_PROPERTY || slot == ANY_OBJECT) return id;
  return rom.properties(id).dynamicOnly && !extensionAt(slot).isDynamic ? NO_PROPERTY : id;
}

function wordAddress(slot: i32, info: PropertyInfo): usize {
  return (info.isLater ? extensionOf(slot) : changetype<usize>(entityAt(slot))) + info.word * 4;
}

export function extractProperty(word: i32, info: PropertyInfo): i32 {
  const spare = 32 - info.bits;
  const raised = (word ^ (info.fallback << info.shift)) << (spare - info.shift);
  return info.isSigned ? raised >> spare : raised >>> spare;
}

export function readProperty(slot: i32, info: PropertyInfo): i32 {
  return extractProperty(load<i32>(wordAddress(slot, info)), info);
}

export function storeProperty(slot: i32, info: PropertyInfo, value: i32): void {
  const mask = (-1 >>> (32 - info.bits)) << info.shift;
  const at = wordAddress(slot, info);
  store<i32>(at, (load<i32>(at) & ~mask) | (((value ^ info.fallback) << info.shift) & mask));
}

export function aboutProperty(id: Prop): Writer {
  return message(Message.property).text(rom.properties(id).name);
}

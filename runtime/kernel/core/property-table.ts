// Looks properties up in the ROM's table, which says where each lies in an object's row, and reads or stores their bits.

import { Entity, Message, Prop, PropertyInfo } from "../../abi/generated/kernel";
import { rom } from "../base/memory";
import { message, Writer } from "../base/message";
import { compareText } from "../base/text";

export const NO_PROPERTY = -1;

export function findProperty(name: usize): i32 {
  for (let id = 0; id < rom.propertiesCount; id++) if (compareText(name, rom.properties(id).name) == 0) return id;
  return NO_PROPERTY;
}

function wordAddress(entity: Entity, info: PropertyInfo): usize {
  return changetype<usize>(entity) + info.word * 4;
}

export function extractProperty(word: i32, info: PropertyInfo): i32 {
  const spare = 32 - info.bits;
  const raised = word << (spare - info.shift);
  return info.isSigned ? raised >> spare : raised >>> spare;
}

export function readProperty(entity: Entity, info: PropertyInfo): i32 {
  return extractProperty(load<i32>(wordAddress(entity, info)), info);
}

export function storeProperty(entity: Entity, info: PropertyInfo, value: i32): void {
  const mask = (-1 >>> (32 - info.bits)) << info.shift;
  const at = wordAddress(entity, info);
  store<i32>(at, (load<i32>(at) & ~mask) | ((value << info.shift) & mask));
}

export function aboutProperty(id: Prop): Writer {
  return message(Message.property).text(rom.properties(id).name);
}

// The calls by which scripts read and write properties. The API handles whole words and plain flags itself, straight in
// the object's row. It calls the kernel for every other kind, and to get the error message for a wrong value.

import { Access, Entity, Message, Prop, PropertyInfo, PropertyKind, ValueKind } from "../../abi/generated/kernel";
import { hasProperty } from "../base/features";
import { wrapDegrees } from "../base/math/fixed";
import { FORGOTTEN, Meaning, recall, remember } from "../base/memo";
import { rom, shared } from "../base/memory";
import { failed, templateOf } from "../base/message";
import { compareText } from "../base/text";
import {
  argument,
  bitsArgument,
  failRange,
  flagArgument,
  isGiven,
  numberOf,
  OUT_OF_RANGE,
  objectArgument,
  returnFlag,
  returnInteger,
  returnNumber,
  returnScaled,
  returnText,
  scaledValue,
  textArgument,
} from "../core/arguments";
import { spellColor } from "../core/color";
import { extensionAt } from "../core/objects";
import {
  ANY_OBJECT,
  aboutProperty,
  extractProperty,
  findProperty,
  NO_PROPERTY,
  readProperty,
} from "../core/property-table";
import { intern, textOf } from "../core/strings";
import { propertyShown } from "../graphics/index";
import { bodyAt, has, Is } from "../physics/bodies/body";
import { DYNAMIC, hasDynamicBodies } from "../physics/bodies/dynamic-body";
import { refreshMass } from "../physics/dynamics/body-setup";
import { inertiaOf } from "../physics/dynamics/mass";
import { writeProperty } from "./write";

function accessOf(info: PropertyInfo): Access {
  if (info.kind == PropertyKind.vector) return Access.vector;
  if (info.isLater) return info.dynamicOnly ? Access.own : Access.kernel;
  if (info.kind == PropertyKind.flag) return Access.bit;
  return info.bits == 32 && info.kind <= PropertyKind.angle ? Access.word : Access.kernel;
}

/**
 * Tells the API how to reach a property. Returns an `Access`; the results hold the property's number, its word in the
 * row, its scale or bit mask, its two bounds and its kind. With `Access.own`, the API asks again for the one object.
 */
export function describeProperty(): void {
  const id = findProperty(textArgument(0), isGiven(1) ? objectArgument(1) : ANY_OBJECT);
  if (id == NO_PROPERTY) return;
  const info = rom.properties(id);
  // A property that must go through the kernel gets an empty range, so that the API never writes it directly.
  const direct = !info.notify && !info.readOnly;
  shared.setResults(0, id);
  shared.setResults(1, info.word);
  shared.setResults(2, info.kind == PropertyKind.flag ? 1 << info.shift : info.scale);
  shared.setResults(3, direct ? info.min / info.scale : 1);
  shared.setResults(4, direct ? info.max / info.scale : 0);
  shared.setResults(5, info.kind);
  returnInteger(accessOf(info));
}

/** To a cart that lacks a later property, its name is free for a field of the script's own. */
function isProperty(id: i32): bool {
  return u32(id) < u32(rom.propertiesCount) && hasProperty(rom.properties(id));
}

/** Decodes a word that the API has read from the row. That way it also works on the saved row of a destroyed object. */
export function getProperty(): void {
  const id = bitsArgument(0);
  const slot = objectArgument(2);
  if (!isProperty(id) || failed()) return;
  const info = rom.properties(id);
  const stored = info.isLater ? readProperty(slot, info) : extractProperty(bitsArgument(1), info);
  let value = slot ? propertyShown(slot, id, stored) : stored;
  if (id == Prop.body && extensionAt(slot).isDynamic) value = DYNAMIC;
  if (id == Prop.inertia) refreshMass(slot);
  if (id == Prop.inertia && has(slot, Is.dynamic)) returnNumber(inertiaOf(bodyAt(slot).root));
  else if (info.kind >= PropertyKind.text) returnText(textOf(value));
  else if (info.kind == PropertyKind.choice) returnText(info.words(min(value, info.wordsCount - 1)).bytes);
  else if (info.kind == PropertyKind.flag) returnFlag(value != 0);
  else if (info.kind == PropertyKind.vector) returnScaled(flagArgument(3) ? value >> 16 : i32(i16(value)), info.scale);
  else returnScaled(value, info.scale);
}

function findWord(info: PropertyInfo): i32 {
  if (argument(2).kind != ValueKind.text) return -1;
  for (let i = 0; i < info.wordsCount; i++) if (compareText(argument(2).text, info.words(i).bytes) == 0) return i;
  return -1;
}

function choiceValue(id: Prop, info: PropertyInfo): i32 {
  const index = findWord(info);
  if (index >= 0) return index;
  const writer = aboutProperty(id).add(Message.needsChoice);
  for (let i = 0; i < info.wordsCount; i++) {
    if (i) writer.raw(templateOf(Message.or));
    writer.quoted(info.words(i).bytes);
  }
  writer.advance().value(argument(2)).fail();
  return 0;
}

function numberValue(id: Prop, info: PropertyInfo, index: i32): i32 {
  const value = scaledValue(argument(index), info.scale, info.min, info.max);
  if (value != OUT_OF_RANGE) return value;
  const number = numberOf(argument(index));
  // An object may spin for ever, so whole turns are dropped from an angle that has outgrown its word.
  if (info.kind == PropertyKind.angle && abs(number) < 1e12) return wrapDegrees(number);
  failRange(aboutProperty(id), argument(index), info.scale, info.min, info.max);
  return 0;
}

function colorValue(id: Prop): i32 {
  const spelt = spellColor(argument(2));
  if (!spelt) aboutProperty(id).add(Message.needsColor).value(argument(2)).fail();
  return spelt ? intern(spelt) : 0;
}

function valueFor(id: Prop, info: PropertyInfo): i32 {
  const kind = info.kind;
  if (kind == PropertyKind.flag) return i32(flagArgument(2));
  if (kind == PropertyKind.choice) return choiceValue(id, info);
  if (kind == PropertyKind.vector) return (numberValue(id, info, 2) & 0xffff) | (numberValue(id, info, 3) << 16);
  if (kind == PropertyKind.color && argument(2).kind != ValueKind.text) return colorValue(id);
  if (kind >= PropertyKind.text) return argument(2).kind == ValueKind.text ? intern(argument(2).text) : 0;
  if (kind != PropertyKind.mask) return numberValue(id, info, 2);
  if (!(abs(numberOf(argument(2))) <= u32.MAX_VALUE)) {
    aboutProperty(id).add(Message.needsNumber).integer(0).number(u32.MAX_VALUE).value(argument(2)).fail();
  }
  return bitsArgument(2);
}

/** Returns true if that has made the object dynamic, which gives it more properties. */
export function setProperty(): void {
  const id = bitsArgument(0);
  const slot = objectArgument(1);
  if (!isProperty(id) || !slot) return;
  const info = rom.properties(id);
  if (info.readOnly) aboutProperty(id).add(Message.readOnly).fail();
  const isAuto = info.kind == PropertyKind.number && findWord(info) >= 0;
  const value = isAuto ? readProperty(slot, info) : valueFor(id, info);
  const wasDynamic = extensionAt(slot).isDynamic;
  if (id == Prop.body && value == DYNAMIC && !hasDynamicBodies()) aboutProperty(id).add(Message.dynamicNotBuilt).fail();
  if (!failed()) writeProperty(slot, id, value, isAuto);
  if (!wasDynamic && extensionAt(slot).isDynamic) returnFlag(true);
}

const COMMA: u8 = 0x2c;

/** Notes which of a comma-separated list of names were given to `spawn`. */
export function noteGiven(entity: Entity, names: usize): void {
  for (let at = names; load<u8>(at); at++) {
    const known = recall(Meaning.given, at, COMMA);
    entity.given |= known != FORGOTTEN ? known : remember(givenByFirst(at));
    while (load<u8>(at) && load<u8>(at) != COMMA) at++;
    if (!load<u8>(at)) return;
  }
}

function givenByFirst(list: usize): i32 {
  for (let id = 0; id < rom.propertiesCount; id++) {
    const info = rom.properties(id);
    if (info.gives && hasProperty(info) && isFirstOf(list, info.name)) return info.gives;
  }
  return 0;
}

function isFirstOf(list: usize, name: usize): bool {
  let at = list;
  let letter = name;
  for (; load<u8>(letter) && load<u8>(letter) == load<u8>(at); letter++) at++;
  return !load<u8>(letter) && (!load<u8>(at) || load<u8>(at) == COMMA);
}

import { BUTTON_NAMES, KEYS, PAD_KEYS, type PadButton, padBit } from "../../runtime/abi/buttons.ts";
import type { Values } from "../../runtime/abi/encode.ts";
import {
  callNumbers,
  calls,
  Entity,
  Extension,
  features,
  laterProperties,
  messages,
  properties,
  type Rom,
} from "../../runtime/abi/index.ts";
import { PROPERTY_KINDS, type Property } from "../../runtime/abi/property.ts";
import { bitsOf, defaultOf } from "../../runtime/abi/record.ts";
import { HOOKS, type PropertyInfo } from "../../runtime/abi/topics/core.ts";

const texts = (strings: readonly string[]): { bytes: string }[] => strings.map((bytes) => ({ bytes }));

function describe([name, property]: [string, Property]): Values<typeof PropertyInfo> {
  const { field, offset, shift } = Entity.places[name] ?? Extension.places[name];
  const { scale, min, max } = "scale" in property ? property : { scale: 1, min: 0, max: 0 };
  return {
    name,
    words: texts("choices" in property ? property.choices : "word" in property && property.word ? [property.word] : []),
    kind: PROPERTY_KINDS.indexOf(property.kind),
    word: offset / 4,
    shift,
    bits: bitsOf(field),
    isSigned: field.kind === "integer" && field.signed,
    scale,
    min: Math.round(min * scale),
    max: Math.round(max * scale),
    gives: property.gives,
    readOnly: property.readOnly,
    notify: property.notify,
    dynamicOnly: property.dynamicOnly,
    isLater: name in laterProperties,
    feature: Math.max(0, features.indexOf(name)),
    fallback: defaultOf(field),
  };
}

function crcOfHalfByte(value: number): number {
  let crc = value;
  for (let bit = 0; bit < 4; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
}

export const coreRom = (): Values<typeof Rom> => ({
  messages: texts(Object.values(messages)),
  calls: Object.entries(calls).map(([name, parameters]) => ({
    op: callNumbers[name],
    name,
    parameters: texts(parameters),
  })),
  featureNames: texts(features),
  hookNames: texts(HOOKS),
  properties: Object.entries(properties).map(describe),
  buttonNames: [...BUTTON_NAMES]
    .map(([name, buttons]) => ({ name, buttons }))
    .sort((a, b) => (a.name < b.name ? -1 : 1)),
  padKeys: Object.entries(PAD_KEYS).flatMap(([button, key]) => [padBit(button as PadButton), KEYS.indexOf(key)]),
  sine: Array.from({ length: 362 }, (_, step) => Math.round(Math.sin((step * Math.PI) / 720) * 65_536)),
  crc: Array.from({ length: 16 }, (_, value) => crcOfHalfByte(value)),
});

// The whole ABI, put together from its topics. toolchain/views derives the AssemblyScript, API and C views from it.
import { lockedOf, numberByLock } from "./lock.ts";
import { fieldsOf, fieldsWithDefaults, type Properties } from "./property.ts";
import { type Fields, flag, i32, inline, list, record, text, u16 } from "./record.ts";
import { TOPIC_STRIDE, type Topic } from "./topic.ts";
import { audio } from "./topics/audio.ts";
import { core, Text } from "./topics/core.ts";
import { effects } from "./topics/effects.ts";
import { graphics } from "./topics/graphics.ts";
import { Chunk, host } from "./topics/host.ts";
import { map } from "./topics/map.ts";
import { math } from "./topics/math.ts";
import { physics } from "./topics/physics.ts";
import { pins } from "./topics/pins.ts";
import { ui } from "./topics/ui.ts";

/** "CART", little-endian. */
export const CART_MAGIC = 0x54524143;
/** It rises only if older firmware could not even read which features a cart needs. */
export const CART_VERSION = 2;

export const topics = { core, physics, graphics, map, effects, audio, math, ui, host, pins } satisfies Record<
  string,
  Topic
>;

type Intersection<U> = (U extends unknown ? (part: U) => void : never) extends (all: infer I) => void ? I : never;
type Merged<K extends keyof Topic> =
  Intersection<(typeof topics)[keyof typeof topics][K]> extends infer All ? { [Name in keyof All]: All[Name] } : never;

function unique<T>(entries: [string, T][]): Record<string, T> {
  const names = entries.map(([name]) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`The ABI declares "${repeated}" twice`);
  return Object.fromEntries(entries);
}

const all: Topic[] = Object.values(topics);
const merged = <K extends keyof Topic>(part: K): Merged<K> =>
  unique(all.flatMap((topic) => Object.entries(topic[part]))) as Merged<K>;
const numbered = (kind: string, namesOf: (topic: Topic) => string[]): Record<string, number> =>
  unique(
    all.flatMap((topic, index) => {
      const numbers = numberByLock(kind, namesOf(topic), index * TOPIC_STRIDE);
      const stray = numbers.find(([, number]) => Math.floor(number / TOPIC_STRIDE) !== index);
      if (stray) throw new Error(`The ${kind} "${stray[0]}" has no number among those of its topic`);
      return numbers;
    }),
  );

const declared: Properties = merged("properties");
/** In the order of their numbers. */
export const properties: Properties = Object.fromEntries(
  numberByLock("property", Object.keys(declared))
    .sort(([, a], [, b]) => a - b)
    .map(([name]) => [name, declared[name]]),
);
const inRow = lockedOf("field", "Entity.");
const propertiesWhere = (isInRow: boolean): Properties =>
  Object.fromEntries(Object.entries(properties).filter(([name]) => inRow.has(name) === isInRow));
/** Those that came after version 1, whose row is frozen. */
export const laterProperties = propertiesWhere(false);

/** What a cart can list as needed. Carts hold the names, so the order is free. */
export const features: string[] = Object.keys(
  unique<unknown>([...Object.entries(laterProperties), ...Object.entries(merged("features"))]),
);
if (features.length > 64) throw new Error("The kernel keeps a cart's features in 64 bits: widen that set");

export const limits = merged("limits");
export const messages = merged("messages");
export const calls: Topic["calls"] = merged("calls");
export const callNumbers = numbered("call", (topic) => Object.keys(topic.calls));
export const eventNumbers = numbered("event", (topic) => topic.events);
export const enums: Topic["enums"] = { ...merged("enums"), TopicId: Object.keys(topics), TableId: Object.keys(limits) };

/** One row of the object table. */
export const Entity = record(
  "Entity",
  unique([...Object.entries(fieldsOf(propertiesWhere(true))), ...Object.entries(merged("entity") as Fields)]),
);

/** An object's later properties: a row of a second table, which only carts that use one have. Scripts do not see it. */
export const Extension = record("Extension", {
  ...fieldsWithDefaults(laterProperties),
  ...merged("extension"),
} as Fields);

/** Scripts see this record and the rows of objects. For a version 1 cart those follow it, from a row 0 that is no object's. */
export const Shared = record("Shared", merged("shared"));

export const Template = record("Template", {
  entity: inline(Entity),
  /** 1 + the index of an earlier template in the same list, or 0. */
  parent: u16,
  scripted: flag,
  /** JSON: the paths of its scripts, and its own fields. */
  data: text,
  /** One item, or none if the cart has no later property. */
  extension: list(Extension),
});

const Prefab = record("Prefab", { name: u16, objects: list(Template) });
export const Scene = record("Scene", { ...merged("scene"), objects: list(Template) });

export const Limits = record(
  "Limits",
  Object.fromEntries(Object.keys(limits).map((name) => [name, i32])) as Record<keyof typeof limits, typeof i32>,
);

/** The checksum is the CRC-32 of all that follows it. Code comes last, as the part that is edited most. */
export const Cart = record("Cart", {
  magic: i32,
  format: i32,
  size: i32,
  checksum: i32,
  limits: inline(Limits),
  /** This record's own size. Version 1 ends before this field. */
  headerSize: i32,
  /** The names of the features that it needs. */
  features: list(Text),
  ...merged("cart"),
  /** The first is what `spawn` makes when it is given no prefab. */
  prefabs: list(Prefab),
  scenes: list(Scene),
  chunks: list(Chunk),
});

/** The kernel's constant data. It can have none of its own, as it shares its memory. */
export const Rom = record("Rom", merged("rom"));

export const rootRecords = [Cart, Rom, Shared, ...all.flatMap((topic) => topic.records)];

export const constants: Topic["constants"] = {
  CART_MAGIC,
  CART_VERSION,
  CART_CHECKED_FROM: Cart.places.checksum.offset + 4,
  TABLE_COUNT: Object.keys(limits).length,
  FEATURE_COUNT: features.length,
  CART_FIRST_SIZE: Cart.firstSize,
  TOPIC_STRIDE,
  ...merged("constants"),
  ...Object.fromEntries(
    Object.entries(limits as Topic["limits"]).flatMap(([name, { min, max }]) => [
      [`LEAST_${name.toUpperCase()}`, min],
      [`MOST_${name.toUpperCase()}`, max],
    ]),
  ),
};

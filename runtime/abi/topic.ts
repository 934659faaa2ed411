import type { Properties } from "./property.ts";
import type { Fields, RecordType } from "./record.ts";

/** One part of the engine's share of the ABI. Declare things in any order: the lock file keeps their numbers. */
export interface Topic {
  /** Kernel calls and their parameters, named as the script's author knows them: error messages quote both. */
  calls: Record<string, string[]>;
  /** What the kernel's frame loop can hand to the API. */
  events: string[];
  /** Each `{}` is filled in, in order. */
  messages: Record<string, string>;
  constants: Record<string, number>;
  /** Numbered from 0 in this order, so only append. */
  enums: Record<string, readonly string[]>;
  /** Records that no field below leads to. */
  records: RecordType[];
  /** What only newer firmware can do. A cart lists those that it needs. Each has its description. */
  features: Record<string, string>;
  /** One that version 1 lacks lies in `Extension`, and is a feature under its own name. */
  properties: Properties;
  /** Fields of an object that are not properties. Scripts can overwrite them, like the rest of that table. Frozen. */
  entity: Fields;
  /** Fields of `Extension` that are not properties. */
  extension: Fields;
  /** Fields of the record that scripts share with the kernel. Frozen. */
  shared: Fields;
  /** How far tables may grow: to `default` or `max`, unless a manifest says otherwise. Frozen, so a later table has a constant. */
  limits: Record<string, { doc: string; min: number; max: number; default?: number }>;
  scene: Fields;
  cart: Fields;
  rom: Fields;
}

/** Each topic numbers its calls and events from its index times this. */
export const TOPIC_STRIDE = 64;

const EMPTY = {
  calls: {},
  events: [],
  messages: {},
  constants: {},
  enums: {},
  records: [],
  features: {},
  properties: {},
  entity: {},
  extension: {},
  shared: {},
  limits: {},
  scene: {},
  cart: {},
  rom: {},
};

export const topic = <T extends Partial<Topic>>(parts: T): Omit<typeof EMPTY, keyof T> & T => ({ ...EMPTY, ...parts });

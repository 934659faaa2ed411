// The keys that an object can have in a manifest, and suggestions for a misspelt one.
import { properties } from "../../runtime/abi/index.ts";
import { closest } from "../support/suggest.ts";
import { specialObjectKeys } from "./schema.ts";

const STRUCTURE = ["inherit", "script", "children", ...Object.keys(specialObjectKeys)];
export const KNOWN_KEYS = [...STRUCTURE, ...Object.keys(properties).filter((key) => !properties[key].dynamicOnly)];
/** Properties of a dynamic body, and on any other object its own fields. */
export const DYNAMIC_KEYS = Object.keys(properties).filter((key) => properties[key].dynamicOnly);
/** Nearly every short name is one letter away from `x` or `vy`. */
const LONG_KEYS = KNOWN_KEYS.filter((key) => key.length > 3);

/** A short word that starts differently is another word: "next" is not a slip for "text", nor "player" for "layer". */
const keysLike = (typed: string): string[] =>
  LONG_KEYS.filter((key) => key.length > 5 || key[0] === typed[0] || key[1] + key[0] === typed.slice(0, 2));
const OTHER_WORDS = new Map([
  ["width", "w"],
  ["height", "h"],
  ["sprite", "image"],
  ["fontSize", "textScale"],
  ["alpha", "opacity"],
  ["velocityX", "vx"],
  ["velocityY", "vy"],
  ["grounded", "onGround"],
  ["isGrounded", "onGround"],
  ["isStatic", "static"],
  ["isTrigger", "trigger"],
  ["zIndex", "layer"],
  ["prefab", "inherit"],
  ["extends", "inherit"],
]);

export const keyMeantBy = (typed: string): string | undefined =>
  KNOWN_KEYS.includes(typed)
    ? undefined
    : (OTHER_WORDS.get(typed) ?? closest(typed, KNOWN_KEYS, 0) ?? closest(typed, keysLike(typed), 1));

/** As `keyMeantBy`, for the properties that only a dynamic body has. */
export const dynamicKeyMeantBy = (typed: string): string | undefined => closest(typed, DYNAMIC_KEYS, 1);

export const notAProperty = (typed: string, meant: string): string =>
  `"${typed}" is not a property of an object. Did you mean "${meant}"?`;

/**
 * Other engines' property names that also suit a script's own field. They get a warning only if no script uses them.
 */
const FOREIGN_WORDS = new Map([
  ["position", "Use x and y."],
  ["velocity", "Use vx and vy."],
  ["size", "Use w and h."],
  ["radius", "Use w and h."],
  ["angle", "Use rotation."],
  ["z", "Use layer."],
  ["tags", "Use tag."],
  ["hidden", "Use visible."],
  ["enabled", "Use active."],
  ["solid", "Objects are solid as they are, and a static one also stays put."],
  ["parent", 'Use "children" in cart.yaml, or setParent and getParent.'],
  ["destroy", "Use destroyObject(obj)."],
]);

export const unusedFieldWarning = (key: string): string | undefined =>
  FOREIGN_WORDS.has(key) ? `"${key}" is not a property of an object. ${FOREIGN_WORDS.get(key)}` : undefined;

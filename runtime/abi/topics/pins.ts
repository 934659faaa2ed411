// A board's own pins, and its backlight. A level runs from 0 to `UNIT`, and a pin's number is its place in the cart's list.
import { list, record, text } from "../record.ts";
import { topic } from "../topic.ts";

export const MAX_PINS = 16;
const MAX_PIN_NAME = 24;
export const PIN_NAME = new RegExp(`^[A-Za-z]\\w{0,${MAX_PIN_NAME - 1}}$`);
export const PIN_NAME_RULE = `must be a letter, then up to ${MAX_PIN_NAME - 1} letters, digits or underscores.`;

const Pin = record("Pin", { name: text });

export const pins = topic({
  constants: { MAX_PINS, MAX_PIN_NAME },
  calls: { readPin: ["name"], writePin: ["name", "value"], setBrightness: ["brightness"] },
  cart: { pins: list(Pin) },
  features: { pins: "reading and writing a board's pins" },
  messages: { unknownPin: '"{}" is not listed under "pins" in cart.yaml, so it reads as 0 and cannot be written' },
});

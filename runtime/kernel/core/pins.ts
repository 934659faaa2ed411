// Scripts' calls on pins. The kernel touches no hardware: readings come with a frame's input, and the host takes the
// outputs from the exchange once the frame is over.
import { Call, MAX_PINS, Message, UNIT, ValueKind } from "../../abi/generated/kernel";
import { cart, exchange } from "../base/memory";
import { failed, message } from "../base/message";
import { beginSpelling, offerName } from "../base/spelling";
import { compareText } from "../base/text";
import { argument, flagArgument, returnScaled, scaledArgument, textArgument } from "./arguments";

export function check(): bool {
  return cart.pinsCount <= MAX_PINS;
}

/** -1, after a warning, for a name that the cart does not list. */
function pinArgument(index: i32): i32 {
  const name = textArgument(index);
  if (failed()) return -1;
  for (let pin = 0; pin < cart.pinsCount; pin++) if (compareText(cart.pins(pin).name, name) == 0) return pin;
  beginSpelling(name);
  for (let pin = 0; pin < cart.pinsCount; pin++) offerName(cart.pins(pin).name);
  message(Message.unknownPin).text(name).suggest().warn();
  return -1;
}

function levelArgument(index: i32): i32 {
  if (argument(index).kind == ValueKind.boolean) return flagArgument(index) ? UNIT : 0;
  return scaledArgument(index, UNIT, 0, UNIT);
}

function readPin(): void {
  const pin = pinArgument(0);
  returnScaled(pin < 0 ? 0 : exchange.input.readings(pin), UNIT);
}

function writePin(): void {
  const level = levelArgument(1);
  const pin = pinArgument(0);
  if (pin >= 0) exchange.setOutputs(pin, level);
}

function setBrightness(): void {
  const level = levelArgument(0);
  if (!failed()) exchange.dimming = UNIT - level;
}

export function call(op: i32): bool {
  if (op == Call.readPin) readPin();
  else if (op == Call.writePin) writePin();
  else if (op == Call.setBrightness) setBrightness();
  else return false;
  return true;
}

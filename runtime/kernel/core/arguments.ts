// Reads the arguments of a script's call, and sets its result. A wrong argument fails the call with a message that
// names it, and reads as 0. So a call reads all its arguments first, and then does `if (failed()) return`.
import { Message, PIXEL, VALUE_SIZE, Value, ValueKind } from "../../abi/generated/kernel";
import { roundToInteger, WORLD_EDGE } from "../base/math/fixed";
import { exchange, reserve, rom } from "../base/memory";
import { failed, message, Writer } from "../base/message";
import { isInUse } from "./objects";
import { textOf } from "./strings";

let missing = changetype<Value>(0);
let currentCall = 0;

export function layoutArguments(): void {
  missing = changetype<Value>(reserve(VALUE_SIZE));
}

export function beginCall(op: i32): void {
  currentCall = op;
  exchange.result.kind = ValueKind.undefined;
}

export function argument(index: i32): Value {
  return index < exchange.argumentCount ? exchange.arguments(index) : missing;
}

/** Neither undefined nor null. */
export function isGiven(index: i32): bool {
  return argument(index).kind > ValueKind.null;
}

/** Starts a message with the call's and the parameter's names. */
export function aboutArgument(index: i32): Writer {
  for (let i = 0; i < rom.callsCount; i++) {
    const info = rom.calls(i);
    if (info.op != currentCall || index >= info.parametersCount) continue;
    return message(Message.argument).text(info.name).text(info.parameters(index).bytes);
  }
  return message(Message.property).integer(index + 1);
}

/** NaN for whatever is not a number. */
export function numberOf(value: Value): f64 {
  if (value.kind == ValueKind.float) return value.float;
  return value.kind == ValueKind.integer ? f64(value.integer) : NaN;
}

export const OUT_OF_RANGE = i32.MIN_VALUE;

/** The value times `scale`, rounded, or `OUT_OF_RANGE`. The bounds are in scaled units. */
export function scaledValue(value: Value, scale: i32, least: i32, most: i32): i32 {
  if (value.kind == ValueKind.integer) {
    const whole = i64(value.integer) * scale;
    return whole >= least && whole <= most ? i32(whole) : OUT_OF_RANGE;
  }
  const scaled = numberOf(value) * scale;
  // Ten steps of 0.1 down from 1 end a hair under 0, which is within the range once it is rounded.
  return scaled > f64(least) - 0.5 && scaled < f64(most) + 0.5 ? roundToInteger(scaled) : OUT_OF_RANGE;
}

export function failRange(about: Writer, value: Value, scale: i32, least: i32, most: i32): void {
  about
    .add(Message.needsNumber)
    .number(f64(least) / scale)
    .number(f64(most) / scale)
    .value(value)
    .fail();
}

/** The argument times `scale`, rounded. The bounds are in scaled units. */
export function scaledArgument(index: i32, scale: i32, least: i32, most: i32): i32 {
  const scaled = scaledValue(argument(index), scale, least, most);
  if (scaled != OUT_OF_RANGE) return scaled;
  failRange(aboutArgument(index), argument(index), scale, least, most);
  return 0;
}

/** Pixels within the world, in `PIXEL` units. */
export function positionArgument(index: i32): i32 {
  return scaledArgument(index, PIXEL, -WORLD_EDGE, WORLD_EDGE);
}

export function optionalArgument(index: i32, scale: i32, least: i32, most: i32, fallback: i32): i32 {
  return isGiven(index) ? scaledArgument(index, scale, least, most) : fallback;
}

/** The low 32 bits, for masks and for numbers that the API itself passes. Never fails. */
export function bitsArgument(index: i32): i32 {
  const value = argument(index);
  if (value.kind == ValueKind.integer || value.kind == ValueKind.boolean) return value.integer;
  return abs(numberOf(value)) < 1e15 ? i32(i64(value.float)) : 0;
}

/** Truthy, as in JavaScript. */
export function flagArgument(index: i32): bool {
  const value = argument(index);
  if (value.kind == ValueKind.text) return load<u8>(value.text) != 0;
  if (value.kind == ValueKind.float) return abs(value.float) > 0;
  return value.kind == ValueKind.other || bitsArgument(index) != 0;
}

/** Valid until the call returns. */
export function textArgument(index: i32): usize {
  const value = argument(index);
  if (value.kind == ValueKind.text) return value.text;
  aboutArgument(index).add(Message.needsText).value(value).fail();
  return textOf(0);
}

/** The slot of a game object. For an object that no longer exists this is 0, and the call does not fail. */
export function objectArgument(index: i32): i32 {
  const value = argument(index);
  if (value.kind == ValueKind.integer) return isInUse(value.integer) ? value.integer : 0;
  const writer = aboutArgument(index).add(
    value.kind == ValueKind.other ? Message.needsGameObject : Message.needsObject,
  );
  if (value.kind != ValueKind.other) writer.value(value);
  if (value.kind == ValueKind.text) writer.add(Message.findByName).value(value);
  writer.fail();
  return 0;
}

function setResult(kind: ValueKind, integer: i32): void {
  if (failed()) return;
  exchange.result.kind = kind;
  exchange.result.integer = integer;
}

export function returnInteger(value: i32): void {
  setResult(ValueKind.integer, value);
}

export function returnFlag(value: bool): void {
  setResult(ValueKind.boolean, i32(value));
}

export function returnNumber(value: f64): void {
  exchange.result.float = value;
  setResult(ValueKind.float, 0);
}

/**
 * Returns `value / scale`. A whole number goes as an integer, which QuickJS handles much faster on a chip with no FPU.
 */
export function returnScaled(value: i32, scale: i32): void {
  if (value % scale == 0) returnInteger(value / scale);
  else returnNumber(f64(value) / scale);
}

export function returnText(text: usize): void {
  if (!failed()) exchange.result.text = text;
  setResult(ValueKind.text, 0);
}

/** Scripts get an `ArrayBuffer` over these bytes, which must never move. */
export function returnMemory(address: usize, bytes: i32): void {
  exchange.result.kind = ValueKind.other;
  exchange.result.text = address;
  exchange.result.integer = bytes;
}

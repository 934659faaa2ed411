// Reads a duration argument, given in seconds. Effects count time as the clock does, in frames times `UNIT`, so that it
// adds up exactly at any time scale.
import { FRAME_RATE, MAX_EFFECT_SECONDS, UNIT } from "../../abi/generated/kernel";
import { optionalArgument, scaledArgument } from "./arguments";

export const SECOND = FRAME_RATE * UNIT;

export function secondsArgument(index: i32): i32 {
  return scaledArgument(index, SECOND, 0, MAX_EFFECT_SECONDS * SECOND);
}

export function optionalSeconds(index: i32, fallback: i32): i32 {
  return optionalArgument(index, SECOND, 0, MAX_EFFECT_SECONDS * SECOND, fallback);
}

// Effects count time in frames times `UNIT`, as the clock does, so that any time scale adds up exactly.
import { FRAME_RATE, MAX_EFFECT_SECONDS, UNIT } from "../../abi/generated/kernel";
import { optionalArgument, scaledArgument } from "./arguments";

export const SECOND = FRAME_RATE * UNIT;

export function secondsArgument(index: i32): i32 {
  return scaledArgument(index, SECOND, 0, MAX_EFFECT_SECONDS * SECOND);
}

export function optionalSeconds(index: i32, fallback: i32): i32 {
  return optionalArgument(index, SECOND, 0, MAX_EFFECT_SECONDS * SECOND, fallback);
}

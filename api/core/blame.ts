// Remembers which object, hook and place threw each of the last few values, for error reports. The value alone cannot
// tell when it is not an Error, or when it reaches the host as a rejected promise long after its hook has returned.
import { SharedWord } from "../../runtime/abi/generated/api.ts";
import { shared } from "./kernel.ts";

interface Throw {
  value: unknown;
  slot: number;
  context: number;
  /** An Error that was made where the value was thrown. */
  place?: Error;
}

/** Each holds its value in the heap, so only the latest are kept. */
const MOST_THROWS = 4;
const throws: Throw[] = [];

/** Notes that the running object has thrown a value, unless that is only passing through. Returns the value. */
export function noteThrow<Value>(value: Value, place?: Error): Value {
  if (!place && throws.some((earlier) => earlier.value === value)) return value;
  throws.unshift({ value, slot: shared[SharedWord.current], context: shared[SharedWord.hook], place });
  throws.splice(MOST_THROWS);
  return value;
}

/** What the builder puts round the value of a `throw`. */
export const $thrown = <Value>(value: Value): Value => noteThrow(value, value instanceof Error ? undefined : Error());

/** A host calls this with what stopped the cart. It makes the thrower the running object, and returns what has the place. */
export function $blame(value: unknown): unknown {
  const found = throws.find((earlier) => earlier.value === value);
  if (!found) return value;
  shared[SharedWord.current] = found.slot;
  shared[SharedWord.hook] = found.context;
  return found.place ?? value;
}

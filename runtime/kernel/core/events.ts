// Events are how the kernel asks the API to run a script's hook: see frame.ts.
import { GameEvent } from "../../abi/generated/kernel";
import { shared } from "../base/memory";
import { returnInteger } from "./arguments";

/**
 * Answers the API's `next` call. Further details go in `shared.results` from index 2. Returns true, for `return
 * emit(...)`.
 */
export function emit(event: GameEvent, first: i32 = 0, second: i32 = 0): bool {
  shared.setResults(0, first);
  shared.setResults(1, second);
  returnInteger(event);
  return true;
}

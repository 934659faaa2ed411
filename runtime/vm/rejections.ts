// Promises that were rejected and have no handler yet. quickjs-emscripten offers no way to hear of them, so this writes
// a function pointer into the runtime, where `JS_SetHostPromiseRejectionTracker` would.
import { replaceFunction } from "./function-pointer.ts";
import type { Platform, Pointer } from "./quickjs.ts";

/** In words, from the runtime's interrupt handler. */
const TRACKER_OFFSET = 5;

export class Rejections {
  /** Each promise is held, so that its address cannot become another's. */
  private readonly unhandled = new Map<bigint, [promise: Pointer, reason: Pointer]>();
  private readonly scratch: Pointer;

  /** `interruptHandler` is the address of the runtime's pointer to that. */
  constructor(
    private readonly platform: Platform,
    interruptHandler: Pointer,
    private readonly onRejected: (reason: Pointer) => void,
  ) {
    const { module, memory, table } = platform;
    this.scratch = module._malloc(8);
    const index = table.grow(1);
    replaceFunction(table, index, ["i32", "i64", "i64", "i32", "i32"], [], this.track);
    new Int32Array(memory.buffer)[interruptHandler / 4 + TRACKER_OFFSET] = index;
  }

  private readonly track = (context: Pointer, promise: bigint, reason: bigint, isHandled: number): void => {
    const { module, memory } = this.platform;
    const hold = (value: bigint): Pointer => {
      new DataView(memory.buffer).setBigInt64(this.scratch, value, true);
      return module._QTS_DupValuePointer(context, this.scratch);
    };
    if (isHandled) {
      for (const value of this.unhandled.get(promise) ?? []) module._QTS_FreeValuePointer(context, value);
      this.unhandled.delete(promise);
      return;
    }
    const heldReason = hold(reason);
    this.unhandled.set(promise, [hold(promise), heldReason]);
    this.onRejected(heldReason);
  };

  /** Why the earliest was rejected, or 0 if there is none. */
  get firstReason(): Pointer {
    return this.unhandled.size ? [...this.unhandled.values()][0][1] : 0;
  }
}

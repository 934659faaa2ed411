// One QuickJS context and its limits. After a `ScriptFault` it must not be used again.
import { messages } from "../abi/index.ts";
import { HOST_LIMITS } from "../abi/topics/host.ts";
import { type Limit, ScriptFault } from "./fault.ts";
import { Heap, type HeapSizes } from "./heap.ts";
import { JSObject, JSStackFrame, WRITTEN_FUNCTIONS } from "./layouts.ts";
import { OpenVariables } from "./open-variables.ts";
import { DEFAULT_BUILT_INS, type Platform, type Pointer, type QuickJs, RUNTIME_WORDS, Tag } from "./quickjs.ts";
import { Rejections } from "./rejections.ts";

/** Takes the address of its arguments. Returns a new value, or 0 for undefined. */
export type NativeFunction = (count: number, values: Pointer) => Pointer;

/** About 800 calls through a stand-in or 1,600 direct ones, and well within the host's own stack. */
const STACK_BYTES = 256 * 1024;
/** Beyond that, for compiling a piece that is first called from deep down. */
const COMPILING_STACK = 64 * 1024;
/** How Chromium and Safari, and then Firefox, say that their own stack is full. */
const HOST_OVERFLOW = /call stack size|too much recursion/;

/** firmware/core/vm/bridge.c removes the same, and says why. */
const PRELUDE = [
  "ArrayBuffer.prototype.transfer",
  "ArrayBuffer.prototype.transferToFixedLength",
  "ArrayBuffer.prototype.transferToImmutable",
  "Error.prepareStackTrace",
  "Error.stackTraceLimit",
  "Math.random",
]
  .map((name) => `delete ${name};`)
  .join("");

export class Sandbox {
  readonly heap: Heap;
  readonly context: Pointer;
  readonly module: QuickJs;
  readonly words: Int32Array;
  /** How often QuickJS has asked whether to go on, since `run` was last entered. */
  work = 0;
  /** What each asking adds to `work`. The studio lowers it, as the probes in its builds make QuickJS ask more often. */
  workStep = 1;
  readonly runtime: Pointer;
  private readonly global: Pointer;
  private readonly lastJobContext: Pointer;
  private readonly natives: NativeFunction[] = [];
  private readonly rejections: Rejections;
  private readonly openVariables: OpenVariables;
  /** The address of the runtime's pointer to the running function's frame. */
  private readonly currentFrame: Pointer;
  private stopping = false;

  constructor(platform: Platform, sizes: HeapSizes) {
    const { module } = platform;
    this.module = module;
    this.lastJobContext = module._malloc(4);
    this.heap = new Heap(platform, sizes, () => this.stop({ limit: "outOfMemory" }));
    this.words = new Int32Array(platform.memory.buffer);
    platform.seal((limit) => this.stop({ limit }));
    module.callbacks = {
      callFunction: (_asyncify, _context, _self, count, values, id) => this.natives[id](count, values),
      shouldInterrupt: () => this.countWork(),
      freeHostRef() {},
    };
    this.runtime = module._QTS_NewRuntime();
    this.heap.adopt(this.runtime);
    this.openVariables = new OpenVariables(platform, this.runtime);
    module._QTS_RuntimeSetMaxStackSize(this.runtime, STACK_BYTES);
    const handler = this.enableInterrupts();
    this.currentFrame = handler - 4;
    this.rejections = new Rejections(platform, handler, (reason) => {
      if (this.work > HOST_LIMITS.MAX_WORK) throw this.faultOf(reason);
    });
    this.context = module._QTS_NewContext(this.runtime, DEFAULT_BUILT_INS);
    this.global = module._QTS_GetGlobalObject(this.context);
    this.evaluate(PRELUDE, "prelude");
  }

  /** Returns the address of the runtime's pointer to the handler. */
  private enableInterrupts(): Pointer {
    const fields = this.words.subarray(this.runtime / 4, this.runtime / 4 + RUNTIME_WORDS);
    const before = fields.slice();
    this.module._QTS_RuntimeEnableInterruptHandler(this.runtime);
    return this.runtime + 4 * fields.findIndex((word, index) => word !== before[index]);
  }

  private countWork(): number {
    this.work += this.workStep;
    // Only QuickJS's own interruption knows which loop is running. Should it be swallowed, the next call ends it all.
    if (this.work > HOST_LIMITS.MAX_WORK + 1) this.stop({ limit: "tooMuchWork" });
    return Number(this.work > HOST_LIMITS.MAX_WORK);
  }

  /** Ends the scripts from within a callback, noting where they were. */
  stop(cause: { limit: Limit } | { text: string }): never {
    throw new ScriptFault(cause, this.lastTrace());
  }

  /** Where the scripts were when they were abandoned. Their frames are still in the module's memory. */
  lastTrace(): string {
    if (this.stopping || !this.global) return "";
    this.stopping = true;
    try {
      this.heap.beginEnding();
      return this.trace();
    } catch {
      // The VM was stopped in the middle of something that a trace needs. The report does without a line.
      return "";
    }
  }

  /** The addresses of the functions that are running, the outermost first. */
  callStack(): Pointer[] {
    const { words } = this;
    const callees: Pointer[] = [];
    for (let frame = words[this.currentFrame >> 2]; frame; frame = words[(frame + JSStackFrame.caller) >> 2])
      callees.push(words[(frame + JSStackFrame.callee) >> 2]);
    return callees.reverse();
  }

  trace(): string {
    const error = this.module._QTS_NewError(this.context);
    const trace = this.textProperty(error, "stack");
    this.release(error);
    return trace;
  }

  tagOf(value: Pointer): number {
    return this.words[(value >> 2) + 1];
  }

  release(value: Pointer): void {
    this.module._QTS_FreeValuePointer(this.context, value);
  }

  /** The code of a function that was written in JavaScript, or else 0. */
  bytecodeOf(value: Pointer): Pointer {
    const object = this.words[value >> 2];
    const isWritten =
      this.tagOf(value) === Tag.object && WRITTEN_FUNCTIONS.includes(this.words[(object + JSObject.flags) >> 2] >>> 16);
    return isWritten ? this.words[(object + JSObject.bytecode) >> 2] : 0;
  }

  private withText<T>(text: string, use: (at: Pointer, length: number) => T): T {
    const length = this.module.lengthBytesUTF8(text);
    const at = this.heap.allocate(length + 1);
    this.module.stringToUTF8(text, at, length + 1);
    const result = use(at, length);
    this.heap.release(at);
    return result;
  }

  newString(text: string): Pointer {
    return this.withText(text, (at) => this.module._QTS_NewString(this.context, at));
  }

  newImmediate(tag: number, payload: number): Pointer {
    const value = this.module._malloc(8);
    this.words[value >> 2] = payload;
    this.words[(value >> 2) + 1] = tag;
    return value;
  }

  /** As `String(value)` gives it, up to its first zero. */
  textOf(value: Pointer): string {
    const at = this.module._QTS_GetString(this.context, value);
    const text = this.module.UTF8ToString(at);
    if (at) this.module._QTS_FreeCString(this.context, at);
    return text;
  }

  private property(owner: Pointer, name: string): Pointer {
    const key = this.newString(name);
    const value = this.module._QTS_GetProp(this.context, owner, key);
    this.release(key);
    return value;
  }

  private textProperty(owner: Pointer, name: string): string {
    const value = this.property(owner, name);
    const text = this.tagOf(value) === Tag.string ? this.textOf(value) : "";
    this.release(value);
    return text;
  }

  /** Takes over the value. */
  private setProperty(owner: Pointer, name: string, value: Pointer): void {
    const key = this.newString(name);
    this.module._QTS_SetProp(this.context, owner, key, value);
    this.release(key);
    this.release(value);
  }

  /** What a native function returns to throw an `Error` in the script. */
  throwError(message: string): Pointer {
    const error = this.module._QTS_NewError(this.context);
    this.setProperty(error, "message", this.newString(message));
    const thrown = this.module._QTS_Throw(this.context, error);
    this.release(error);
    return thrown;
  }

  defineFunction(name: string, native: NativeFunction): void {
    const id = this.natives.push(native) - 1;
    const value = this.withText(name, (at) => this.module._QTS_NewFunction(this.context, at, 0, 0, id));
    this.setProperty(this.global, name, value);
  }

  /** The buffer frees its memory when it is collected, so one reference to it is never released. */
  newBuffer(at: Pointer, size: number): Pointer {
    return this.module._QTS_DupValuePointer(this.context, this.module._QTS_NewArrayBuffer(this.context, at, size));
  }

  defineBuffer(name: string, at: Pointer, size: number): void {
    this.setProperty(this.global, name, this.newBuffer(at, size));
  }

  globalValue(name: string): Pointer {
    return this.property(this.global, name);
  }

  private faultOf(thrown: Pointer): ScriptFault {
    const traceOf = (value: Pointer): string =>
      this.tagOf(value) === Tag.object ? this.textProperty(value, "stack") : "";
    const ownTrace = traceOf(thrown);
    const text = this.textOf(thrown);
    const isOverworked = this.work > HOST_LIMITS.MAX_WORK;
    const trace = (isOverworked ? "" : traceOf(this.blame(thrown))) || ownTrace;
    if (isOverworked) return new ScriptFault({ limit: "tooMuchWork" }, trace);
    return new ScriptFault({ text: ownTrace ? text : `uncaught exception: ${text}` }, trace);
  }

  /** Asks api/core/blame.ts, if the cart has it, where a value was thrown. */
  private blame(thrown: Pointer): Pointer {
    const blame = this.globalValue("$blame");
    if (this.tagOf(blame) !== Tag.object) return thrown;
    const values = this.newImmediate(Tag.integer, thrown);
    return this.module._QTS_Call(this.context, blame, this.module._QTS_GetUndefined(), 1, values);
  }

  private settle(result: Pointer): void {
    const thrown = this.module._QTS_ResolveException(this.context, result);
    if (thrown) throw this.faultOf(thrown);
    this.release(result);
  }

  private runJobs(): void {
    for (let jobs = 0; this.module._QTS_IsJobPending(this.runtime); jobs++) {
      if (jobs === HOST_LIMITS.MAX_JOBS) throw new ScriptFault({ limit: "tooManyJobs" });
      const outcome = this.module._QTS_ExecutePendingJob(this.runtime, 1, this.lastJobContext);
      if (this.tagOf(outcome) === Tag.object) throw this.faultOf(outcome);
      this.release(outcome);
    }
  }

  private run(enter: () => Pointer): void {
    this.work = 0;
    try {
      this.settle(enter());
      this.runJobs();
      for (const { held } = this.openVariables; held.length; )
        this.release(this.newImmediate(Tag.object, held.pop() as Pointer));
      const { firstReason } = this.rejections;
      if (firstReason) throw this.faultOf(firstReason);
      if (this.work > HOST_LIMITS.MAX_WORK) throw new ScriptFault({ limit: "tooMuchWork" });
    } catch (error) {
      // Some built-ins recurse on the host's stack faster than on the one that QuickJS measures.
      if (HOST_OVERFLOW.test(String(error))) this.stop({ limit: "stackOverflow" });
      if (error instanceof WebAssembly.RuntimeError) this.stop({ text: messages.engineFault });
      throw error;
    }
  }

  /** Runs a global script that is already in the module's memory, followed by a zero. */
  evaluateAt(code: Pointer, length: number, fileName: string): void {
    this.run(() => this.withText(fileName, (name) => this.module._QTS_Eval(this.context, code, length, name, 0, 0)));
  }

  /** The same from within a native function. Returns its value, which is an exception if it threw. */
  evaluateWithin(code: Pointer, length: number, fileName: string): Pointer {
    const { module, runtime } = this;
    module._QTS_RuntimeSetMaxStackSize(runtime, STACK_BYTES + COMPILING_STACK);
    const value = this.withText(fileName, (name) => module._QTS_Eval(this.context, code, length, name, 0, 0));
    module._QTS_RuntimeSetMaxStackSize(runtime, STACK_BYTES);
    return value;
  }

  /** Calls a function from within a native one, and releases it. Whatever it throws is ignored. */
  callWithin(callee: Pointer): void {
    const { module, context } = this;
    const result = module._QTS_Call(context, callee, module._QTS_GetUndefined(), 0, 0);
    const thrown = module._QTS_ResolveException(context, result);
    for (const value of [callee, result, thrown]) if (value) this.release(value);
  }

  evaluate(code: string, fileName: string): void {
    this.withText(code, (at, length) => this.evaluateAt(at, length, fileName));
  }

  call(callee: Pointer): void {
    this.run(() => this.module._QTS_Call(this.context, callee, this.module._QTS_GetUndefined(), 0, 0));
  }
}

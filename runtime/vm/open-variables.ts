// Mends QuickJS's cycle collector, which does not see a closure's reference to an open variable: one that still lives in
// its function's frame. The frame of a suspended generator or async function can itself be garbage, and the variable's
// value was then freed under the closure. firmware/core/vm/engine_faults.c does the same for the device.
//
// A collection first subtracts every reference between objects from their counts, then walks out from the objects that
// still have a count, adding the references back. During that walk, a closure here takes a reference of its own to each
// such value that has not been reached yet. It is given up after the turn, or by the next collection.
import { ClassId, FAST_ARRAY, JSClass, JSFunctionBytecode, JSObject, JSRuntime, JSShape, JSVarRef } from "./layouts.ts";
import type { Platform, Pointer } from "./quickjs.ts";
import { Tag } from "./quickjs.ts";

/** In an object's flags: after the walk, only garbage has this. */
const UNREACHED = 1 << 4;
/** Of a property's description in a shape, and of its value in an object. */
const PROPERTY_SIZE = 8;
/** In the top two bits of such a description. */
const VARIABLE_PROPERTY = 2;

/** This module exports `f(runtime, object, mark)`, which calls its imports `a.o` with those and `a.f` with the last two. */
const ADAPTER = Uint8Array.of(
  ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  ...[1, 12, 2, 0x60, 3, 0x7f, 0x7e, 0x7f, 0, 0x60, 2, 0x7f, 0x7f, 0],
  ...[2, 13, 2, 1, 0x61, 1, 0x6f, 0, 0, 1, 0x61, 1, 0x66, 0, 1],
  ...[3, 2, 1, 0],
  ...[7, 5, 1, 1, 0x66, 0, 2],
  ...[10, 19, 1, 17, 0, 0x20, 0, 0x20, 1, 0x20, 2, 0x10, 0, 0x20, 1, 0xa7, 0x20, 2, 0x10, 1, 0x0b],
);
let adapter: WebAssembly.Module | undefined;

export class OpenVariables {
  /** The objects to which a reference was taken. Whoever takes one out must release it. */
  readonly held: Pointer[] = [];
  private readonly data: DataView;
  /** The table's index of the function that subtracts references, which is the first that a collection uses. */
  private subtract = 0;

  constructor(
    private readonly platform: Platform,
    private readonly runtime: Pointer,
  ) {
    const { memory, table } = platform;
    this.data = new DataView(memory.buffer);
    adapter ??= new WebAssembly.Module(ADAPTER);
    // Generator and async functions share the plain function's entry in the table.
    for (const id of [ClassId.arguments, ClassId.function]) {
      const index = this.wordAt(this.wordAt(runtime + JSRuntime.classes) + id * JSClass.size + JSClass.mark);
      table.set(index, new WebAssembly.Instance(adapter, { a: { o: table.get(index), f: this.onMarked } }).exports.f);
    }
  }

  private wordAt(at: Pointer): number {
    return this.data.getInt32(at, true);
  }

  private readonly onMarked = (holder: Pointer, mark: number): void => {
    this.subtract ||= mark;
    if (mark === this.subtract) {
      while (this.held.length) this.platform.table.get(mark)(this.runtime, this.held.pop());
    } else if (!(this.wordAt(holder + JSObject.flags) & UNREACHED)) {
      this.reachAll(holder, mark);
    }
  };

  private reachAll(holder: Pointer, mark: number): void {
    const variables = this.wordAt(holder + JSObject.variables);
    let count = 0;
    if (this.data.getUint16(holder + JSObject.classId, true) !== ClassId.arguments) {
      const bytecode = this.wordAt(holder + JSObject.bytecode);
      count = variables && this.data.getUint16(bytecode + JSFunctionBytecode.variableCount, true);
    } else if (this.wordAt(holder + JSObject.flags) & FAST_ARRAY) count = this.wordAt(holder + JSObject.itemCount);
    else this.reachProperties(holder, mark);
    while (count--) this.reach(this.wordAt(variables + 4 * count), mark);
  }

  private reachProperties(holder: Pointer, mark: number): void {
    const shape = this.wordAt(holder + JSObject.shape);
    for (let index = this.wordAt(shape + JSShape.count); index--; ) {
      if (this.wordAt(shape + JSShape.properties + index * PROPERTY_SIZE) >>> 30 === VARIABLE_PROPERTY)
        this.reach(this.wordAt(this.wordAt(holder + JSObject.properties) + index * PROPERTY_SIZE), mark);
    }
  }

  private reach(variable: Pointer, mark: number): void {
    if (!variable || this.data.getUint8(variable + JSVarRef.isDetached)) return;
    const value = this.wordAt(variable + JSVarRef.value);
    const object = this.wordAt(value);
    // An object begins with its count of references.
    if (this.wordAt(value + 4) !== Tag.object || this.wordAt(object) > 0) return;
    this.held.push(object);
    this.platform.table.get(mark)(this.runtime, object);
  }
}

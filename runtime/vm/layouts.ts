// Where things are in the private structures of the pinned QuickJS, in bytes from the start of the structure of each name.

export const JSRuntime = { atoms: 60, classes: 76, objects: 88, collectionThreshold: 116, stackFrame: 156 };
export const JSContext = { interruptCounter: 288 };
export const JSStackFrame = { caller: 0, callee: 8 };
/** `characters` are bytes unless the top bit of `length` is set. */
export const JSString = { length: 4, characters: 28 };
export const JSClass = { size: 24, mark: 12 };
/** Objects and bytecode begin with this, which has their count of references first. */
export const JSGCObjectHeader = { type: 4, link: 8 };
/** From `bytecode` on, the fields depend on the class: the last two are an array's or an `arguments` object's. */
export const JSObject = {
  flags: 4,
  classId: 6,
  shape: 16,
  properties: 20,
  bytecode: 32,
  variables: 36,
  items: 36,
  itemCount: 40,
};
export const JSShape = { count: 32, properties: 48 };
export const JSFunctionBytecode = {
  variableCount: 50,
  constantCount: 52,
  constants: 60,
  fileName: 64,
  sourceLength: 76,
  lineTableLength: 80,
  lineTable: 84,
  source: 88,
};
export const JSVarRef = { isDetached: 5, value: 16 };

export const GcType = { object: 0, bytecode: 1 };
export const ClassId = { object: 1, array: 2, arguments: 9, function: 13 };
/** In an object's flags: without this, an array or an `arguments` object keeps its items as ordinary properties. */
export const FAST_ARRAY = 1 << 11;
/** The classes of functions that have bytecode: plain, generator, async and async generator. */
export const WRITTEN_FUNCTIONS = [13, 17, 54, 58];
/** The indices in the table of the functions with which a new runtime allocates. */
export const DEFAULT_ALLOCATOR = { calloc: 146, malloc: 147, free: 148, realloc: 149, usableSize: 150 };

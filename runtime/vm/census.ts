// Measures what the script heap holds, by walking the list of all objects that QuickJS's garbage collector tracks.
import {
  ClassId,
  GcType,
  JSFunctionBytecode,
  JSGCObjectHeader,
  JSObject,
  JSRuntime,
  JSShape,
  JSString,
} from "./layouts.ts";
import type { Pieces } from "./pieces.ts";
import { type Pointer, Tag, VALUE_SIZE } from "./quickjs.ts";
import type { Sandbox } from "./sandbox.ts";

export interface CodeUse {
  /** The chunk that it was compiled from, if that is known. */
  chunk?: number;
  bytes: number;
  /** It is a piece that has not run lately, and would go if the room were needed. */
  isIdle: boolean;
}

export interface Census {
  code: CodeUse[];
  /** The objects of the game that scripts hold, with their own fields and their scripts' variables, but not what those point at. */
  objects: { count: number; bytes: number };
}

/** A piece that has run within this many frames counts as running. */
const RECENT_FRAMES = 60;

export function takeCensus({ words, heap, runtime }: Sandbox, pieces?: Pieces): Census {
  const at = (address: Pointer): number => words[address >> 2];
  const counted = new Set<Pointer>();
  const weigh = (...blocks: Pointer[]): number =>
    blocks.reduce((sum, block) => sum + (counted.has(block) || !counted.add(block) ? 0 : heap.sizeOf(block)), 0);
  const weighObject = (object: Pointer): number => weigh(object, at(object + JSObject.properties));
  const valuesAt = (first: Pointer, count: number, tag: number): Pointer[] =>
    Array.from({ length: count }, (_, index) => first + index * VALUE_SIZE).flatMap((value) =>
      at(value + 4) === tag ? at(value) : [],
    );

  function weighCode(bytecode: Pointer): number {
    const field = (offset: number): number => at(bytecode + offset);
    const inner = valuesAt(field(JSFunctionBytecode.constants), field(JSFunctionBytecode.constantCount), Tag.bytecode);
    const own = weigh(bytecode, field(JSFunctionBytecode.lineTable), field(JSFunctionBytecode.source));
    return inner.reduce((sum, one) => sum + weighCode(one), own);
  }

  function textOfAtom(atom: number): string {
    const string = at(at(runtime + JSRuntime.atoms) + atom * 4);
    const length = Math.min(at(string + JSString.length) & 0x7fffffff, 12);
    return String.fromCharCode(...new Uint8Array(words.buffer, string + JSString.characters, length));
  }

  /** An object of the game has its row as its first field, and the list of its scripts as its second. */
  function weighGameObject(object: Pointer): number {
    const shape = at(object + JSObject.shape);
    const firstName = at(shape + JSShape.properties + 4);
    if (at(shape + JSShape.count) < 2 || firstName <= 0 || textOfAtom(firstName) !== "$") return 0;
    const [row, scripts] = valuesAt(at(object + JSObject.properties), 2, Tag.object);
    if (!scripts || at(scripts + JSObject.flags) >>> 16 !== ClassId.array) return 0;
    const items = at(scripts + JSObject.items);
    const parts = [object, row, scripts, ...valuesAt(items, at(scripts + JSObject.itemCount), Tag.object)];
    return parts.reduce((sum, part) => sum + weighObject(part), weigh(items, at(row + JSObject.bytecode)));
  }

  const code = [...(pieces?.compiled() ?? [])].map(({ id, object, idle }): CodeUse => {
    const bytes = weighObject(object) + weighCode(at(object + JSObject.bytecode));
    return { chunk: id, bytes, isIdle: idle > RECENT_FRAMES };
  });
  const objects = { count: 0, bytes: 0 };
  const head = runtime + JSRuntime.objects;
  for (let link = at(head + 4); link !== head; link = at(link + 4)) {
    const item = link - JSGCObjectHeader.link;
    const type = at(item + JSGCObjectHeader.type) & 15;
    if (type === GcType.bytecode && !counted.has(item)) {
      const [, chunk] = /^#(\d+)$/.exec(textOfAtom(at(item + JSFunctionBytecode.fileName))) ?? [];
      code.push({ chunk: chunk ? Number(chunk) : undefined, bytes: weighCode(item), isIdle: false });
    } else if (type === GcType.object && at(item + JSObject.flags) >>> 16 === ClassId.object) {
      const bytes = weighGameObject(item);
      objects.count += Number(bytes > 0);
      objects.bytes += bytes;
    }
  }
  return { code, objects };
}

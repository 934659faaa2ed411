// The prototype of all objects. It starts empty: the first use of a name falls through to a proxy, which asks the
// kernel about it and adds its accessors. So a cart's heap holds only the properties that it touches.
import { Access, Call, EntityShift, EntityWord, PropertyKind } from "../../runtime/abi/generated/api.ts";
import { kernel, result } from "./kernel.ts";
import type { GameObject } from "./types.ts";

/** 0 once the object is gone. Whatever is no object is passed on, for the kernel to complain of. */
export const slotOf = (obj: GameObject | null | undefined): number =>
  obj?._row
    ? (obj._row[EntityWord.slot] >> EntityShift.slot) & 0xffff
    : ((obj && typeof obj === "number" ? `${obj}` : obj) as unknown as number);

type Accessors = ThisType<GameObject> & { get(): unknown; set(value: never): void };

const wordAccessors = (id: number, word: number, scale: number, least: number, most: number): Accessors => ({
  get() {
    return this._row[word] / scale;
  },
  set(value: number) {
    if (value >= least && value <= most)
      this._row[word] = (value | 0) === value ? value * scale : value * scale + (value < 0 ? -0.5 : 0.5);
    else kernel(Call.setProperty, id, slotOf(this), value);
  },
});

const bitAccessors = (id: number, word: number, mask: number, viaKernel: number): Accessors => ({
  get() {
    return !!(this._row[word] & mask);
  },
  set(value: boolean) {
    if (viaKernel) kernel(Call.setProperty, id, slotOf(this), value);
    else this._row[word] = value ? this._row[word] | mask : this._row[word] & ~mask;
  },
});

/** An object that has become dynamic has more properties. Fields of its own by those names give them their values. */
function promoteFields(obj: GameObject): void {
  for (const [name, value] of Object.entries(obj))
    if (kernel(Call.describeProperty, name) === Access.own && delete obj[name]) obj[name] = value;
}

const kernelAccessors = (id: number, word: number, kind: PropertyKind, name: string): Accessors => ({
  get() {
    const value = kernel<string>(Call.getProperty, id, this._row[word], slotOf(this));
    if (kind === PropertyKind.vector) {
      // So that `obj.pivot.x = 4` works.
      return new Proxy(
        { x: value, y: kernel(Call.getProperty, id, this._row[word], slotOf(this), 1) },
        { set: (point, axis, to) => Reflect.set(point, axis, to) && Reflect.set(this, name, point) },
      );
    }
    return kind === PropertyKind.json && (value[0] === "[" || value[0] === "{") ? JSON.parse(value) : value;
  },
  set(value: { x: number; y: number } & number[]) {
    const isObject = value && typeof value === "object";
    const isText = kind === PropertyKind.text && value != null;
    const first = !isObject ? value : kind === PropertyKind.vector ? (value.x ?? value[0]) : JSON.stringify(value);
    const second = isObject ? (value.y ?? value[1]) : value;
    if (kernel(Call.setProperty, id, slotOf(this), isText ? `${value}` : first, second)) promoteFields(this);
  },
});

/** A property that only some objects have gets its accessors on each of them, and stays a free name on the others. */
function addAccessors(name: string | symbol, obj?: GameObject): unknown {
  const access = typeof name === "string" && kernel(Call.describeProperty, name);
  return (
    access &&
    (access !== Access.own || (obj && kernel(Call.describeProperty, name, slotOf(obj)))) &&
    Object.defineProperty(
      access === Access.own ? obj : objectPrototype,
      name,
      access > Access.bit
        ? kernelAccessors(result(0), result(1), result(5), name as string)
        : (access === Access.bit ? bitAccessors : wordAccessors)(result(0), result(1), result(2), result(3), result(4)),
    )
  );
}

export const objectPrototype: object = Object.create(
  new Proxy({} as GameObject, {
    get: (plain, name, obj) => (addAccessors(name, obj) ? obj : plain)[name],
    set: (plain, name, value, obj) => Reflect.set(addAccessors(name, obj) ? obj : plain, name, value, obj),
    has: (plain, name) => name in plain || !!addAccessors(name),
  }),
);

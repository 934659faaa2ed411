// Atomics, which the desktop's engine lacks, and immutable buffers, which the simulator's does.
import { supply } from "./define.ts";

type Numbers = Record<number, number> & { length: number; constructor: new (values: number[]) => Numbers };

function load(list: Numbers, index = 0): number {
  if (list[index] === undefined) throw new RangeError("out-of-bound access");
  return list[index];
}

const update =
  (change: (old: number, value: number) => number) =>
  (list: Numbers, index: number, value: number): number => {
    const old = load(list, index);
    list[index] = change(old, typeof old === "bigint" ? value : +value);
    return old;
  };

function atomics(): object {
  const exchange = update((_, value) => value);
  const members = Object.defineProperty({}, Symbol.toStringTag, { value: "Atomics", configurable: true });
  // There is only one thread, so each is a plain access.
  supply(members, {
    add: update((old, value) => old + value),
    sub: update((old, value) => old - value),
    and: update((old, value) => old & value),
    or: update((old, value) => old | value),
    xor: update((old, value) => old ^ value),
    exchange,
    load,
    store(list: Numbers, index: number, value: number) {
      exchange(list, index, value);
      return typeof value === "bigint" ? value : Math.trunc(value) || 0;
    },
    compareExchange: (list: Numbers, index: number, expected: number, value: number) =>
      load(list, index) === new list.constructor([expected])[0] ? exchange(list, index, value) : list[index],
    isLockFree: (size: number) => [1, 2, 4, 8].includes(size),
    notify: () => 0,
    pause() {},
    wait() {
      throw new TypeError("cannot block in this thread");
    },
  });
  return members;
}

export const $atomics = /* @__PURE__ */ (() => supply(globalThis, { Atomics: atomics() }))();

/** On the simulator, such a buffer says that it is immutable but does not refuse a write. */
export const $immutableBuffers = /* @__PURE__ */ (() => {
  if ("immutable" in ArrayBuffer.prototype) return;
  const immutable = new WeakSet<ArrayBuffer>();
  Object.defineProperty(ArrayBuffer.prototype, "immutable", {
    get() {
      return immutable.has(this);
    },
    configurable: true,
  });
  supply(ArrayBuffer.prototype, {
    sliceToImmutable(this: ArrayBuffer, start: number, end?: number) {
      const copy = this.slice(start, end);
      immutable.add(copy);
      return copy;
    },
  });
})();

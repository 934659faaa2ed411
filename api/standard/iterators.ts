// Replaces QuickJS's iterator helpers (`map`, `filter` and so on). Its own throw when a loop leaves them early, unless
// their source has a `return` method, which the iterators of arrays and Maps lack. Some also leak their items.
import { replace, supply } from "./define.ts";

type Items = IterableIterator<unknown>;
type Visitor = (item: unknown, index: number) => unknown;
type ZipOptions = { mode?: string; padding?: Iterable<unknown> };

declare const Iterator: {
  prototype: Record<string, (this: Items, argument: unknown) => unknown>;
  from(source: unknown): Items;
  zip(sources: unknown[], options?: ZipOptions): Iterable<unknown[]>;
};

function replaceHelper<Argument>(name: string, steps: (source: Items, argument: Argument) => Items): void {
  const native = Iterator.prototype[name];
  replace(Iterator.prototype, {
    [name](this: Items, argument: Argument) {
      // The engine's own checks the argument, and takes no item yet.
      native.call(this, argument);
      return steps(this, argument);
    },
  });
}

export const $iteratorMap = /* @__PURE__ */ replaceHelper("map", function* (source, change: Visitor) {
  let index = 0;
  for (const item of source) yield change(item, index++);
});

export const $iteratorFilter = /* @__PURE__ */ replaceHelper("filter", function* (source, keeps: Visitor) {
  let index = 0;
  for (const item of source) if (keeps(item, index++)) yield item;
});

export const $iteratorFlatMap = /* @__PURE__ */ replaceHelper("flatMap", function* (source, expand: Visitor) {
  let index = 0;
  for (const item of source) yield* Iterator.from(expand(item, index++));
});

export const $iteratorTake = /* @__PURE__ */ replaceHelper("take", function* (source, count: number) {
  if (count < 1) source.return?.();
  else
    for (const item of source) {
      yield item;
      if (--count < 1) break;
    }
});

export const $iteratorDrop = /* @__PURE__ */ replaceHelper("drop", function* (source, count: number) {
  for (const item of source) if (count-- < 1) yield item;
});

export const $iteratorFind = /* @__PURE__ */ (() =>
  replace(Iterator.prototype, {
    find(this: Items, matches: Visitor) {
      let index = 0;
      for (const item of this) if (matches(item, index++)) return item;
      return undefined;
    },
  }))();

export const $iteratorConcat = /* @__PURE__ */ (() =>
  replace(Iterator, {
    *concat(...sources: Items[]) {
      for (const source of sources) yield* source;
    },
  }))();

function* zipped(sources: Items[], mode: string, padding: unknown[]): Items {
  const open = new Set(sources);
  try {
    for (;;) {
      const row = [];
      for (const [index, source] of sources.entries()) {
        const step = open.has(source) ? source.next() : { done: true, value: undefined };
        if (step.done && open.delete(source) && mode === "shortest") return;
        row.push(step.done ? padding[index] : step.value);
      }
      if (!open.size) return;
      if (mode === "strict" && open.size < sources.length) throw new TypeError("the iterators differ in length");
      yield row;
    }
  } finally {
    for (const source of open) source.return?.();
  }
}

export const $iteratorZip = /* @__PURE__ */ (() =>
  supply(Iterator, {
    zip(sources: Items, { mode = "shortest", padding = [] }: ZipOptions = {}) {
      if (!["shortest", "longest", "strict"].includes(mode)) throw new TypeError("bad mode");
      return zipped([...sources].map(Iterator.from), mode, [...padding]);
    },
    *zipKeyed(sources: Record<string, unknown>, options: { mode?: string; padding?: Record<string, unknown> } = {}) {
      const keys = Object.keys(sources).filter((key) => sources[key] !== undefined);
      const [lists, padding] = [sources, options.padding].map((record) => keys.map((key) => record?.[key]));
      for (const row of Iterator.zip(lists, { mode: options.mode, padding }))
        yield Object.setPrototypeOf(Object.fromEntries(keys.map((key, index) => [key, row[index]])), null);
    },
  }))();

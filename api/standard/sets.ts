// Replaces `union`, `intersection` and the other operations on two sets, because quickjs-ng's leak the items that they
// copy.
import { replace, supply } from "./define.ts";

type Items = Set<unknown> & { isSubsetOf(other: Items): boolean };

function replaceOperation(name: string, combine: (first: Items, second: Items) => unknown[]): void {
  replace(Set.prototype, {
    [name](this: Items, other: Items) {
      // This checks that the other is like a set.
      (new Set() as Items).isSubsetOf(other);
      return new Set(combine(this, other));
    },
  });
}

const itemsOf = (set: Items): unknown[] => [...{ [Symbol.iterator]: () => set.keys() }];
const chosen = (from: Items, by: Items, isIn: boolean): unknown[] =>
  itemsOf(from).filter((item) => !by.has(item) !== isIn);

export const $union = /* @__PURE__ */ replaceOperation("union", (first, second) => [...first, ...itemsOf(second)]);

/** The smaller set decides the order. */
export const $intersection = /* @__PURE__ */ replaceOperation("intersection", (first, second) =>
  first.size > second.size ? chosen(second, first, true) : chosen(first, second, true),
);

export const $difference = /* @__PURE__ */ replaceOperation("difference", (first, second) =>
  chosen(first, second, false),
);

export const $symmetricDifference = /* @__PURE__ */ replaceOperation("symmetricDifference", (first, second) => [
  ...chosen(first, second, false),
  ...chosen(second, first, false),
]);

/** No standard has this, but the simulator's engine does, and it gives a Map. */
export const $setGroupBy = /* @__PURE__ */ (() => supply(Set, { groupBy: (Map as { groupBy?: unknown }).groupBy }))();

// Single functions that an engine lacks or gets wrong.
import { replace, supply } from "./define.ts";

export const $queueMicrotask = /* @__PURE__ */ (() =>
  supply(globalThis, {
    queueMicrotask(task: () => void) {
      if (typeof task !== "function") throw new TypeError("not a function");
      Promise.resolve().then(() => task());
    },
  }))();

export const $captureStackTrace = /* @__PURE__ */ (() =>
  supply(Error, { captureStackTrace: (target: object) => replace(target, { stack: new Error().stack }) }))();

/** quickjs-ng's makes elements that are not enumerable, and closes an iterator that has ended. */
export const $fromAsync = /* @__PURE__ */ (() =>
  replace(Array, {
    async fromAsync(
      source: AsyncIterable<unknown>,
      change?: (item: unknown, index: number) => unknown,
      self?: unknown,
    ) {
      const asynchronous = source[Symbol.asyncIterator]?.();
      const items = asynchronous ?? (source as unknown as unknown[])[Symbol.iterator]?.() ?? [].values.call(source);
      const all: unknown[] = [];
      for (let step = await items.next(); !step.done; step = await items.next()) {
        try {
          const item = asynchronous ? step.value : await step.value;
          all.push(change ? await change.call(self, item, all.length) : item);
        } catch (error) {
          await items.return?.();
          throw error;
        }
      }
      return (this as unknown) === Array || typeof this !== "function" ? all : Array.from.bind(this)(all);
    },
  }))();

/** Every engine's can give a negative number, when the bits fill whole words. */
export const $asUintN = /* @__PURE__ */ (() =>
  replace(BigInt, {
    asUintN(bits: number, value: bigint) {
      const signed = BigInt.asIntN(bits, value);
      return signed < 0 ? signed + (1n << BigInt(bits | 0)) : signed;
    },
  }))();

/** quickjs-ng's reads the wrong memory when given a long text that was joined from parts. `slice` makes it one. */
export const $regExpEscape = /* @__PURE__ */ (() => {
  const native = (RegExp as unknown as { escape(text: unknown): string }).escape;
  replace(RegExp, { escape: (text: unknown) => native(typeof text === "string" ? text.slice() : text) });
})();

/** Every engine's does the same with its indent, of which only ten characters count. */
export const $stringify = /* @__PURE__ */ (() => {
  const native = JSON.stringify;
  replace(JSON, {
    stringify: (value: unknown, replacer?: string[], indent?: string | number) =>
      native(value, replacer, typeof indent === "string" ? indent.slice(0, 10) : indent),
  });
})();

/** Only the device's engine has these. A raw value goes through `stringify` as a marked string, which is then unquoted. */
export const $rawJson = /* @__PURE__ */ (() => {
  if ("rawJSON" in JSON) return;
  const raw = new WeakSet<object>();
  const { stringify } = JSON;
  replace(JSON, {
    rawJSON(text: unknown) {
      const rawJSON = `${text}`;
      if (/^[\s[{]|\s$/.test(rawJSON)) throw new SyntaxError("invalid rawJSON string");
      JSON.parse(rawJSON);
      const value = { __proto__: null, rawJSON };
      replace(value, { toJSON: () => `\0raw\0${rawJSON}` });
      raw.add(value);
      return Object.freeze(value);
    },
    isRawJSON: (value: object) => raw.has(value),
    stringify: (...values: [unknown]) =>
      stringify(...values)?.replace(/"\\u0000raw\\u0000(\\.|[^"\\])*"/g, (marked) => JSON.parse(marked).slice(5)),
  });
})();

/** The desktop's engine lets `with ([])` show this one method. */
export const $unscopableAt = /* @__PURE__ */ (() => Object.assign(Array.prototype[Symbol.unscopables], { at: true }))();

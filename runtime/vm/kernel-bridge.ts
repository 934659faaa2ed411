// `$kernel(op, ...args)`: copies the arguments into the exchange, calls the kernel, and makes a value of its result.
import { Exchange, MAX_ARGUMENTS, VALUE_KINDS, Value } from "../abi/topics/host.ts";
import type { KernelInstance } from "../kernel-instance.ts";
import { type Pointer, Tag, VALUE_SIZE } from "./quickjs.ts";
import type { NativeFunction, Sandbox } from "./sandbox.ts";

const [UNDEFINED, NULL, BOOLEAN, INTEGER, FLOAT, TEXT, OTHER, ERROR] = VALUE_KINDS.keys();
const [KIND, WHOLE, ADDRESS, NUMBER] = Object.values(Value.places).map(({ offset }) => offset >> 2);
const VALUE_WORDS = Value.size >> 2;

export function kernelBridge(
  sandbox: Sandbox,
  kernel: KernelInstance,
  onWarning: (text: string) => void,
): NativeFunction {
  const { words, module, context } = sandbox;
  const floats = new Float64Array(words.buffer);
  const wordOf = (field: keyof typeof Exchange.fields): number => (kernel.arenaAt + Exchange.places[field].offset) >> 2;
  const [argumentCount, firstArgument, result, warning] = (
    ["argumentCount", "arguments", "result", "warning"] as const
  ).map(wordOf);
  const borrowed: Pointer[] = [];

  function copy(value: Pointer, to: number): number {
    const tag = words[(value >> 2) + 1];
    words[to + WHOLE] = words[value >> 2];
    if (tag === Tag.integer) return INTEGER;
    if (tag < Tag.first || tag > Tag.last) {
      floats[(to + NUMBER) >> 1] = module._QTS_GetFloat64(context, value);
      return FLOAT;
    }
    if (tag === Tag.string || tag === Tag.rope) {
      words[to + ADDRESS] = module._QTS_GetString(context, value);
      borrowed.push(words[to + ADDRESS]);
      return TEXT;
    }
    return tag === Tag.undefined ? UNDEFINED : tag === Tag.boolean ? BOOLEAN : tag === Tag.null ? NULL : OTHER;
  }

  function resultValue(kind: number): Pointer {
    if (kind === INTEGER) return sandbox.newImmediate(Tag.integer, words[result + WHOLE]);
    if (kind === UNDEFINED) return 0;
    if (kind === BOOLEAN) return sandbox.newImmediate(Tag.boolean, words[result + WHOLE]);
    if (kind === FLOAT) return module._QTS_NewFloat64(context, floats[(result + NUMBER) >> 1]);
    if (kind === TEXT) return module._QTS_NewString(context, words[result + ADDRESS]);
    if (kind === NULL) return sandbox.newImmediate(Tag.null, 0);
    if (kind === OTHER) return sandbox.newBuffer(words[result + ADDRESS], words[result + WHOLE]);
    const text = kernel.textAt(words[result + ADDRESS]);
    return kind === ERROR ? sandbox.throwError(text) : sandbox.stop({ text });
  }

  return (count, values) => {
    const op = count && words[(values >> 2) + 1] === Tag.integer ? words[values >> 2] : -1;
    const given = Math.max(0, Math.min(count - 1, MAX_ARGUMENTS));
    for (let index = 0; index < given; index++) {
      const to = firstArgument + index * VALUE_WORDS;
      words[to + KIND] = copy(values + (index + 1) * VALUE_SIZE, to);
    }
    words[argumentCount] = given;
    const value = resultValue(kernel.exports.call(op));
    while (borrowed.length) module._QTS_FreeCString(context, borrowed.pop() as Pointer);
    if (words[warning]) {
      const text = kernel.textAt(words[warning]);
      words[warning] = 0;
      onWarning(text);
    }
    return value;
  };
}

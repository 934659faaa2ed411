// Random expressions of a given type. None shows what engines may differ in, such as a function's text.

const KEYS = ["a", "b", "default", "in"];
const OPERATORS = "+ - * / % & | ^ << >> >>>".split(" ");
const ASSIGNMENTS = "= += -= *= /= %= |= ^= &&= ||= ??=".split(" ");
const TEXTS = ['"a"', "'it\\'s'", '"é🙂"', '"// no comment"', '"export var"', '"</script>"', '"\\u2028"', '"${"', '""'];

/** A place that holds a number. */
export function place(w, depth) {
  const within = (type, rest) => w.find(type) && w.find(type) + rest();
  return w.oneOf([
    () => w.find("number", true),
    () => w.find("number", true),
    () => within("record", () => `.${w.pick(KEYS)}`),
    () => within("record", () => `["${w.pick(KEYS)}"]`),
    () => within("list", () => `[${number(w, depth - 1)} & 3]`),
    () => within("object", () => ".own"),
    () => w.within.fields && `this.${w.pick(w.within.fields)}`,
    () => "tally",
  ]);
}

/** A function of two numbers to a number. */
function callable(w, depth) {
  const arrow = () =>
    w.scope(
      () => {
        const name = w.declare(w.newName(), "number");
        return `((${name}, ...rest) => ${number(w, depth - 1)})`;
      },
      { labels: [], fields: w.within.fields, hasArguments: w.within.hasArguments },
    );
  return w.oneOf([() => w.find("function"), () => w.find("function"), arrow]);
}

export function number(w, depth) {
  if (depth <= 0) return w.oneOf([() => w.find("number"), () => w.find("number"), () => `${w.below(20)}`]);
  const n = () => number(w, depth - 1);
  const of = (type, write) => w.find(type) && write(w.find(type));
  return w.oneOf([
    () => w.pick(["0.5", "1e3", "0x1f", "1_000", "(-0)", "(-7)", "2147483647"]),
    () => `(${n()} ${w.pick(OPERATORS)} ${n()})`,
    () => `(${place(w, depth)} ${w.pick(OPERATORS)} ${n()})`,
    () => `((${n()} & 7) ** (${n()} & 3))`,
    () => `(${w.pick(["-", "+", "~", "+!"])} ${n()})`,
    () => `(${condition(w, depth - 1)} ? ${n()} : ${n()})`,
    () => `(${n()} ${w.pick(["&&", "||", "??", ","])} ${n()})`,
    () => `(${place(w, depth)} ${w.pick(ASSIGNMENTS)} ${n()})`,
    () => `(${place(w, depth)}${w.pick(["++", "--"])})`,
    () => `${callable(w, depth)}${w.pick(["(", "?.(", ".call(null, ", ".bind(null)("])}${n()}, ${n()})`,
    () => of("function", (name) => `${name}(...[${n()}, ${n()}])`),
    () => of("function", (name) => `${name}.length`),
    () => `${w.builtIn("Math")}.${w.pick(["abs", "floor", "round", "max", "min", "sign", "imul"])}(${n()}, ${n()})`,
    () => `${text(w, depth - 1)}.length`,
    () => `${list(w, depth - 1)}.reduce((x, y) => x + y, 0)`,
    () => `(${list(w, depth - 1)}.at(${n()} % 3) ?? 1)`,
    () => `(${record(w, depth - 1)}${w.pick([".a", "?.b", ".none?.deep ?? 2", '["a"]'])})`,
    () => `Number((BigInt(${n()} | 0) * 3n ** 30n) % 1000n)`,
    () => of("instance", (name) => `${name}.${w.pick(["size", `step(${n()})`])}`),
    () => of("class", (name) => `${name}.${w.pick(["made", `make(${n()}).size`])}`),
    () => of("object", (name) => `(${name}.x = ${n()} & 63, ${name}.x + ${name}.y)`),
    () => w.within.hasArguments && "arguments.length",
    () => w.within.canAwait && `(await ${n()})`,
    () => w.within.canAwait && of("async", (name) => `(await ${name}(${n()}))`),
    () => w.within.canYield && `((yield ${n()}) ?? 0)`,
  ]);
}

export function condition(w, depth) {
  return w.oneOf([
    () => `${number(w, depth)} ${w.pick(["<", ">=", "===", "!=", ">"])} ${number(w, depth)}`,
    () => `${number(w, depth)} & 1`,
    () => `/[a-f)(]\\d?/.test(${text(w, depth)})`,
    () => `("${w.pick(["a", "z", "toString"])}" in ${record(w, depth)})`,
    () => w.find("class") && `${w.find("instance") ?? "0"} instanceof ${w.find("class")}`,
  ]);
}

export function text(w, depth) {
  if (depth <= 0) return w.oneOf([() => w.find("text"), () => w.pick(TEXTS)]);
  const named = w.find(w.pick(["function", "class", "generator", "async"]));
  return w.oneOf([
    () => `(${text(w, depth - 1)} + ${number(w, depth - 1)}).slice(-12)`,
    () => `\`<\${${number(w, depth - 1)}}\\n\`.trim()`,
    () => `((parts, x) => parts.raw[0] + x)\`\\t\${${number(w, depth - 1)}}\``,
    () => `${list(w, depth - 1)}.join("/")`,
    () => `${text(w, depth - 1)}.${w.pick(["padEnd(3, '.')", "replace(/\\d/g, '#')", "toUpperCase()"])}`,
    () => `(typeof ${w.pick(w.visible)?.name ?? "nothing"})`,
    () => named && `${named}.name`,
    () => w.find("instance") && `${w.find("instance")}.constructor.name`,
    () => w.find("object") && `${w.find("object")}.name`,
  ]);
}

export function list(w, depth) {
  if (depth <= 0) return w.find("list") ?? "[1, 2, 3, 4]";
  const n = () => number(w, depth - 1);
  return w.oneOf([
    () => `[${w.times(4, n)}]`,
    () => `[${n()}, ...${list(w, depth - 1)}].slice(0, 5)`,
    () => `${list(w, depth - 1)}.${w.pick(["map", "filter"])}((x, at) => at < 4 && x)`,
    () => `${list(w, depth - 1)}.slice(0, 2).map(${callable(w, depth)})`,
    () => `[...new Set(${list(w, depth - 1)})]`,
    () => `${w.builtIn("Object")}.values(${record(w, depth - 1)})`,
    () => w.find("generator") && `[...${w.find("generator")}(${n()})].slice(0, 5)`,
  ]);
}

export function record(w, depth) {
  if (depth <= 0) return w.find("record") ?? "({ a: 1, b: 2, default: 3, in: 4 })";
  const n = () => number(w, depth - 1);
  const more = w.oneOf([() => w.find("number"), () => `...${record(w, depth - 1)}`, () => `["k" + 1]: ${n()}`]);
  return `({ a: ${n()}, b: ${n()}, default: 3, in: 4, ${more} })`;
}

export const EXPRESSIONS = { number, text, list, record };

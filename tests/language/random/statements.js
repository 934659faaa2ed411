// Random statements and declarations. Every loop is short, and every function spends from `fuel`, so all of them end.
import { condition, EXPRESSIONS, list, number, place, record, text } from "./expressions.js";

const DEPTH = 2;

const block = (w, depth, within) => w.scope(() => `{\n${statements(w, depth - 1, 3)}\n}`, within);

export const statements = (w, depth, most) => w.times(most, () => statement(w, depth)).join("\n");

/** A function's parameters and body. */
function signatureAndBody(w, depth, within, arrow = "") {
  return w.scope(
    () => {
      const [first, second] = [w.newName(), w.newName()];
      w.declare(first, "number");
      const parameters = w.pick([
        `${first} = 0, ${second} = 1`,
        `${first}, ${second} = ${first}`,
        `${first}, ${second}`,
      ]);
      w.declare(second, "number");
      const body = statements(w, depth - 1, 3);
      return `(${parameters}) ${arrow} {\nif (fuel-- < 0) return 0;\n${body}\nreturn ${number(w, DEPTH)};\n}`;
    },
    { labels: [], canReturn: true, hasArguments: !arrow, ...within },
  );
}

function functionOf(w, depth) {
  const name = w.newName();
  const [type, prefix, star, within] = w.pick([
    ["function", "", "", {}],
    ["function", "", "", {}],
    ["generator", "", "*", { canYield: true }],
    ["async", "async ", "", { canAwait: true }],
    ["stream", "async ", "*", { canAwait: true, canYield: true }],
  ]);
  const rest = (arrow) => signatureAndBody(w, depth, within, arrow);
  const code = w.oneOf([
    () => `${prefix}function${star} ${name}${rest()}`,
    () => `const ${name} = ${prefix}function${star} ${rest()};`,
    () => !star && `let ${name} = ${prefix}${rest("=>")};`,
    () => `const { m: ${name} } = { ${prefix}${star}m${rest()} };`,
  ]);
  w.declare(name, type, true);
  return code;
}

function classOf(w, depth) {
  const name = w.newName();
  const base = w.chance(0.5) && w.find("class");
  const fields = ["#secret", "open"];
  const inMethod = (write) => w.scope(write, { labels: [], fields });
  const code = `class ${name} ${base ? `extends ${base} ` : ""}{
    static made = 0;
    #secret = ${w.scope(() => number(w, 1), { labels: [] })};
    open = this.#secret / 2;
    static { this.made++; }
    constructor(first) { ${base ? "super(first);" : ""} this.#secret += first; new.target.made++; }
    static make(first) { return new this(first); }
    get size() { return ${inMethod(() => number(w, 0))} + ${base ? "super.size" : "this.open"} + (#secret in this); }
    #inner${signatureAndBody(w, depth, { fields })}
    step(by) { return (this.#inner(by, 1) / 2) + ${base ? "super.step(by)" : "this.#secret"}; }
  }`;
  w.declare(name, "class", true);
  return code;
}

export function declaration(w, depth) {
  const keyword = w.pick(["let", "let", "const"]);
  const declare = (type, value) => `${keyword} ${w.declare(w.newName(), type, keyword === "const")} = ${value};`;
  const inPattern = (value, write) => {
    const [first, second] = [0, 1].map(() => w.declare(w.newName(), "number", keyword === "const"));
    return `${keyword} ${write(first, second)} = ${value};`;
  };
  const type = w.pick(Object.keys(EXPRESSIONS));
  return w.oneOf([
    () => declare("number", number(w, DEPTH)),
    () => declare(type, EXPRESSIONS[type](w, DEPTH)),
    () => inPattern(list(w, DEPTH), (first, second) => `[${first} = 1, , ${second} = ${first}]`),
    () => inPattern(record(w, DEPTH), (first, second) => `{ a: ${first}, none: { b: ${second} } = { b: 2 } }`),
    () => w.find("class") && declare("instance", `new ${w.find("class")}(${number(w, 1)})`),
    () => depth > 0 && functionOf(w, depth),
    () => depth > 0 && functionOf(w, depth),
    () => depth > 0 && w.chance(0.5) && classOf(w, depth),
  ]);
}

function loop(w, depth) {
  const label = w.unique("loop");
  return w.scope(() => {
    const name = w.newName();
    const stream = w.within.canAwait && w.find("stream");
    const head = w.oneOf([
      () => `for (let ${name} = 0; ${name} < 3; ${name}++)`,
      () => `for (const ${name} of ${list(w, DEPTH)}.slice(0, 3))`,
      () => w.find("generator") && `for (const ${name} of ${w.find("generator")}(1, 2))`,
      () => stream && `for await (const ${name} of ${stream}(1, 2))`,
    ]);
    w.declare(name, "number", true);
    return `${label}: ${head} ${block(w, depth, { ...w.within, labels: [...w.within.labels, label] })}`;
  });
}

function statement(w, depth) {
  const n = () => number(w, DEPTH);
  const when = () => `if (${condition(w, 1)})`;
  const simple = [
    () => declaration(w, depth),
    () => declaration(w, depth),
    () => `${place(w, DEPTH)} = ${n()};`,
    () => `;[${place(w, 1)}, ${place(w, 1)}] = [${n()}, ${n()}] // no semicolon, and a var\n;`,
    () => `note(${n()}, ${text(w, DEPTH)});`,
    () => `note(${list(w, DEPTH)}.join());`,
    () => `${when()} /[(]/.test(${text(w, 1)}) && note("bracket");`,
    () => w.within.labels.length && `${when()} ${w.pick(["break", "continue"])} ${w.pick(w.within.labels)};`,
    () => w.within.canReturn && w.chance(0.3) && `${when()} return ${n()};`,
    () => w.within.canYield && w.find("generator") && `yield* ${w.find("generator")}(${n()}, 1);`,
    () => w.find("async") && `${w.find("async")}(${n()}, 1).then(note, caught);`,
    () => w.find("stream") && `${w.find("stream")}(${n()}, 1).next().then(({ value }) => note(value), caught);`,
    () => w.find("generator") && `kept.push(${w.find("generator")}(${n()}, 1));`,
    () => w.chance(0.5) && `kept.push({ next: ((value) => () => ({ value: value() }))(() => ${number(w, 0)}) });`,
  ];
  const thrown = () => w.pick([n(), text(w, 1), `new (${w.builtIn("Error")})("e")`, "null.x"]);
  const compound = [
    () => `${when()} ${block(w, depth)} else ${block(w, depth)}`,
    () => loop(w, depth),
    () => `do ${block(w, depth)} while (false)`,
    () => `switch (${n()} & 3) { case 0: ${block(w, depth)} case 1: note(1); break; default: ${block(w, depth)} }`,
    () => `try { ${block(w, depth)} ${when()} throw ${thrown()}; } catch (error) { caught(error); }`,
    () => `try ${block(w, depth)} finally ${block(w, depth)}`,
  ];
  return w.oneOf(depth > 0 ? [...simple, ...compound] : simple);
}

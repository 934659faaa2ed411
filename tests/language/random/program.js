// A random program for a seed: two scripts, of which one runs on two objects.
import { declaration, statements } from "./statements.js";
import { Writer } from "./writer.js";

/** `kept` holds generators and closures from frame to frame, and the garbage makes a tight heap collect meanwhile. */
const PROLOGUE = `let fuel = 50, tally = 0;
const kept = [];
function note(...values) { console.log(values.join(" ")); }
const caught = (error) => note("caught", typeof error === "object" ? error.name : error);
function resume() {
  for (let count = 0; count < 150; count++) { const garbage = {}; garbage.self = garbage; }
  kept.length = kept.length > 4 ? 4 : kept.length;
  for (const each of [...kept]) try { note(each.next(1).value); } catch (error) { caught(error); }
}`;

function hook(w, name) {
  const isAsync = w.chance(0.2);
  const body = w.scope(
    () => `(${w.declare(w.newName(), "object", true)}) {
      fuel = 50;
      try {\n${w.visible.at(-1).name}.own ??= 0;\n${w.scope(() => statements(w, 2, 5))}\n} catch (error) { caught(error); }
      resume();
    }`,
    { labels: [], canAwait: isAsync },
  );
  return `${isAsync ? "async " : ""}function ${name}${body}`;
}

function script(w, shared) {
  const write = () => {
    w.declare(shared, "number");
    const top = w.times(8, () => declaration(w, 2));
    const strictness = w.chance(0.3) ? '"use strict";' : "";
    return [strictness, `var ${shared} = 1;`, PROLOGUE, ...top, hook(w, "Start"), hook(w, "Update")].join("\n");
  };
  return w.scope(write, { labels: [] }, 10);
}

export function randomProgram(seed) {
  const w = new Writer(seed);
  return {
    files: { "first.js": script(w, "score"), "second.js": script(w, "$lives") },
    objects: { one: "first.js", two: "first.js", three: "second.js" },
    frames: 4,
  };
}

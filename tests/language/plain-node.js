// What a cart's scripts print in plain Node, with no builder and no QuickJS.
import { posix } from "node:path";
import { setImmediate as afterPromises } from "node:timers/promises";
import { createContext, runInContext, SourceTextModule, SyntheticModule } from "node:vm";
import typescript from "typescript";

/** A top-level `var` is shared by all objects. The programs here write each on a line of its own, unindented. */
const SHARED = /^var .*$/gm;
const HOOKS = "({ Start: typeof Start == 'function' && Start, Update: typeof Update == 'function' && Update })";

function moduleOf(path, files, context) {
  if (path.endsWith(".json")) {
    const json = new SyntheticModule(["default"], () => json.setExport("default", JSON.parse(files[path])), {
      context,
    });
    return json;
  }
  const compilerOptions = { target: "es2022", module: "esnext" };
  const code = path.endsWith(".ts")
    ? typescript.transpileModule(files[path], { compilerOptions }).outputText
    : files[path];
  return new SourceTextModule(code, { context, identifier: path });
}

/** `objects` maps each object's name to its script, one of `files`. */
export async function printedInNode({ files, objects, frames }) {
  const lines = [];
  const context = createContext({ console: { log: (...values) => lines.push(values.map(String).join(" ")) } });
  const imported = {};
  const link = (specifier, { identifier }) => {
    const path = posix.join(posix.dirname(identifier), specifier);
    imported[path] ??= moduleOf(path, files, context);
    return imported[path];
  };
  const started = new Set();

  async function runModule(path) {
    const module = moduleOf(path, files, context);
    await module.link(link);
    await module.evaluate();
    return module.namespace;
  }

  function runScript(path) {
    if (!started.has(path)) runInContext(files[path].match(SHARED)?.join("\n") ?? "", context);
    started.add(path);
    return runInContext(`(function () {${files[path].replace(SHARED, "")}\n;return ${HOOKS}})()`, context);
  }

  const running = [];
  for (const [name, path] of Object.entries(objects)) {
    // An await between two scripts would let their promises settle before the first frame's end.
    const hooks = /^(import|export) /m.test(files[path]) ? await runModule(path) : runScript(path);
    running.push({ object: runInContext(`({ name: "${name}", x: 0, y: 0 })`, context), ...hooks });
  }
  for (const { object, Start } of running) if (Start) Start(object);
  for (let frame = 1; frame <= frames; frame++) {
    for (const { object, Update } of running) if (Update) Update(object, 1 / 60);
    await afterPromises();
  }
  return lines;
}

/** The same program, as a cart's files. */
export const cartFilesOf = ({ files, objects }) => ({
  ...files,
  "cart.yaml": {
    name: "test",
    scenes: {
      main: { objects: Object.fromEntries(Object.entries(objects).map(([name, script]) => [name, { script }])) },
    },
  },
});

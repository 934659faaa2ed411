// Scenes for the physics tests. Unless they say otherwise, bodies are 16x16, tiles 16 px and gravity 900.
import { oneScene, play } from "../support/carts.js";

export const body = (x, y, more = {}) => ({ x, y, w: 16, h: 16, ...more });
export const wall = (x, y, w, h, more = {}) => ({ x, y, w, h, static: true, ...more });
export const floorAt = (y) => wall(-1000, y, 3000, 20);
export const rigid = (x, y, more = {}) => body(x, y, { body: "rigid", ...more });

export const LEGEND = {
  "#": { solid: true },
  "-": { oneWay: true },
  "/": { slope: [0, 1] },
  L: { slope: [1, 0] },
  "^": { trigger: true, tag: "spikes", damage: 2 },
  H: { trigger: true, tag: "ladder" },
  T: { oneWay: true, tag: "ladder" },
};
export const tiles = (...rows) => ({ tileSize: 16, legend: LEGEND, rows: rows.join("\n") });

/** An object's `code` is its script, and `update` the body of its `Update`. */
export function filesOf(objects, scene = {}, manifest = {}) {
  const files = {};
  const withScripts = (all) =>
    Object.fromEntries(
      Object.entries(all).map(([name, { code = "", update, children, ...object }]) => {
        if (children) object.children = withScripts(children);
        if (!code && !update) return [name, object];
        files[`${name}.js`] = update ? `${code}\nfunction Update(obj, dt) { ${update} }` : code;
        return [name, { ...object, script: `${name}.js` }];
      }),
    );
  return oneScene({ gravity: 900, ...scene, objects: withScripts(objects) }, files, manifest);
}

export const scene = (objects, more, options) => play(filesOf(objects, more), options);

/** What `read` makes of an object after each of so many frames. */
export const track = (run, name, frames, read) => run.collect(frames, () => read(run.object(name)));

/** A script that logs these hooks, with the frame and the other object's name. */
export const logging = (...hooks) =>
  hooks.map((hook) => `function ${hook}(obj, other) { console.log("${hook}", other.name); }`).join("\n");

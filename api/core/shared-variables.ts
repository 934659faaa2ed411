// A script's top-level `var` is shared by all objects, and is initialised only once in each scene. To do that, the
// builder turns `var score = 0` into `$first("score") && (score = 0)`.
import { sceneListeners } from "./scene-change.ts";

let initialised: Record<string, boolean> = {};

sceneListeners.push(() => {
  initialised = Object.create(null);
});

/** True once for each name in each scene. */
export function $first(name: string): boolean {
  const isFirst = !initialised[name];
  initialised[name] = true;
  return isFirst;
}

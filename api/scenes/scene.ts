import { Call, SharedWord } from "../../runtime/abi/generated/api.ts";
import { kernel, shared } from "../core/kernel.ts";
import { sceneListeners } from "../core/scene-change.ts";

/** The current scene: its name, what `loadScene` passed to it, and its size in pixels (the map's, or the screen's). */
// biome-ignore lint/suspicious/noExplicitAny: the data is whatever the script passed
export const scene: { name: string; data: any; width: number; height: number } = {
  name: "",
  data: undefined,
  width: 0,
  height: 0,
};

let nextData: unknown;

sceneListeners.push(() => {
  scene.name = kernel(Call.sceneName);
  scene.data = nextData;
  scene.width = shared[SharedWord.sceneWidth];
  scene.height = shared[SharedWord.sceneHeight];
});

/** Changes to a scene, or restarts this one, at the end of the frame. `data` becomes `scene.data`. */
export function loadScene(name: string, data?: unknown): void {
  kernel(Call.loadScene, name);
  nextData = data;
}

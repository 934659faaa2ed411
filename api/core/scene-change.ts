import { GameEvent } from "../../runtime/abi/generated/api.ts";
import { events } from "./kernel.ts";

/** Called when a scene has loaded, before any of its scripts run. */
export const sceneListeners: (() => void)[] = [];

export const $onScene = (listener: () => void): number => sceneListeners.push(listener);

/** Until the first scene loads only modules run, and what they start lasts as long as they do: for good. */
export let isLoadingModules = true;

events[GameEvent.scene] = () => {
  isLoadingModules = false;
  for (const listener of sceneListeners) listener();
};

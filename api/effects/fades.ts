import { Call, GameEvent } from "../../runtime/abi/generated/api.ts";
import { events, kernel } from "../core/kernel.ts";
import { loadScene } from "../scenes/scene.ts";

/** Covers the screen with a colour (black) over `seconds` (0.5). It stays covered until `fadeIn`. */
export function fadeOut(seconds?: number, color?: string, onDone?: () => void): void {
  kernel(Call.fadeOut, seconds, color);
  events[GameEvent.fadeDone] = onDone;
}

/** Uncovers the screen over `seconds` (0.5). On a clear screen it starts from the colour. */
export function fadeIn(seconds?: number, color?: string, onDone?: () => void): void {
  kernel(Call.fadeIn, seconds, color);
  events[GameEvent.fadeDone] = onDone;
}

/** Fades out, loads a scene with `data` as its `scene.data`, and fades in. Each half takes `seconds` (0.5). */
export function fadeToScene(name: string, data?: unknown, seconds?: number, color?: string): void {
  kernel(Call.fadeOut, seconds, color, `${name}`);
  events[GameEvent.fadeDone] = () => {
    loadScene(name, data);
    fadeIn(seconds);
  };
}

// Tells each topic (physics, graphics, the map and so on) when a cart opens, a scene changes, or an object comes or
// goes. The core cannot do this itself, as it may not import the floors above it.
import * as audio from "./audio/index";
import * as math from "./core/math-calls";
import * as pins from "./core/pins";
import * as effects from "./effects/index";
import * as graphics from "./graphics/index";
import * as map from "./map/index";
import * as physics from "./physics/index";
import * as ui from "./ui/index";

/** Checks what the generated checks of the cart do not: ranges, indices, and sizes that must agree. */
export function checkTopics(): bool {
  return (
    graphics.check() && map.check() && physics.check() && effects.check() && audio.check() && ui.check() && pins.check()
  );
}

export function layoutTopics(): void {
  math.layout();
  graphics.layout();
  map.layout();
  physics.layout();
  effects.layout();
  audio.layout();
  ui.layout();
}

export function startTopics(seed: i32): void {
  math.start(seed);
  graphics.start();
  effects.start(seed);
  audio.start();
  ui.start();
}

/** The old scene's objects are gone, but for the persistent, and the new scene's do not exist yet. */
export function sceneBegan(): void {
  graphics.sceneBegan();
  map.sceneBegan();
  physics.sceneBegan();
  effects.sceneBegan();
}

/** The new scene's objects are settled, and none has started. */
export function sceneLoaded(): void {
  physics.sceneLoaded();
  effects.sceneLoaded();
  audio.sceneLoaded();
}

/** The object is settled, though perhaps not enabled. Graphics comes first, as an image gives an object its size. */
export function objectAdded(slot: i32): void {
  graphics.objectAdded(slot);
  map.objectAdded(slot);
  ui.objectAdded(slot);
  physics.objectAdded(slot);
}

export function objectTeleported(slot: i32): void {
  physics.objectTeleported(slot);
}

/** The object's slot is about to be freed. */
export function objectRemoved(slot: i32): void {
  physics.objectRemoved(slot);
  graphics.objectRemoved(slot);
  map.objectRemoved(slot);
  effects.objectRemoved(slot);
  ui.objectRemoved(slot);
}

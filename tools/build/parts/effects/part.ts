// A scene's camera, and the tables of the effects that a cart uses.
import type { Values } from "../../../../runtime/abi/encode.ts";
import type { Scene } from "../../../../runtime/abi/index.ts";
import { CAMERA_BOUNDS } from "../../../../runtime/abi/topics/effects.ts";
import { didYouMean } from "../../../support/suggest.ts";
import { placeOf, textAt } from "../../../yaml/yaml-file.ts";
import type { Build, BuiltScene, CartPart } from "../../part.ts";

function cameraOf({ spec: { camera }, objects }: BuiltScene, build: Build): Values<typeof Scene> {
  if (!camera) return {};
  const start = { cameraX: camera.x, cameraY: camera.y };
  if (camera.follow === undefined) return start;
  const target = textAt(camera, "follow");
  const lasting = [...build.scenes.flatMap((scene) => scene.objects), ...[...build.prefabs.values()].flat()];
  const names = [...objects, ...(build.mentions("persistent") ? lasting : [])].map(({ name, spec }) =>
    String(spec.name ?? name),
  );
  if (!names.includes(target) && !build.diagnostics.dropped.has(target)) {
    build.diagnostics.error(
      placeOf(camera, "follow"),
      `this scene has no object named "${target}".${didYouMean(target, names)}`,
    );
  }
  const { bounds = "map", deadZone = 0, smoothing = 0, offsetX, offsetY } = camera;
  const [deadWidth, deadHeight = deadWidth] = [deadZone].flat();
  const [left, top, width, height] = typeof bounds === "string" ? [] : bounds;
  const cameraRule = {
    deadWidth,
    deadHeight,
    offsetX,
    offsetY,
    smoothing: Math.round(smoothing * 1000),
    bounds: CAMERA_BOUNDS.indexOf(typeof bounds === "string" ? bounds : "box"),
    left,
    top,
    width,
    height,
  };
  return { ...start, cameraFollows: true, cameraTarget: build.string(target), cameraRule };
}

export const part = (build: Build): CartPart => ({
  scene: (scene) => cameraOf(scene, build),
});

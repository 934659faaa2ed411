// A scene's map: typed into cart.yaml, or from an editor's file.

import { MAX_PIXELS, PIXEL } from "../../../../runtime/abi/units.ts";
import { mapExtent } from "../../../import/lattice.ts";
import type { TileMap } from "../../../import/model.ts";
import { placeOf } from "../../../yaml/yaml-file.ts";
import type { Build, BuiltScene, CartPart } from "../../part.ts";
import { assetFramesOf, imagesOf } from "../graphics/images.ts";
import { addObjects, addStandIn, namesIn, topLevelIndex } from "../scene-objects.ts";
import { addEditorMap } from "./editor-map.ts";
import { placedObjects, readInlineMap } from "./inline.ts";
import { type PackedMap, packMap } from "./pack.ts";
import type { InlineMap } from "./schema.ts";

interface SceneMap {
  /** As the scene has it, which is the same value for the scenes that inherit it. */
  source: string | InlineMap;
  model: TileMap;
  objectName: string;
}

function addInlineMap(source: InlineMap, scene: BuiltScene, build: Build): TileMap {
  const { map, placements } = readInlineMap(source, build);
  const objects = placedObjects(placements, namesIn(scene));
  for (const [index, name] of [...objects.keys()].entries()) scene.added.set(name, placements[index].cell);
  addObjects(scene, objects);
  return map;
}

const addMapObject = (scene: BuiltScene, { properties }: TileMap): string =>
  addStandIn(scene, "map", Object.keys(properties).length > 0 ? { properties } : {});

export function part(build: Build): CartPart {
  const { diagnostics } = build;
  const sceneMaps = new Map<BuiltScene, SceneMap>();
  const packed = new Map<SceneMap["source"], PackedMap>();

  function pack({ source, model }: SceneMap, scene: BuiltScene): PackedMap | undefined {
    const setting = {
      place: typeof source === "string" ? source : "the map",
      screen: build.screen,
      editable: build.mentions("setTile"),
      images: imagesOf(build),
      assetFrames: assetFramesOf(build),
      handleOf: build.string,
      context: build.importContext,
    };
    const map = packed.get(source) ?? diagnostics.attempt(placeOf(scene.spec, "map"), () => packMap(model, setting));
    if (map) packed.set(source, map);
    if (map?.layers?.some(({ lattice }) => lattice)) build.features.add("latticeMaps");
    return map;
  }

  const mapObjectOf = (scene: BuiltScene): number => topLevelIndex(scene, sceneMaps.get(scene)?.objectName);

  return {
    prepareScene(scene) {
      const source = scene.spec.map;
      if (!source) return;
      const model = diagnostics.attempt(placeOf(scene.spec, "map"), () =>
        typeof source === "string" ? addEditorMap(source, scene, build) : addInlineMap(source, scene, build),
      );
      if (model) sceneMaps.set(scene, { source, model, objectName: addMapObject(scene, model) });
    },

    object(object, entity) {
      if (object.spec.tag !== "map") return;
      for (const [scene, { model }] of sceneMaps) {
        if (scene.objects[mapObjectOf(scene)] !== object) continue;
        entity.x = model.origin.x * PIXEL;
        entity.y = model.origin.y * PIXEL;
        entity.w = Math.min(mapExtent(model).width, MAX_PIXELS) * PIXEL;
        entity.h = Math.min(mapExtent(model).height, MAX_PIXELS) * PIXEL;
      }
    },

    scene(scene) {
      const sceneMap = sceneMaps.get(scene);
      const map = sceneMap && pack(sceneMap, scene);
      if (!map) return {};
      const size = map.width && map.height ? { width: map.width, height: map.height } : {};
      return { ...size, map: [...packed.values()].indexOf(map) + 1, mapObject: mapObjectOf(scene) };
    },

    cart: () => ({ maps: [...packed.values()] }),
  };
}

// Brings a Tiled or LDtk map into a scene: its objects, their pictures, its background and its order of drawing.
import { LAYER_COUNT } from "../../../../runtime/abi/topics/graphics.ts";
import { importMap } from "../../../import/map.ts";
import type { Layer, MapObject, ObjectLayer, TileMap } from "../../../import/model.ts";
import { quote } from "../../../import/refuse.ts";
import { entriesOf, overlay } from "../../../yaml/yaml-file.ts";
import { tidyPath } from "../../cart-files.ts";
import type { ObjectSpec } from "../../object-schema.ts";
import type { Build, BuiltScene } from "../../part.ts";
import { EditorObjects } from "./editor-objects.ts";

/** Replaces `scene.spec`, and returns the map for its tile and image layers to be packed. */
export function addEditorMap(written: string, scene: BuiltScene, build: Build): TileMap {
  const path = tidyPath(written);
  const map = importMap(path, build.importContext);
  const converter = new EditorObjects(path, map, scene, build);
  const isDrawn = (object: MapObject): boolean => converter.isDrawn(object);
  const layers = inDrawingOrder(map.layers, isDrawn);
  const fromMap: [string, ObjectSpec][] = [];
  for (const layer of layers.filter((layer): layer is ObjectLayer => layer.kind === "objects")) {
    if ((layer.parallax.x !== 1 || layer.parallax.y !== 1) && layer.objects.some(isDrawn)) {
      build.diagnostics.warn(
        { file: path },
        `layer ${quote(layer.name)}: objects have no parallax, so they move with the world.`,
      );
    }
    fromMap.push(...layer.objects.flatMap((object) => converter.specsOf(object, layer)));
  }
  const objects = new Map(fromMap);
  for (const [name, spec] of entriesOf(scene.spec.objects))
    objects.set(name, overlay(objects.get(name) ?? {}, spec ?? {}));
  scene.spec = overlay(scene.spec, {
    objects: Object.fromEntries(objects),
    background: scene.spec.background ?? map.background ?? undefined,
  });
  return { ...map, layers };
}

/**
 * Gives each layer the `layer` that it is drawn in, unless it has one. The engine draws tiles before the objects of the
 * same number, so the number rises wherever the editor shows tiles in front of objects.
 */
function inDrawingOrder(layers: Layer[], isDrawn: (object: MapObject) => boolean): Layer[] {
  let level = 0;
  let coversObjects = false;
  return layers.map((layer) => {
    if (layer.kind === "objects") {
      coversObjects ||= layer.objects.some(isDrawn);
    } else if (coversObjects && layer.visible) {
      level = Math.min(level + 1, LAYER_COUNT - 1);
      coversObjects = false;
    }
    return { ...layer, properties: { layer: level, ...layer.properties } };
  });
}

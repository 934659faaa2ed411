// Describes a build's scenes, prefabs, sprites and sounds to the editors.
import { FRAME_RATE, UNIT } from "../../../runtime/abi/units.ts";
import type { Asset, Build, BuiltScene } from "../../build/part.ts";
import { isSoundAsset } from "../../build/parts/audio/part.ts";
import { gatherAnimations, packAnimations } from "../../build/parts/graphics/animations.ts";
import { isImageAsset, spriteOf } from "../../build/parts/graphics/images.ts";
import { DEFAULT_TILE_SIZE } from "../../build/parts/map/inline.ts";
import type { InlineMap, LegendEntry } from "../../build/parts/map/schema.ts";
import { formatOf } from "../../import/signature.ts";
import { entriesOf, placeOfKey, textAt } from "../../yaml/yaml-file.ts";
import type { Declared, MapInfo, Outline, SceneInfo, SpriteInfo } from "../protocol.ts";
import {
  type Declaration,
  declarationsIn,
  declarationsOfPrefab,
  gridsOf,
  inlineMapOf,
  layersOf,
  prefabId,
} from "./declarations.ts";

/** In all frames of a sprite that the page is sent. */
export const MOST_SPRITE_PIXELS = 512 * 512;

const pair = (value: number | number[]): number[] => (typeof value === "number" ? [value, value] : value);
const optionalText = (owner: object, key: string): string | undefined =>
  (owner as Record<string, unknown>)[key] === undefined ? undefined : textAt(owner, key);

export const tileSizeOf = (map?: InlineMap): number[] => pair(map?.tileSize ?? DEFAULT_TILE_SIZE);

function declaredInScene({ id, names, isStandIn }: Declaration, scene: BuiltScene, build: Build): Declared {
  if (isStandIn) return { id, homes: [] };
  const { objects, map } = scene.spec;
  const root = objects?.[names[0]] ?? {};
  const homes = [{ id, title: `this object, in ${scene.name}` }];
  const inPrefab = [optionalText(root, "inherit") ?? "", ...names.slice(1)];
  const prefab = declarationsOfPrefab(build.prefabs.get(inPrefab[0]) ?? []);
  if (prefab.some((part) => part.id === prefabId(...inPrefab)))
    homes.push({ id: prefabId(...inPrefab), title: `the prefab ${inPrefab.join(" › ")}` });
  // What a map editor's file gives has no line.
  const isFromFile = typeof map === "string" && ["x", "y"].some((key) => key in root && !placeOfKey(root, key)?.line);
  return { id, homes, mapFile: isFromFile ? map : undefined };
}

function brushOf(entry: LegendEntry): MapInfo["legend"][string] {
  const [image, prefab, tag] = ["image", "prefab", "tag"].map((key) => optionalText(entry, key));
  const kind = entry.solid ? "solid" : entry.oneWay ? "one-way" : entry.trigger ? "trigger" : "scenery";
  return { image, prefab, frame: entry.frame, color: entry.color, title: prefab ?? tag ?? kind };
}

function mapInfo(map: InlineMap): MapInfo {
  const grids = gridsOf(map);
  return {
    tileSize: tileSizeOf(map),
    legend: Object.fromEntries(entriesOf(map.legend).map(([character, entry]) => [character, brushOf(entry ?? {})])),
    layers: layersOf(map).flatMap((layer, index) =>
      layer.rows === undefined
        ? []
        : {
            index,
            name: optionalText(layer, "name") ?? `layer ${index + 1}`,
            offset: [layer.x ?? 0, layer.y ?? 0],
            parallax: pair(layer.parallax ?? 1),
            columns: grids[index].reduce((most, row) => Math.max(most, row.length), 0),
            rows: grids[index].length,
          },
    ),
  };
}

function sceneInfo(scene: BuiltScene, build: Build): SceneInfo {
  const inline = inlineMapOf(scene);
  return {
    name: scene.name,
    objects: declarationsIn(scene).map((declaration) => declaredInScene(declaration, scene, build)),
    map: inline ? mapInfo(inline) : ((scene.spec.map ?? undefined) as string | undefined),
  };
}

function spriteInfo(asset: Asset, build: Build): SpriteInfo[] {
  const { name, options } = asset;
  const sprite = spriteOf(build, name);
  if (!sprite) return [];
  const { width, height, frames } = sprite;
  const { file } = options;
  const isLarge = width * height * frames.length > MOST_SPRITE_PIXELS;
  const isForeign = file !== undefined && formatOf(build.files.read(file)) !== "PNG";
  const packed = packAnimations(sprite, asset, build);
  const animations = [...gatherAnimations(sprite, asset).keys()].map((animation, index) => ({
    name: animation,
    steps: (packed[index].steps ?? []).map(({ frame = 0, duration = 0 }) => [frame, duration / (FRAME_RATE * UNIT)]),
  }));
  const cause = isLarge ? "This is too large to draw in here" : "Only PNG files and text can be drawn in here";
  const readOnly = isLarge || isForeign ? `${cause}. Open ${file ?? "it"} in its own editor.` : undefined;
  const pixels = isLarge ? [] : frames.map(({ picture }) => Buffer.from(picture.data).toString("base64"));
  return [{ name, file, width, height, frames: pixels, animations, readOnly }];
}

export const outlineOf = (build: Build): Outline => ({
  scenes: build.scenes.map((scene) => sceneInfo(scene, build)),
  start: optionalText(build.manifest, "start") ?? build.scenes[0].name,
  prefabs: [...build.prefabs].map(([name, objects]) => ({
    name,
    image: optionalText(objects[0].spec, "image"),
    color: optionalText(objects[0].spec, "color"),
    objects: declarationsOfPrefab(objects).map(({ id, names }) => ({
      id,
      homes: [{ id, title: `the prefab ${names.join(" › ")}` }],
    })),
  })),
  sprites: build.assets
    .filter((asset) => isImageAsset(asset) && !asset.sprite)
    .flatMap((one) => spriteInfo(one, build)),
  sounds: build.assets
    .filter(isSoundAsset)
    .map(({ name, options: { file, tone, music } }) => ({ name, file, tone, music })),
});

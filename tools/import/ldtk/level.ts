// Reads one level of an LDtk project as a `TileMap`.
import type { Fields } from "../json.ts";
import { checkLimit } from "../limits.ts";
import { checkMapSize, editorColor, type MapParts } from "../map-parts.ts";
import type { ImageLayer, Layer, LayerCommon, TileMap } from "../model.ts";
import { beside } from "../paths.ts";
import { crop, stretch } from "../picture.ts";
import { quote } from "../refuse.ts";
import { Entities } from "./entities.ts";
import { placedTiles, tileLayers, valueLayer } from "./layers.ts";
import { numbersOf, Project } from "./project.ts";

/** A level in its own pixels: its place in the world is left out. */
export function readLdtkLevel(fields: Fields, path: string, name: string | undefined, parts: MapParts): TileMap {
  const project = new Project(fields, path, parts);
  const level = project.level(name);
  const layers = level
    .records("layerInstances")
    .map((layer) => layer.at(`${level.place}: layer ${quote(layer.text("__identifier"))}`))
    .reverse();
  checkLimit(level.place, layers.length, "layers", "layers");
  const isOfType = (type: string) => (layer: Fields) => layer.text("__type") === type;
  const main = layers.find(isOfType("IntGrid")) ?? layers.find((layer) => !isOfType("Entities")(layer));
  const grid = main?.size("__gridSize") ?? fields.size("defaultGridSize", 16);
  const [width, height] = [level.size("pxWid"), level.size("pxHei")];
  const [columns, rows] = [Math.ceil(width / grid), Math.ceil(height / grid)];
  checkMapSize(level.place, columns, rows);
  const entities = new Entities(layers, project);
  // A level that is only blocked out in IntGrid colours would otherwise be blank.
  const drawsValues = layers.every((layer) => placedTiles(layer).length === 0);
  const convert = (layer: Fields): Layer[] => {
    const common = commonOf(layer, project);
    if (isOfType("Entities")(layer))
      return [{ ...common, kind: "objects", objects: entities.of(layer, common.offset) }];
    const values = isOfType("IntGrid")(layer) ? [valueLayer(layer, common, project, drawsValues)] : [];
    return [...values, ...tileLayers(layer, common, project)];
  };
  return {
    tileWidth: grid,
    tileHeight: grid,
    columns,
    rows,
    origin: { x: 0, y: 0 },
    parallaxOrigin: { x: width / 2, y: height / 2 },
    background: editorColor(level.text("__bgColor", ""), level.place),
    properties: entities.fieldsOf(level, grid, { x: 0, y: 0 }),
    layers: [...(level.has("bgRelPath") ? [backdrop(level, project)] : []), ...layers.flatMap(convert)],
    tiles: parts.tiles,
  };
}

function commonOf(layer: Fields, project: Project): LayerCommon {
  const definition = project.definition("layers", layer.integer("layerDefUid"), layer.place);
  const parallax = { x: 1 - definition.number("parallaxFactorX", 0), y: 1 - definition.number("parallaxFactorY", 0) };
  if (parallax.x !== 1 && definition.flag("parallaxScaling")) {
    project.parts.warn(`${layer.place}: "parallax scaling" is not supported, so the layer is drawn at full size`);
  }
  return {
    name: layer.text("__identifier"),
    visible: layer.flag("visible", true),
    opacity: Math.max(0, Math.min(1, layer.number("__opacity", 1))),
    offset: { x: layer.number("__pxTotalOffsetX", 0), y: layer.number("__pxTotalOffsetY", 0) },
    parallax,
    properties: {},
  };
}

function backdrop(level: Fields, { path, parts }: Project): ImageLayer {
  const image = parts.pictureFile(beside(path, level.text("bgRelPath")), path);
  const position = level.record("__bgPos");
  const [x, y, width, height] = numbersOf(position, "cropRect", 4).map(Math.round);
  const [scaleX, scaleY] = numbersOf(position, "scale", 2);
  const [left, top] = numbersOf(position, "topLeftPx", 2);
  const [shownWidth, shownHeight] = [width * scaleX, height * scaleY].map(Math.round);
  parts.reservePicture(level.place, width, height);
  parts.reservePicture(level.place, shownWidth, shownHeight);
  const repeats = level.text("bgPos", "") === "Repeat";
  return {
    kind: "image",
    name: "background",
    visible: true,
    opacity: 1,
    offset: { x: left, y: top },
    parallax: { x: 1, y: 1 },
    properties: {},
    picture: repeats ? image : stretch(crop(image, { x, y, width, height }), shownWidth, shownHeight),
    repeatX: repeats,
    repeatY: repeats,
  };
}

// Says where each object of a build was declared. The studio knows objects by that, because slots and the names that a
// map generates (coin1, coin2) pass to other objects when the cart changes.
import { UserError } from "../../../runtime/user-error.ts";
import type { Build, BuiltScene, FlatObject, MapCell } from "../../build/part.ts";
import type { InlineLayer, InlineMap, LegendEntry } from "../../build/parts/map/schema.ts";
import { textRowsOf } from "../../build/parts/text-rows.ts";
import { textAt } from "../../yaml/yaml-file.ts";

export interface Declaration {
  id: string;
  object: FlatObject;
  /** Its name, after those of its ancestors. */
  names: string[];
  /** It is in a scene, or else it is a prefab or a part of one. */
  scene?: BuiltScene;
  /** If an inline map places it or its ancestor. */
  placed?: { cell: MapCell; character: string; entry: LegendEntry };
  /** The engine's own object for a map or for walls, which nothing declares. */
  isStandIn?: boolean;
}

export const inlineMapOf = ({ spec: { map } }: BuiltScene): InlineMap | undefined =>
  typeof map === "object" && map ? map : undefined;

export const layersOf = (map: InlineMap): InlineLayer[] => map.layers ?? [map];

/** Each layer's characters, by row. A layer that is a picture has no rows. */
export const gridsOf = (map: InlineMap): string[][][] =>
  layersOf(map).map((layer) =>
    layer.rows === undefined ? [] : textRowsOf(layer, "rows").map((row) => row.characters),
  );

export const sceneId = (scene: string, ...names: unknown[]): string => JSON.stringify(["scene", scene, ...names]);
export const prefabId = (...names: string[]): string => JSON.stringify(["prefab", ...names]);
export const cellKey = ({ layer, column, row }: MapCell, entry: LegendEntry): unknown => [
  textAt(entry, "prefab"),
  layer,
  column,
  row,
];

const namesOf = ({ name, parent }: FlatObject): string[] => [...(parent ? namesOf(parent) : []), name];

export function declarationsIn(scene: BuiltScene): Declaration[] {
  const map = inlineMapOf(scene);
  const grids = map ? gridsOf(map) : [];
  return scene.objects.map((object) => {
    const names = namesOf(object);
    const cell = scene.added.get(names[0]);
    const declared = { id: sceneId(scene.name, ...names), object, names, scene };
    if (typeof cell !== "object") return { ...declared, isStandIn: !!cell };
    const character = grids[cell.layer][cell.row][cell.column];
    const entry = map?.legend?.[character] as LegendEntry;
    const isNamed = entry.name !== undefined && textAt(entry, "name") === names[0];
    const id = isNamed ? declared.id : sceneId(scene.name, cellKey(cell, entry), ...names.slice(1));
    return { ...declared, id, placed: { cell, character, entry } };
  });
}

export const declarationsOfPrefab = (objects: FlatObject[]): Declaration[] =>
  objects.map((object) => ({ id: prefabId(...namesOf(object)), object, names: namesOf(object) }));

export const findDeclaration = ({ scenes, prefabs }: Build, id: string): Declaration | undefined =>
  [...scenes.flatMap(declarationsIn), ...[...prefabs.values()].flatMap(declarationsOfPrefab)].find(
    (declaration) => declaration.id === id && !declaration.isStandIn,
  );

export function declarationOf(build: Build, id: string): Declaration {
  const found = findDeclaration(build, id);
  if (!found) throw new UserError("That object is no longer in the cart's files.");
  return found;
}

export function sceneNamed({ scenes }: Build, name: string): BuiltScene {
  const scene = scenes.find((one) => one.name === name);
  if (!scene) throw new UserError(`There is no scene named "${name}".`);
  return scene;
}

/** The scene, and then those that it inherits, nearest first. */
export const lineageOf = (build: Build, scene: BuiltScene): BuiltScene[] => [
  scene,
  ...(scene.spec.inherit === undefined ? [] : lineageOf(build, sceneNamed(build, textAt(scene.spec, "inherit")))),
];

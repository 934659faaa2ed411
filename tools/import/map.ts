import { readLdtkLevel } from "./ldtk/level.ts";
import { MapParts } from "./map-parts.ts";
import type { ImportContext, TileMap } from "./model.ts";
import { refuse } from "./refuse.ts";
import { expectType, readDocument } from "./tiled/document.ts";
import { readTiledMap } from "./tiled/map.ts";
import { readTiledWorld } from "./tiled/world.ts";

/** Reads a Tiled map or world, or a level of an LDtk project: `world.ldtk#LevelName`, or else its first. */
export function importMap(pathAndLevel: string, context: ImportContext): TileMap {
  const [, path = pathAndLevel, level] = /^(.*\.(?:ldtk|json|tmx|tmj))#([^#.]*)$/i.exec(pathAndLevel) ?? [];
  const document = readDocument(path, "a Tiled map (TMX or JSON) or an LDtk project", context);
  const parts = new MapParts(context);
  if (document.has("defs")) return readLdtkLevel(document, path, level, parts);
  if (document.has("layerInstances"))
    refuse(path, 'this is one level of an LDtk project. Name it as "project.ldtk#Level"');
  if (level) refuse(path, "only an LDtk project has levels to name after a #");
  if (document.has("maps") || document.has("patterns")) return readTiledWorld(document, path, parts);
  if (document.has("ogmoVersion")) refuse(path, "Ogmo Editor's levels are not supported. Use Tiled or LDtk");
  if (!document.has("type") && !document.has("layers")) refuse(path, "this JSON is not a Tiled map or an LDtk project");
  return readTiledMap(expectType(document, "map"), path, parts);
}

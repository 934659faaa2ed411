// Reads a tileset's tiles from Tiled's JSON, including the form before Tiled 1.2. That keyed the tiles by id, and kept
// their properties and the properties' types in two separate tables.
import { Fields, isRecord } from "../json.ts";

/** The tileset's `tiles` as later releases list them. */
export function tilesOf(tileset: Fields): Fields[] {
  const isOld = isRecord(tileset.get("tiles"));
  const tiles = isOld ? tileset.record("tiles") : new Fields({}, tileset.place);
  const [properties, types] = ["tileproperties", "tilepropertytypes"].map((key) => tileset.record(key, {}));
  const old = Object.keys({ ...tiles.values, ...properties.values }).map((id) => ({
    ...tiles.record(id, {}).values,
    id,
    properties: Object.entries(properties.record(id, {}).values).map(([name, value]) => ({
      name,
      value,
      type: types.record(id, {}).get(name) ?? { boolean: "bool", number: "float" }[String(typeof value)],
    })),
  }));
  return [...(isOld ? [] : tileset.records("tiles", [])), ...old.map((tile) => new Fields(tile, tileset.place))];
}

// Turns an LDtk level's tile and IntGrid layers into tile layers.
import type { Fields } from "../json.ts";
import { parseEditorColor, plainTile } from "../map-parts.ts";
import { CELL_FLIP_X, CELL_FLIP_Y, type LayerCommon, type Picture, type Tile, type TileLayer } from "../model.ts";
import { multiply, stretch } from "../picture.ts";
import { quote, refuse } from "../refuse.ts";
import { numbersOf, type Project, tileMeaning } from "./project.ts";

/** LDtk has no properties for layers or IntGrid values, so their names say how they collide. */
const ROLE_NAMES = {
  solid: /^(solid|wall|collide|collider|collision)s?$/i,
  oneWay: /^one_?ways?$/i,
  trigger: /^triggers?$/i,
};

const roleNamed = (name: string): string | undefined =>
  Object.entries(ROLE_NAMES).find(([, pattern]) => pattern.test(name))?.[0];

export const placedTiles = (layer: Fields): Fields[] => [
  ...layer.records("gridTiles", []),
  ...layer.records("autoLayerTiles", []),
];

function emptyLayer(layer: Fields, common: LayerCommon, project: Project): TileLayer {
  const [grid, columns, rows] = [layer.size("__gridSize"), layer.size("__cWid"), layer.size("__cHei")];
  project.parts.countLayers(layer.place, 1);
  const cells = project.parts.newLayerCells(layer.place, columns, rows);
  return { ...common, kind: "tiles", tileWidth: grid, tileHeight: grid, columns, rows, cells };
}

/** One layer for each depth to which tiles are stacked. */
export function tileLayers(layer: Fields, common: LayerCommon, project: Project): TileLayer[] {
  const placed = placedTiles(layer);
  if (placed.length === 0) return [];
  const tileset = project.definition("tilesets", layer.integer("__tilesetDefUid"), layer.place);
  const size = tileset.size("tileGridSize");
  const role = layer.text("__type") === "Tiles" && roleNamed(common.name);
  const stack = [emptyLayer(layer, role ? { ...common, properties: { [role]: true } } : common, project)];
  const { tileWidth: grid, columns, rows } = stack[0];
  const cellOf = (pixel: number, count: number): number => Math.max(0, Math.min(count - 1, Math.round(pixel / grid)));
  for (const tile of placed) {
    const [x, y] = numbersOf(tile, "px", 2);
    const [sourceX, sourceY] = numbersOf(tile, "src", 2).map(Math.round);
    const [column, row] = [cellOf(x, columns), cellOf(y, rows)];
    const [id, flips, alpha] = [tile.count("t", 0), tile.count("f", 0), Math.max(0, Math.min(1, tile.number("a", 1)))];
    // A rule may shift its tiles off the grid.
    const offset = { x: x - column * grid, y: y + size - (row + 1) * grid };
    const key = [tileset.integer("uid"), sourceX, sourceY, offset.x, offset.y, alpha].join();
    const index = project.parts.tileIndex(key, () => {
      const picture = project.cutOut(tileset, { x: sourceX, y: sourceY, width: size, height: size }, layer.place);
      const label = `tile ${id} of ${quote(tileset.text("identifier"))}`;
      return {
        ...plainTile(label, picture && multiply(picture, [1, 1, 1, alpha])),
        offset,
        ...tileMeaning(tileset, id),
      };
    });
    const at = row * columns + column;
    if (stack[stack.length - 1].cells[at]) stack.push(emptyLayer(layer, stack[0], project));
    const free = stack.find(({ cells }) => !cells[at]) as TileLayer;
    free.cells[at] = (1 + index) | (flips & 1 ? CELL_FLIP_X : 0) | (flips & 2 ? CELL_FLIP_Y : 0);
  }
  return stack;
}

/** The values of an IntGrid as tiles: blocks of the editor's colours if `drawn`, else with no picture. */
export function valueLayer(layer: Fields, common: LayerCommon, project: Project, drawn: boolean): TileLayer {
  const result = emptyLayer(layer, common, project);
  const values = layer.list("intGridCsv");
  if (values.length !== result.cells.length) {
    const cells = `${result.columns}x${result.rows} cells need ${result.cells.length}`;
    refuse(layer.place, `it has ${values.length} values, but ${cells}`);
  }
  const definition = project.definition("layers", layer.integer("layerDefUid"), layer.place).at(layer.place);
  const kinds = definition.records("intGridValues", []);
  const groups = definition.records("intGridValuesGroups", []);
  const namedRole = (kind: Fields): string | undefined => {
    const group = groups.find((one) => one.integer("uid") === kind.get("groupUid"));
    return roleNamed(kind.text("identifier", "")) ?? roleNamed(group?.text("identifier", "") ?? "");
  };
  const layerRole = kinds.some((kind) => namedRole(kind) === roleNamed(common.name))
    ? undefined
    : roleNamed(common.name);
  const tileOf = (value: number): Tile => {
    const kind = kinds.find((one) => one.integer("value") === value) ?? refuse(layer.place, `it has no value ${value}`);
    const role = namedRole(kind) ?? layerRole;
    return {
      ...plainTile(`value ${value} of ${quote(common.name)}`, drawn ? block(kind, result.tileWidth, project) : null),
      className: kind.text("identifier", ""),
      properties: { value, ...(role && { [role]: true }) },
    };
  };
  for (const [at, value] of values.entries()) {
    if (typeof value !== "number") layer.expected("intGridCsv", "a list of numbers");
    if (value) result.cells[at] = 1 + project.parts.tileIndex(`${common.name}=${value}`, () => tileOf(value as number));
  }
  return result;
}

function block(kind: Fields, size: number, project: Project): Picture {
  project.parts.reservePicture(kind.place, size, size);
  const data = Uint8Array.from(parseEditorColor(kind.text("color"), kind.place));
  return stretch({ width: 1, height: 1, data }, size, size);
}

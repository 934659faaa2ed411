// Changes the cells and the legend of a scene's inline map.
import { isDeepStrictEqual } from "node:util";
import { UserError } from "../../../../runtime/user-error.ts";
import type { BuiltScene, MapCell } from "../../../build/part.ts";
import { EMPTY_CHARACTERS } from "../../../build/parts/map/inline.ts";
import type { InlineMap, LegendEntry } from "../../../build/parts/map/schema.ts";
import { entriesOf } from "../../../yaml/yaml-file.ts";
import { gridsOf, inlineMapOf, layersOf, lineageOf } from "../declarations.ts";
import { tileSizeOf } from "../outline.ts";
import { type Draft, freeCharacter } from "./draft.ts";
import type { Keys } from "./yaml-edit.ts";

export const EMPTY = ".";

const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value));

export class MapDraft {
  /** The scene in which the rows are written, which this one may inherit. */
  readonly owner: BuiltScene;
  private readonly map: InlineMap | undefined;
  private readonly grids: string[][][];
  private readonly touched = new Set<number>();
  private readonly added: Record<string, LegendEntry> = {};

  /** A scene that has no map gets one the size of the screen. */
  constructor(
    private readonly draft: Draft,
    private readonly scene: BuiltScene,
  ) {
    if (typeof scene.spec.map === "string")
      throw new UserError(`This scene's map is ${scene.spec.map}. Open that in its own editor.`);
    this.map = inlineMapOf(scene);
    const hasRows = ({ name }: BuiltScene): boolean =>
      ["rows", "layers"].some((key) => draft.get(["scenes", name, "map", key]) !== undefined);
    this.owner = (this.map && lineageOf(draft.build, scene).find(hasRows)) ?? scene;
    const [width, height] = tileSizeOf(this.map);
    const { screen } = draft.build;
    const blankRow = (): string[] => Array(Math.ceil(screen.width / width)).fill(EMPTY);
    this.grids = this.map ? gridsOf(this.map) : [Array.from({ length: Math.ceil(screen.height / height) }, blankRow)];
  }

  private get keys(): Keys {
    return ["scenes", this.owner.name, "map"];
  }

  /** The top left of a cell, in pixels. */
  cornerOf({ layer, column, row }: MapCell): number[] {
    const [width, height] = tileSizeOf(this.map);
    const { x = 0, y = 0 } = this.map ? layersOf(this.map)[layer] : {};
    return [x + column * width, y + row * height];
  }

  /** The cell of that layer which holds a point, if it is within the rows and empty. */
  emptyCellAt(layer: number, point: number[]): MapCell | undefined {
    const origin = this.cornerOf({ layer, column: 0, row: 0 });
    const [column, row] = tileSizeOf(this.map).map((size, axis) => Math.floor((point[axis] - origin[axis]) / size));
    return EMPTY_CHARACTERS.includes(this.grids[layer][row]?.[column]) ? { layer, column, row } : undefined;
  }

  /** A cell past the right or the bottom edge makes the layer grow. */
  put({ layer, column, row }: MapCell, character: string): void {
    const grid = this.grids[layer];
    if (!grid || (this.map && layersOf(this.map)[layer].rows === undefined))
      throw new UserError("That layer of the map has no rows.");
    if (character === EMPTY && (grid[row]?.[column] ?? " ") === " ") return;
    const columns = grid.reduce((most, cells) => Math.max(most, cells.length), column + 1);
    while (grid.length <= row) grid.push([]);
    if (grid[row].length <= column) for (const cells of grid) cells.push(...Array(columns - cells.length).fill(EMPTY));
    grid[row][column] = character;
    this.touched.add(layer);
  }

  /** The character that the legend has for just that entry, if any. */
  find(entry: LegendEntry): string | undefined {
    return entriesOf(this.map?.legend).find(([, other]) => isDeepStrictEqual(plain(other), plain(entry)))?.[0];
  }

  /** Adds the entry to the legend if it is not there. */
  characterFor(entry: LegendEntry): string {
    const found = this.find(entry);
    if (found) return found;
    const [initial] = /[a-z]/i.exec(`${entry.prefab ?? entry.image}`) ?? [""];
    const wished = entry.solid ? "#=" : initial.toLowerCase() + initial.toUpperCase();
    const legends = [this.added, ...this.draft.build.scenes.map((scene) => inlineMapOf(scene)?.legend ?? {})];
    const character = freeCharacter(wished, (one) => legends.some((legend) => one in legend));
    this.added[character] = plain(entry);
    return character;
  }

  /** Where the legend has that character, if just one cell of the whole cart uses that entry. */
  soleUseOf(character: string): Keys | undefined {
    const { build } = this.draft;
    const uses = build.scenes
      .map(inlineMapOf)
      .flatMap((map) => (map && map.legend?.[character] === this.map?.legend?.[character] ? gridsOf(map).flat(2) : []))
      .filter((one) => one === character);
    const places = lineageOf(build, this.scene).map(({ name }) => ["scenes", name, "map", "legend", character]);
    return uses.length === 1 ? places.find((keys) => this.draft.get(keys) !== undefined) : undefined;
  }

  /** Writes what has changed into the draft. */
  finish(): void {
    const { draft, map, keys, grids } = this;
    if (!map && this.touched.size && !draft.get(keys)) {
      draft.set(keys, { legend: this.added, rows: grids[0].map((row) => `${row.join("")}\n`).join("") });
      return;
    }
    for (const [character, entry] of Object.entries(this.added)) draft.set([...keys, "legend", character], entry);
    for (const layer of this.touched) {
      const old = map ? gridsOf(map)[layer] : [];
      draft.setRows([...keys, ...(map?.layers ? ["layers", layer] : []), "rows"], old, grids[layer]);
    }
  }
}

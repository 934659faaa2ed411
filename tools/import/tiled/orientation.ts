// Where Tiled shows a map's cells and objects, for each of its orientations.
import type { Fields } from "../json.ts";
import { stepsOf } from "../lattice.ts";
import type { Box, Lattice, Point } from "../model.ts";
import { tidy } from "../polygon.ts";
import { quote, refuse } from "../refuse.ts";

/** From the numbers that the file gives a point, to pixels as the editor shows them. */
export type Projection = (point: Point) => Point;

/** Tiled measures both isometric axes in tile heights. `rows` is the map's height in cells. */
export const isometricProjection =
  (width: number, height: number, rows: number): Projection =>
  ({ x, y }) => ({ x: tidy((((x - y) / height + rows) * width) / 2), y: tidy((x + y) / 2) });

export class Orientation {
  readonly cell: { width: number; height: number };
  /** Undefined if the file's numbers are already those pixels. */
  readonly project?: Projection;
  readonly isHexagonal: boolean;
  private readonly lattice?: Lattice;

  constructor(private readonly map: Fields) {
    const name = map.text("orientation", "orthogonal");
    const [width, height] = [map.size("tilewidth"), map.size("tileheight")];
    this.cell = { width, height };
    this.isHexagonal = name === "hexagonal";
    if (name === "isometric") {
      this.lattice = { kind: name, side: 0, staggersEven: false };
      this.project = isometricProjection(width, height, map.count("height"));
    } else if (name === "staggered" || name === "hexagonal") {
      // Tiled rounds these cells down to even sizes.
      this.cell = { width: Math.max(2, width & ~1), height: Math.max(2, height & ~1) };
      const byColumns = map.text("staggeraxis", "y") === "x";
      const side = this.isHexagonal ? map.count("hexsidelength", 0) : 0;
      this.lattice = {
        kind: byColumns ? "staggeredColumns" : "staggeredRows",
        side: Math.min(side, byColumns ? this.cell.width : this.cell.height),
        staggersEven: map.text("staggerindex", "odd") === "even",
      };
    } else if (name !== "orthogonal") {
      const advice = "Use an orthogonal, isometric, staggered or hexagonal map";
      refuse(map.place, `the orientation ${quote(name)} is not supported. ${advice}`);
    }
  }

  /** For a box of cells that are counted anew from 0, 0: their lattice, and the top left of their pixels. */
  place({ x, y, height: rows }: Box): { lattice?: Lattice; origin: Point } {
    const { lattice } = this;
    const { width, height } = this.cell;
    if (!lattice) return { origin: { x: x * width, y: y * height } };
    const step = stepsOf(lattice, width, height);
    if (lattice.kind === "isometric") {
      const across = x - y - rows + this.map.count("height");
      return { lattice, origin: { x: Math.floor(across * step.x), y: Math.floor((x + y) * step.y) } };
    }
    const byRows = lattice.kind === "staggeredRows";
    return {
      lattice: { ...lattice, staggersEven: lattice.staggersEven !== ((byRows ? y : x) % 2 !== 0) },
      origin: { x: x * (byRows ? width : step.x), y: y * (byRows ? step.y : height) },
    };
  }
}

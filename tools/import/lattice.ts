// The geometry of isometric, staggered and hexagonal layers.
import type { Lattice, Point, TileLayer, TileMap } from "./model.ts";

type Cells = Pick<TileLayer, "columns" | "rows" | "tileWidth" | "tileHeight" | "lattice">;

/** How far each cell lies across and down from its nearest neighbours in the next line. */
export function stepsOf({ kind, side }: Lattice, width: number, height: number): Point {
  const stagger = (size: number): number => ((size - side) >> 1) + side;
  return {
    x: kind === "staggeredColumns" ? stagger(width) : width / 2,
    y: kind === "staggeredRows" ? stagger(height) : height / 2,
  };
}

/** The size in pixels of the box round all the cells. */
export function extentOf({ columns, rows, tileWidth, tileHeight, lattice }: Cells): { width: number; height: number } {
  if (!lattice) return { width: columns * tileWidth, height: rows * tileHeight };
  const step = stepsOf(lattice, tileWidth, tileHeight);
  const [across, down] = {
    isometric: [columns + rows - 1, columns + rows - 1],
    staggeredRows: [2 * columns, rows],
    staggeredColumns: [columns, 2 * rows],
  }[lattice.kind];
  return { width: Math.floor((across - 1) * step.x) + tileWidth, height: Math.floor((down - 1) * step.y) + tileHeight };
}

export const mapExtent = (map: TileMap): { width: number; height: number } => map.extent ?? extentOf(map);

/** A cell's diamond or hexagon, clockwise, from its box's top left. */
export function cellOutline(lattice: Lattice, width: number, height: number): Point[] {
  const { x, y } = stepsOf(lattice, width, height);
  const corners = [
    [width - x, 0],
    [x, 0],
    [width, height - y],
    [width, y],
    [x, height],
    [width - x, height],
    [0, y],
    [0, height - y],
  ];
  return corners.map(([x, y]) => ({ x, y }));
}

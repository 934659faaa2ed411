// A hexagonal map turns tiles in steps of 60 degrees, which the engine cannot do as it draws. Each gets a turned copy.
import type { MapParts } from "../map-parts.ts";
import { CELL_DIAGONAL, CELL_FLIP_X, CELL_FLIP_Y, type Picture, type Point, type Tile } from "../model.ts";
import { blankPicture } from "../picture.ts";
import { outlineOf, tidy } from "../polygon.ts";

const TURNED_120 = 0x10000000;
export const HEX_TURN_BITS = CELL_DIAGONAL | TURNED_120;
const SINE_60 = Math.sqrt(3) / 2;

/** `cell` has the bits. The tile is flipped first, and turns about its picture's centre. */
export function turnedTile(tile: Tile, cell: number, parts: MapParts): Tile {
  const sixths = (cell & CELL_DIAGONAL ? 1 : 0) + (cell & TURNED_120 ? 2 : 0);
  const [cos, sin] = [[1, 0.5, -0.5, -1][sixths], sixths % 3 ? SINE_60 : 0];
  const [signX, signY] = [cell & CELL_FLIP_X ? -1 : 1, cell & CELL_FLIP_Y ? -1 : 1];
  const { width, height } = tile.picture as Picture;
  // The copy grows by the same on opposite sides, so its centre stays where it is.
  const growX = Math.ceil((Math.abs(cos) * width + sin * height - width) / 2);
  const growY = Math.ceil((sin * width + Math.abs(cos) * height - height) / 2);
  const [across, down] = [width + 2 * growX, height + 2 * growY];
  const turnPicture = (source: Picture): Picture => {
    parts.reservePicture(tile.label, across, down);
    const result = blankPicture(across, down);
    for (let at = 0; at < across * down; at++) {
      const [x, y] = [(at % across) + 0.5 - across / 2, ((at / across) | 0) + 0.5 - down / 2];
      const column = Math.floor(signX * (x * cos + y * sin) + source.width / 2);
      const row = Math.floor(signY * (y * cos - x * sin) + source.height / 2);
      if (column < 0 || row < 0 || column >= source.width || row >= source.height) continue;
      const from = (row * source.width + column) * 4;
      result.data.set(source.data.subarray(from, from + 4), at * 4);
    }
    return result;
  };
  const turnPoint = (point: Point): Point => {
    const [x, y] = [signX * (point.x - width / 2), signY * (point.y - height / 2)];
    return { x: tidy(x * cos - y * sin + across / 2), y: tidy(x * sin + y * cos + down / 2) };
  };
  return {
    ...tile,
    picture: turnPicture(tile.picture as Picture),
    offset: { x: tile.offset.x - growX, y: tile.offset.y + growY },
    animation: tile.animation.map((frame) => ({ ...frame, picture: turnPicture(frame.picture) })),
    shapes: tile.shapes.map((shape) => {
      const corners = shape.kind === "polygon" ? shape.points : outlineOf(shape, { ...shape, rotation: 0 });
      return { kind: "polygon", points: signX === signY ? corners.map(turnPoint) : corners.map(turnPoint).reverse() };
    }),
  };
}

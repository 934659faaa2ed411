// One convex piece of the world, as a scan reports it: a body, a segment of a heightfield, a wall, or a shape of a
// tile.
import { ContactKind } from "./filter";
import { Shape } from "./shape";

/** Describes the piece that a scan has reached. */
@unmanaged
export class Piece {
  shape: Shape;
  /** The object that it belongs to. For a part of a compound body, this is the root. */
  slot: i32;
  /** For the map: the tile's number and the cell's reference. Otherwise 0. */
  tile: i32;
  cell: i32;
  kind: ContactKind;
  /** The kinds of contact that this scan has come across and skipped, because the caller did not ask for them. */
  skipped: i32;
  oneWay: bool;
}

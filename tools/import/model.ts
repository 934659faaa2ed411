// The types that the importers produce: pictures, sprites, fonts, sounds and maps. They do not depend on the cart
// format.
// Units are pixels, seconds and degrees clockwise; y points down.

/** An importer's only way to the outside. Paths are POSIX, relative to the cart's folder. */
export interface ImportContext {
  /** Throws a `UserError` for a file that is missing or out of bounds. */
  read(path: string): Uint8Array;
  /** The names in a folder. */
  list?(folder: string): string[];
  /** The message already names the file. */
  warn(message: string): void;
}

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Four bytes a pixel, row by row: red, green, blue and alpha, not premultiplied. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

/** For a frame whose file gives none. */
export const DEFAULT_FRAME_DURATION = 0.1;

export interface Frame {
  picture: Picture;
  duration: number;
}

export interface Animation {
  name: string;
  /** Frame numbers in playing order: reverse, ping-pong and repeat counts are already written out. */
  frames: number[];
  loop: boolean;
}

/** One or more frames, all `width` by `height`. */
export interface Sprite {
  width: number;
  height: number;
  frames: Frame[];
  animations: Animation[];
}

/** Pictures that share one palette. */
export interface IndexedPictures {
  /** RGB565, at most `2 ** depth` entries. */
  palette: number[];
  /** Whether index 0 means "not drawn". */
  transparent: boolean;
  depth: 1 | 2 | 4 | 8;
  /** For each picture, one byte a pixel whatever the depth. */
  indices: Uint8Array[];
}

/** Mono. `rate` is in samples a second. */
export interface Sound {
  rate: number;
  samples: Int16Array;
}

export interface Glyph {
  /** How far the pen moves on. */
  advance: number;
  /** The bitmap's top left, from the pen's position at the top of the line. Either may be negative. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** One byte a pixel, 0 or 1, row by row. */
  pixels: Uint8Array;
}

export interface BitmapFont {
  lineHeight: number;
  /** From the top of the line to the baseline. */
  ascent: number;
  /** By Unicode code point, in rising order. */
  glyphs: Map<number, Glyph>;
}

/** Colours are "#rrggbb", files are paths from the cart's folder, and a reference to an object is its name. */
export type Property = string | number | boolean | null | Property[] | { [name: string]: Property };
export type Properties = Record<string, Property>;

/** A cell is 0 when empty; else 1 + its index in `TileMap.tiles`, with these bits. The diagonal flip comes first. */
export const CELL_FLIP_X = 0x80000000;
export const CELL_FLIP_Y = 0x40000000;
export const CELL_DIAGONAL = 0x20000000;
export const CELL_TILE_MASK = 0x0fffffff;

/** In pixels from the top left of the tile's picture. A polygon is convex and runs clockwise on the screen. */
export type CollisionShape =
  ({ kind: "box" } & Box) | ({ kind: "ellipse" } & Box) | { kind: "polygon"; points: Point[] };

export interface Tile {
  /** Where it came from, for messages: `tile 5 of "terrain"`. */
  label: string;
  /** Null for a cell that only has a meaning, such as an LDtk IntGrid value. May be larger than a cell. */
  picture: Picture | null;
  /** The picture's bottom left corner is the cell's, moved by this. */
  offset: Point;
  /** Shown in a loop instead of `picture`, if not empty. */
  animation: Frame[];
  className: string;
  properties: Properties;
  shapes: CollisionShape[];
}

/** What the groups round a layer add to it is already applied. */
export interface LayerCommon {
  name: string;
  visible: boolean;
  /** 0 to 1. */
  opacity: number;
  offset: Point;
  /** 1 moves with the world, 0 stays on the screen. */
  parallax: Point;
  properties: Properties;
}

/** How cells lie if not in a square grid. A staggered lattice has every second row or column shifted by half a cell. */
export interface Lattice {
  kind: "isometric" | "staggeredRows" | "staggeredColumns";
  /** The length of a hexagon's two upright or level sides, and 0 for a diamond. */
  side: number;
  /** The rows or columns that are shifted are those of even numbers. */
  staggersEven: boolean;
}

/** Tiles stacked in one cell, as LDtk allows, come as several layers of the same name. */
export interface TileLayer extends LayerCommon {
  kind: "tiles";
  /** The map's own, but for an LDtk layer with another grid. */
  tileWidth: number;
  tileHeight: number;
  columns: number;
  rows: number;
  lattice?: Lattice;
  /** Row by row. The top left of the box round them is at the map's `origin` plus the layer's `offset`. */
  cells: Uint32Array;
}

/** The picture's top left is at `offset`. */
export interface ImageLayer extends LayerCommon {
  kind: "image";
  picture: Picture;
  repeatX: boolean;
  repeatY: boolean;
}

export interface ObjectLayer extends LayerCommon {
  kind: "objects";
  objects: MapObject[];
}

export type Layer = TileLayer | ImageLayer | ObjectLayer;

/** Points are measured from the top left of the object's box. A polygon may be concave. */
export type ObjectShape =
  { kind: "box" | "ellipse" | "capsule" | "point" } | { kind: "polygon" | "polyline"; points: Point[] };

export interface ObjectText {
  text: string;
  color: string;
  align: "left" | "center" | "right";
  wrap: boolean;
}

/** The box is in the map's pixels, with the layer's offset applied, before it is turned about its centre. */
export interface MapObject extends Box {
  /** Unique in the map: one with no name takes its class, and those that share one are numbered from 2. */
  name: string;
  className: string;
  rotation: number;
  visible: boolean;
  /** 0 to 1, its layer's aside. */
  opacity: number;
  shape: ObjectShape;
  /** With those of its template and its tile. */
  properties: Properties;
  /** A tile object's index in `TileMap.tiles`. The editor stretches the picture to the box. */
  tile: number | null;
  flipX: boolean;
  flipY: boolean;
  text: ObjectText | null;
}

export interface TileMap {
  tileWidth: number;
  tileHeight: number;
  columns: number;
  rows: number;
  lattice?: Lattice;
  /** In pixels, for a world of several maps, whose size does not follow from the above. */
  extent?: { width: number; height: number };
  /** The map's top left in the editor's pixels: negative for an infinite map that was drawn left of or above 0. */
  origin: Point;
  /** Every layer is where the editor shows it when the middle of the view is here. */
  parallaxOrigin: Point;
  /** Without it, cells are drawn row by row from the top left. */
  drawOrder?: { leftward: boolean; upward: boolean };
  /** "#rrggbb". */
  background: string | null;
  properties: Properties;
  /** Only those in use. */
  tiles: Tile[];
  /** From back to front. */
  layers: Layer[];
}

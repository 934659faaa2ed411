// Tile maps. A cell is a tile's number, counted from 1, or 0 if it is empty. The builder makes a separate tile of each
// way in which one is flipped, with its outline already mirrored, so only drawing knows about flips.
import { flag, i16, i32, list, record, text, u8, u16, unsigned } from "../record.ts";
import { topic } from "../topic.ts";

export const MAX_MAP_LAYERS = 64;
export const MAX_TILE_SIZE = 1024;
export const MAX_TILES = 65_534;
/** A cell's place in its layer, counted row by row, has this many bits. */
export const CELL_BITS = 24;
export const MAX_PARALLAX = 16;
/** 1.0 for parallax. A power of two, so that halves and quarters scroll evenly. */
export const PARALLAX_UNIT = 1024;
export const MAX_TILE_CORNERS = 16;
/** How many cells a tile's outline may reach beyond its own. */
export const MAX_TILE_REACH = 16;

/** How a layer's cells lie. A staggered one has diamonds or hexagons, with every second row or column shifted. */
export const LATTICES = ["square", "isometric", "staggeredRows", "staggeredColumns"] as const;

export const TILE_FORMS = ["full", "slope", "shapes"] as const;

/** In `PIXEL` units from the cell's top left. */
const TileCorner = record("TileCorner", { x: i32, y: i32 });

/** A convex polygon that runs clockwise on the screen. A box has four corners, and starts at its top left. */
const TileShape = record("TileShape", { corners: list(TileCorner), isBox: flag });

/** `until` is when the frame ends, in 1/60 s from the start of the loop. */
const TileFrame = record("TileFrame", { frame: u16, until: u16 });

export const Tile = record("Tile", {
  /** At most one of these three is set. */
  solid: flag,
  oneWay: flag,
  trigger: flag,
  /** A `TileForm`. */
  form: unsigned(2),
  /** It has no image, and fills its cell with `paint`. */
  painted: flag,
  /** As `blit` takes them. */
  flips: unsigned(3),
  /** A string handle. */
  tag: u16,
  /** 1 + an index in the cart's images, or 0. */
  image: u16,
  frame: u16,
  /** Pixels from the cell's top left to the picture's. */
  offsetX: i16,
  offsetY: i16,
  paint: i32,
  /** How much it hides in every frame, from the cell's top left. */
  coverWidth: u16,
  coverHeight: u16,
  /** The string handle that `setTile` knows it by. */
  name: u16,
  /** A slope's height over the cell's bottom at either edge, in `PIXEL` units. */
  slopeLeft: i32,
  slopeRight: i32,
  /** Empty for a tile that fills its cell. A slope has its outline here too. */
  shapes: list(TileShape),
  animation: list(TileFrame),
  /** JSON: what a script sees of it. */
  data: text,
});

/** An image layer is a layer of one cell, which may repeat. */
export const MapLayer = record("MapLayer", {
  /** The first cell's top left, in whole pixels. */
  x: i32,
  y: i32,
  columns: i32,
  rows: i32,
  tileWidth: u16,
  tileHeight: u16,
  /** In `PARALLAX_UNIT`s. */
  parallaxX: i16,
  parallaxY: i16,
  /** Pixels added to its place on the screen, for a parallax that is measured from somewhere else than 0. */
  shiftX: i32,
  shiftY: i32,
  /** A string handle. */
  name: u16,
  /** In `UNIT`s; 0 is not drawn. */
  opacity: u16,
  /** How many cells its tiles' outlines reach beyond their own, at most. */
  shapeReach: u8,
  /** The same for their pictures, on each side. */
  reachLeft: u8,
  reachRight: u8,
  reachUp: u8,
  reachDown: u8,
  /** It is drawn before the objects of this `layer`. */
  drawLayer: unsigned(5),
  collides: flag,
  repeatX: flag,
  repeatY: flag,
  /** As the cart has it, every cell has a tile that hides all of it. */
  covered: flag,
  /** Cells take two bytes, not one. */
  wide: flag,
  /** Its cells are drawn from the right; from the bottom. Set only where pictures overlap. */
  leftward: flag,
  upward: flag,
  cells: list("u8"),
  /** A `Lattice`. For any but a square one, `x` and `y` are the top left of the box round all its cells. */
  lattice: unsigned(3),
  /** The rows or columns that are shifted are those of even numbers. */
  staggersEven: flag,
  /** In half pixels: how far a cell lies across and down from its nearest neighbours in the next line. */
  stepX: u16,
  stepY: u16,
});

export const TileMap = record("TileMap", {
  /** In whole pixels. */
  x: i32,
  y: i32,
  width: i32,
  height: i32,
  /** The layer that calls mean when they name none. */
  mainLayer: i32,
  tiles: list(Tile),
  /** From back to front. */
  layers: list(MapLayer),
});

export const map = topic({
  constants: {
    MAX_MAP_LAYERS,
    MAX_TILE_SIZE,
    MAX_TILES,
    CELL_BITS,
    MAX_PARALLAX,
    PARALLAX_UNIT,
    MAX_TILE_CORNERS,
    MAX_TILE_REACH,
  },
  enums: { TileForm: TILE_FORMS, Lattice: LATTICES },
  features: { latticeMaps: "Isometric, staggered and hexagonal maps." },
  calls: {
    describeTile: ["tile"],
    tileAt: ["x", "y", "layer"],
    getTile: ["col", "row", "layer"],
    setTile: ["col", "row", "tile", "layer"],
  },
  limits: {
    tiles: { doc: "How many cells `setTile` can have changed at once.", min: 0, max: 1 << 20 },
  },
  scene: {
    /** 1 + an index in the cart's maps, or 0. */
    map: u16,
    /** The index in the scene's objects of the one that stands for the map. */
    mapObject: u16,
  },
  cart: { maps: list(TileMap) },
  messages: {
    noMap: "setTile: this scene has no map with tiles",
    unknownTile: 'setTile: the map has no tile "{}"',
    unknownMapLayer: 'the map has no layer named "{}"',
    outsideMap: "setTile: column {}, row {} is outside the map, which has {} columns and {} rows",
    tooManyTiles: "setTile has changed too many cells: the limit is {}{}. Raise limits.tiles in cart.yaml",
  },
});

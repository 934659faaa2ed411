import { CLEAR, paint, pngOf } from "../import/support.js";

export const ORIENTATIONS = [
  { orientation: "isometric" },
  ...["x", "y"].flatMap((staggeraxis) =>
    ["odd", "even"].flatMap((staggerindex) => [
      { orientation: "staggered", staggeraxis, staggerindex },
      { orientation: "hexagonal", staggeraxis, staggerindex, hexsidelength: 6 },
    ]),
  ),
];

/** Four tiles of 24x20 for cells of 24x12, so that they overlap. Each has stripes both ways, so that a flip shows. */
export const SHEET = pngOf(
  paint(96, 20, (x, y) =>
    (x % 24) + y < 6 ? CLEAR : [((x % 24) >> 2) * 40, (y >> 2) * 48, 64 + 48 * Math.floor(x / 24), 255],
  ),
);

export const [COLUMNS, ROWS] = [5, 4];
export const cellsOf = (cellAt) => Array.from({ length: COLUMNS * ROWS }, (_, index) => cellAt(index));
export const tileLayer = (data, more) => ({
  type: "tilelayer",
  name: "a",
  opacity: 1,
  visible: true,
  width: COLUMNS,
  height: ROWS,
  data,
  ...more,
});

export const mapOf = (settings, layers, tileset = {}) =>
  JSON.stringify({
    type: "map",
    width: COLUMNS,
    height: ROWS,
    tilewidth: 24,
    tileheight: 12,
    ...settings,
    layers,
    tilesets: [{ firstgid: 1, name: "t", image: "sheet.png", tilewidth: 24, tileheight: 20, ...tileset }],
  });

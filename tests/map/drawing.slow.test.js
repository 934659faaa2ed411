import fc from "fast-check";
import { readCart } from "../../runtime/cart/cart-file.ts";
import { partSizes } from "../../runtime/cart/sizes.ts";
import { colorAt } from "../../tools/import/indexed.ts";
import { importMap } from "../../tools/import/map.ts";
import { CELL_DIAGONAL, CELL_FLIP_X, CELL_FLIP_Y, CELL_TILE_MASK } from "../../tools/import/model.ts";
import { flip } from "../../tools/import/picture.ts";
import { contextOf, paint, pngOf } from "../import/support.js";
import { oneScene, play } from "../support/carts.js";
import { BLACK, BLUE, inBands, LEGEND, LIME, mapCart, RED, WHITE } from "./support.js";

const SCREEN = { width: 50, height: 37 };

/** Paints every cell of every layer, with no culling and no short cuts. */
function paintedPlainly(map, view) {
  const pixels = new Uint16Array(SCREEN.width * SCREEN.height);
  const stamp = ({ width, height, data }, left, top) => {
    for (let at = 0; at < width * height; at++) {
      const [x, y] = [left + (at % width), top + Math.floor(at / width)];
      if (data[at * 4 + 3] && x >= 0 && x < SCREEN.width && y >= 0 && y < SCREEN.height) {
        pixels[y * SCREEN.width + x] = colorAt(data, at * 4);
      }
    }
  };
  for (const layer of map.layers) {
    const [left, top] = [
      ["x", "width"],
      ["y", "height"],
    ].map(
      ([axis, side]) =>
        layer.offset[axis] +
        Math.round((SCREEN[side] / 2) * (1 - layer.parallax[axis])) -
        Math.floor(view[axis] * layer.parallax[axis]),
    );
    layer.cells.forEach((cell, at) => {
      const tile = map.tiles[(cell & CELL_TILE_MASK) - 1];
      if (!tile) return;
      const flips = { flipX: cell & CELL_FLIP_X, flipY: cell & CELL_FLIP_Y, diagonal: cell & CELL_DIAGONAL };
      const picture = flip(tile.picture, flips);
      const bottom = top + (Math.floor(at / layer.columns) + 1) * layer.tileHeight + tile.offset.y;
      stamp(picture, left + (at % layer.columns) * layer.tileWidth + tile.offset.x, bottom - picture.height);
    });
  }
  return pixels;
}

test("any map, from any view and in any bands, is drawn as a plain painter draws it", async () => {
  const near = (most) => fc.integer({ min: -most, max: most });
  const side = fc.constantFrom(3, 8, 8, 13, 16);
  const cell = fc
    .tuple(fc.nat(4), fc.constantFrom(0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7))
    .map(([id, flips]) => id && id + flips * 2 ** 29);
  const layer = fc.record({
    data: fc.array(cell, { minLength: 30, maxLength: 30 }),
    offsetx: near(9),
    offsety: near(9),
    parallaxx: fc.constantFrom(1, 1, 0.5, 0),
    parallaxy: fc.constantFrom(1, 1, 2),
  });
  const scenes = fc.record({
    tilewidth: side,
    tileheight: side,
    picture: fc.option(fc.tuple(side, side, near(20), near(20)), { freq: 2 }),
    layers: fc.array(layer, { minLength: 1, maxLength: 3 }),
    views: fc.array(fc.record({ x: near(40), y: near(30) }), { minLength: 8, maxLength: 8 }),
  });
  await fc.assert(
    fc.asyncProperty(scenes, async ({ tilewidth, tileheight, picture, layers, views }) => {
      const [width, height, x, y] = picture ?? [tilewidth, tileheight, 0, 0];
      // A tile of many colours, one of few, one with holes and a plain one.
      const sheet = paint(width * 4, height, (across, down) => {
        const few = [64 + (across % 3) * 64, (down % 2) * 128, 200, 255];
        const kinds = [
          [8 + across * 8, down * 16, 0, 255],
          few,
          (across * down) % 3 ? few : [0, 0, 0, 0],
          [9, 99, 9, 255],
        ];
        return kinds[Math.floor(across / width)];
      });
      const size = { width: 6, height: 5 };
      const tileset = {
        firstgid: 1,
        name: "t",
        image: "t.png",
        tilewidth: width,
        tileheight: height,
        tileoffset: { x, y },
      };
      const level = {
        ...size,
        orientation: "orthogonal",
        tilewidth,
        tileheight,
        tilesets: [tileset],
        layers: layers.map((each) => ({ type: "tilelayer", name: "l", ...size, ...each })),
      };
      const script = `function Update() { Object.assign(camera, ${JSON.stringify(views)}[time.frame - 1]); }`;
      const files = { "level.tmj": JSON.stringify(level), "t.png": pngOf(sheet) };
      const model = importMap("level.tmj", contextOf(files));
      const run = await play(mapCart("level.tmj", script, files, { screen: SCREEN }));
      for (const [index, view] of views.entries()) {
        const drawn = inBands(run.step(), [1, 5, 16, 37][index % 4]);
        const expected = paintedPlainly(model, view);
        expect(drawn.findIndex((pixel, at) => pixel !== expected[at])).toBe(-1);
      }
    }),
    { seed: 2, numRuns: 25, endOnFailure: true },
  );
});

test("a legend's tiles are drawn as their outlines", async () => {
  const legend = { ...LEGEND, "?": { solid: true, visible: false } };
  const run = (await play(mapCart({ legend, rows: "#-/?" }))).step();
  const points = [
    [15, 15],
    [16, 0],
    [32, 15],
    [32, 14],
    [47, 0],
    [46, 0],
    [50, 8],
    [0, 16],
  ];
  expect(points.map(([x, y]) => run.pixel(x, y))).toEqual([RED, WHITE, LIME, BLACK, LIME, BLACK, BLACK, BLACK]);
});

test("a layer is drawn under the objects of its number, and over those of lower ones", async () => {
  const layers = [{ rows: "###" }, { layer: 3, rows: ".^^" }];
  const box = { w: 16, h: 16, collision: false };
  const objects = { a: { ...box, x: 0 }, b: { ...box, x: 16, layer: 2 }, c: { ...box, x: 32, layer: 3 } };
  const run = (await play(oneScene({ map: { legend: LEGEND, layers }, objects }))).step();
  expect([0, 16, 32].map((x) => run.pixel(x, 0))).toEqual([WHITE, BLUE, WHITE]);
});

test("a layer's opacity blends it with what is behind", async () => {
  const run = (
    await play(
      mapCart({
        legend: LEGEND,
        layers: [
          { rows: "##", opacity: 0.5 },
          { rows: ".^", visible: false },
        ],
      }),
    )
  ).step();
  expect([...inBands(run, 7).subarray(15, 17)]).toEqual([0x8000, 0x8000]);
});

test("so does a tile's colour with alpha", async () => {
  const run = (await play(mapCart({ legend: { "~": { color: "#ff000080" } }, rows: "~" }))).step();
  expect(inBands(run, 7)[0]).toBe(0x8000);
});

test("hiding the map's object hides the map", async () => {
  const script = 'function Update() { getObjectByName("map").visible = time.frame !== 2; }';
  const run = await play(mapCart({ legend: LEGEND, rows: "#" }, script));
  expect([1, 2, 3].map(() => inBands(run.step(), 16)[0])).toEqual([RED, BLACK, RED]);
});

describe("pictures from assets", () => {
  const colors = [
    [255, 0, 0, 255],
    [0, 0, 255, 255],
  ];
  const files = { "two.png": pngOf(paint(32, 16, (x) => colors[x >> 4])) };

  test("an image layer repeats, and scrolls by its parallax", async () => {
    const map = { layers: [{ image: "two", parallax: [0.25, 0], y: 10, repeatX: true }] };
    const script = "function Start() { camera.x = -4000; camera.y = 500; }";
    const run = (await play(mapCart(map, script, files, { assets: { two: "two.png" } }))).step();
    const points = [
      [7, 10],
      [8, 10],
      [23, 25],
      [24, 25],
      [232, 10],
      [8, 9],
      [8, 26],
    ];
    expect(points.map(([x, y]) => run.pixel(x, y))).toEqual([BLUE, RED, RED, BLUE, RED, BLACK, BLACK]);
  });

  test("a tile can be one frame of a sheet", async () => {
    const map = { legend: { a: { image: "two" }, b: { image: "two", frame: 1 } }, rows: "ba" };
    const run = (await play(mapCart(map, "", files, { assets: { two: { file: "two.png", frameWidth: 16 } } }))).step();
    expect([run.pixel(15, 0), run.pixel(16, 0)]).toEqual([BLUE, RED]);
  });

  test("a tile plays an animation of the manifest", async () => {
    const two = { file: "two.png", frameWidth: 16, animations: { blink: { frames: [1, 0], fps: 30 } } };
    const map = { legend: { a: { image: "two", animation: "blink" } }, rows: "a" };
    const run = await play(mapCart(map, "", files, { assets: { two } }));
    expect([1, 2, 3, 4].map(() => run.step().pixel(0, 0))).toEqual([BLUE, RED, RED, BLUE]);
  });

  test("an animated tile keeps each frame's time, and rests in a pause", async () => {
    const animation = [
      { tileid: 0, duration: 50 },
      { tileid: 1, duration: 100 },
    ];
    const size = { width: 1, height: 1, tilewidth: 16, tileheight: 16 };
    const level = {
      ...size,
      orientation: "orthogonal",
      tilesets: [{ ...size, firstgid: 1, name: "t", image: "two.png", tiles: [{ id: 0, animation }] }],
      layers: [{ ...size, type: "tilelayer", name: "l", data: [1] }],
    };
    const script = "function Update() { if (time.frame === 11) time.scale = 0; }";
    const run = await play(mapCart("level.tmj", script, { ...files, "level.tmj": JSON.stringify(level) }));
    const shown = Array.from({ length: 14 }, () => (run.step().pixel(0, 0) === RED ? "r" : "b"));
    expect(shown.join("")).toBe("rrbbbbbbrrrrrr");
  });
});

test("a map's pictures share their pixels with the asset, and still look the same", async () => {
  const files = { "art.png": pngOf(paint(64, 16, (x, y) => [(x * y) % 7 ? 255 : 0, (x >> 4) * 80, 0, 255])) };
  const assets = { art: { file: "art.png", frameWidth: 16 } };
  const map = { legend: { a: { image: "art", frame: 2 } }, rows: "a" };
  const script = 'function Draw() { draw.image("art", 16, 0, { frame: 2 }) }';
  const run = (await play(mapCart(map, script, files, { assets }))).step();
  const [tiles, asset] = readCart(run.cart).images;
  expect(tiles.pixels.byteOffset).toBe(asset.pixels.byteOffset);
  expect(new Map(partSizes(run.cart)).get("images")).toBeLessThan(asset.pixels.length * 1.5);
  const square = (left) => Array.from({ length: 256 }, (_, at) => run.pixel(left + (at % 16), at >> 4));
  expect(square(0)).toEqual(square(16));
  expect(new Set(square(0)).size).toBe(2);
});

test("scenes that repeat one large picture and one large map still load", async () => {
  const files = { "art.png": pngOf(paint(240, 240, (x, y) => [(x ^ y) & 1 ? 255 : 0, 0, 0, 255])) };
  const rows = `${"#".repeat(200)}\n`.repeat(200);
  const map = { legend: { "#": { visible: false } }, layers: [{ image: "art" }, { rows }] };
  const scenes = Object.fromEntries(["a", "b", "c", "d"].map((name) => [name, { map }]));
  const run = (await play(mapCart(map, "", files, { assets: { art: "art.png" }, scenes }))).step();
  expect(run.pixel(0, 0)).not.toBe(run.pixel(1, 0));
});

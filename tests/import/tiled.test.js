import { deflateSync, gzipSync } from "node:zlib";
import { CELL_DIAGONAL, CELL_FLIP_X } from "../../tools/import/model.ts";
import { layerXml, loadMap, mapXml, sourceOf, tileOf, tilesetXml } from "./map-fixtures.js";
import { pack, pixel, rulerPng } from "./support.js";

const withTiles = (inner, files) => loadMap(mapXml(tilesetXml() + inner), files);
const labels = (map) => [...map.layers[0].cells].map((cell) => tileOf(map, cell)?.label.split(" ")[1]);
const objectsXml = (inner, attributes = "") => `<objectgroup name="things" ${attributes}>${inner}</objectgroup>`;
const propertyXml = (name, value, type = "string") =>
  `<properties><property name="${name}" type="${type}" value="${value}"/></properties>`;
const base64 = (bytes, compression) =>
  layerXml(`\n  ${bytes.toString("base64")}\n`, "", `encoding="base64" compression="${compression}"`);

describe("tile layers", () => {
  const gids = pack(["u32", 1, 0, 3, 22]);
  const zstdHeader = (...fields) => pack(["u32", 0xfd2fb528], ["u8", ...fields]);

  test.each([
    ["CSV", layerXml("\n1,0,\n3,22\n")],
    ["XML", layerXml('<tile gid="1"/><tile/><tile gid="3"/><tile gid="22"/>', "", "")],
    ["base64", base64(gids, "")],
    ["zlib", base64(deflateSync(gids), "zlib")],
    ["gzip", base64(gzipSync(gids), "gzip")],
    ["zstd", base64(pack(zstdHeader(0x20, 16, (16 << 3) | 1, 0, 0), gids), "zstd")],
  ])("%s gives the same tiles", (_, layer) => {
    expect(labels(withTiles(layer))).toEqual(["0", undefined, "2", "21"]);
  });

  test("flip bits are not part of the id", () => {
    const map = withTiles(layerXml(`2147483987,2684354658,${0x10000005},${2147483987 | 0}`));
    expect(labels(map)).toEqual(["338", "97", "4", "338"]);
    const flips = [...map.layers[0].cells].map((cell) => cell & 0xf0000000);
    expect(flips).toEqual([CELL_FLIP_X | 0, CELL_FLIP_X | CELL_DIAGONAL, 0, CELL_FLIP_X | 0]);
  });

  test("an infinite map spans what was drawn, left of and above 0 too", () => {
    const chunk = (x, y, data) => `<chunk x="${x}" y="${y}" width="2" height="2">${data}</chunk>`;
    const layers = layerXml(chunk(-2, -2, "0,0,0,1") + chunk(0, 0, "0,2,0,0")) + layerXml("");
    const map = loadMap(mapXml(tilesetXml() + layers, 'infinite="1"'));
    expect(map).toMatchObject({ columns: 3, rows: 2, origin: { x: -16, y: -16 } });
    expect(labels(map)).toEqual(["0", undefined, undefined, undefined, undefined, "1"]);
  });

  test("groups pass on offset, opacity, parallax, tint, visibility and properties", () => {
    const shared = 'offsetx="3" opacity="0.5" parallaxx="0.5"';
    const group = `<group ${shared} visible="0" tintcolor="#00ffff">${propertyXml("solid", true, "bool")}`;
    const map = withTiles(`${group}${layerXml("2,0,0,0", shared)}</group>`);
    expect(map.layers).toMatchObject([
      {
        offset: { x: 6, y: 0 },
        opacity: 0.25,
        parallax: { x: 0.25, y: 1 },
        visible: false,
        properties: { solid: true },
      },
    ]);
    expect(pixel(map.tiles[0].picture, 0, 5)).toEqual([0, 5, 0, 255]);
  });

  const far =
    '<chunk x="0" y="0" width="1" height="1">1</chunk><chunk x="9000" y="9000" width="1" height="1">1</chunk>';
  test.each([
    [
      "12 bytes for 4 cells",
      base64(deflateSync(Buffer.alloc(12)), "zlib"),
      'level.tmx: layer "floor": its data is 12 bytes, but 2x2 cells need 16',
    ],
    ["too few numbers", layerXml("1,2,3"), 'layer "floor": it has 3 tiles'],
    ["a word", layerXml("1,2,3,x"), '"x" is not a tile\'s number'],
    ["-1 for empty", layerXml("1,2,3,-1"), '"-1" is not a tile\'s number'],
    ["a tile past the tileset", layerXml("1,1,1,900"), 'column 1, row 1: there is no tile 899 of "ground"'],
    ["another compression", base64(gids, "lzma"), 'the compression "lzma" is not supported'],
    ["a zlib bomb", base64(deflateSync(Buffer.alloc(1 << 24)), "zlib"), "more than the 16 bytes"],
    ["a zstd bomb", base64(zstdHeader(0, 0x50, 3, 0, 16, 0), "zstd"), "more than the 16 bytes"],
    ["a zstd window of 1 GB", base64(zstdHeader(0, 0xa0, 1, 0, 0), "zstd"), "more than the 16 bytes"],
    ["a huge layer", layerXml("").replaceAll('"2"', '"100000"'), "over the limit of 4,194,304"],
    ["endless groups", "<group>".repeat(500) + "</group>".repeat(500), "levels of nesting is over the limit of 32"],
    ["a mismatched tag", "\n<group></layer>", "level.tmx:4: this is not valid XML"],
  ])("refuses %s", (_, layer, reason) => {
    expect(() => withTiles(layer)).toThrow(reason);
  });

  test("refuses far-flung chunks, other orientations and other files", () => {
    expect(() => loadMap(mapXml(tilesetXml() + layerXml(far), 'infinite="1"'))).toThrow("cells is over the limit");
    expect(() => loadMap(mapXml("", 'orientation="oblique"'))).toThrow('the orientation "oblique" is not supported');
    expect(() => loadMap(tilesetXml())).toThrow('expected a Tiled map, but this is a "tileset"');
    expect(() => loadMap({ frames: [] })).toThrow("not a Tiled map or an LDtk project");
  });
});

describe("tilesets", () => {
  const firstTile = (tileset, gid, files) => loadMap(mapXml(tileset + layerXml(`${gid},0,0,0`)), files).tiles[0];

  test("spacing and margin lose no column", () => {
    const spaced = [21, 22].map((gid) =>
      firstTile(tilesetXml("", 'spacing="1"'), gid, { "sheet.png": rulerPng(356, 40) }),
    );
    expect(spaced.map(sourceOf)).toEqual([
      [340, 0],
      [0, 17],
    ]);
    const framed = [2, 3].map((gid) =>
      firstTile(tilesetXml("", 'spacing="1" margin="2"'), gid, { "sheet.png": rulerPng(35, 40) }),
    );
    expect(framed.map(sourceOf)).toEqual([
      [19, 2],
      [2, 19],
    ]);
  });

  test("an external collection finds its images from its own folder, with backslashes too", () => {
    const tile = { id: 7, image: "..\\sheet.png", x: 5, y: 6, width: 20, height: 30, type: "tree" };
    const files = { "sets/déco set.tsj": { name: "deco", tileoffset: { x: 1, y: 2 }, tiles: [tile] } };
    const found = firstTile('<tileset firstgid="10" source="sets\\déco set.tsj"/>', 17, files);
    expect(sourceOf(found)).toEqual([5, 6]);
    expect(found).toMatchObject({ className: "tree", offset: { x: 1, y: 2 }, picture: { width: 20, height: 30 } });
  });

  test("the transparent colour is cleared, and animation frames are kept", () => {
    const animation = '<tile id="0"><animation><frame tileid="2" duration="250"/></animation></tile>';
    const tile = firstTile(tilesetXml(animation).replace("<image", '<image trans="010000"'), 1);
    expect([0, 1].map((x) => pixel(tile.picture, x, 0)[3])).toEqual([255, 0]);
    expect(tile.animation.map((frame) => [sourceOf(frame), frame.duration])).toEqual([[[32, 0], 0.25]]);
  });

  test("a tileset drawn at the grid's size is scaled to it", () => {
    const big = tilesetXml("", 'tilerendersize="grid"').replaceAll('"16"', '"32"');
    expect(firstTile(big, 1).picture).toMatchObject({ width: 16, height: 16 });
  });

  const shapesOf = (object) => firstTile(tilesetXml(`<tile id="0">${objectsXml(object)}</tile>`), 1).shapes;
  const corners = ({ points }) => points.map(({ x, y }) => `${x},${y}`).join(" ");

  test("collision shapes are boxes, ellipses and clockwise convex polygons", () => {
    expect(shapesOf('<object y="16" width="16" height="4" rotation="270"/>')).toEqual([
      { kind: "box", x: 0, y: 0, width: 4, height: 16 },
    ]);
    expect(shapesOf('<object x="2" width="8" height="6"><ellipse/></object>')).toEqual([
      { kind: "ellipse", x: 2, y: 0, width: 8, height: 6 },
    ]);
    expect(shapesOf('<object y="16"><polygon points="0,0 16,0 16,-16"/></object>').map(corners)).toEqual([
      "16,0 16,16 0,16",
    ]);
    expect(shapesOf('<object><polygon points="0,0 8,0 8,8 16,8 16,16 0,16"/></object>')).toHaveLength(2);
  });

  test("a collision shape with no area is left out with a warning", () => {
    const line = `<tile id="0">${objectsXml('<object><polyline points="0,0 16,0"/></object>')}</tile>`;
    const { tiles, warnings } = loadMap(mapXml(tilesetXml(line) + layerXml("1,1,0,0")));
    expect([tiles[0].shapes, warnings]).toEqual([
      [],
      [expect.stringContaining('tile 0 of "ground": a collision shape')],
    ]);
  });
});

describe("objects", () => {
  const objectsOf = (inner, files) => withTiles(objectsXml(inner, 'draworder="index"'), files).layers[0].objects;

  test("a tile object stands on its position, and its flip bits are not part of the id", () => {
    const objects = [2147483987, 2684354658, 0x10000005].map((gid) => `<object gid="${gid}" x="8" y="40"/>`);
    const map = withTiles(objectsXml(objects.join("")));
    expect(map.layers[0].objects).toMatchObject([
      { x: 8, y: 24, width: 16, height: 16, flipX: true, flipY: false, rotation: 0 },
      { x: 8, y: 24, flipX: false, flipY: false, rotation: 90 },
      { flipX: false, flipY: false, rotation: 0 },
    ]);
    expect(map.layers[0].objects.map(({ tile }) => map.tiles[tile].label.split(" ")[1])).toEqual(["338", "97", "4"]);
  });

  test("a turned object's box is turned about its centre", () => {
    const [object] = objectsOf('<object x="100" y="50" width="40" height="10" rotation="90"/>');
    expect(object).toMatchObject({ x: 75, y: 65, width: 40, height: 10, rotation: 90 });
  });

  test("a polygon gets a box, moved by its layer's offset", () => {
    const map = withTiles(
      objectsXml('<object x="10" y="10"><polygon points="0,0 -4,6 4,6"/></object>', 'offsetx="100"'),
    );
    const points = [
      { x: 4, y: 0 },
      { x: 0, y: 6 },
      { x: 8, y: 6 },
    ];
    expect(map.layers[0].objects).toMatchObject([
      { x: 106, y: 10, width: 8, height: 6, shape: { kind: "polygon", points } },
    ]);
  });

  test("names are unique, given ones are kept, and references use them", () => {
    const objects = objectsOf(`<object id="1" type="coin"/><object id="2" name="coin"/><object id="3" name="coin"/>
      <object id="4" name="coin2">${propertyXml("target", 3, "object")}</object><object/>`);
    expect(objects.map(({ name }) => name)).toEqual(["coin3", "coin", "coin4", "coin2", "object"]);
    expect(objects[3].properties).toEqual({ target: "coin4" });
  });

  test("an instance overrides its template, which overrides its tile", () => {
    const number = (name, value) => `<property name="${name}" type="int" value="${value}"/>`;
    const tile = `<tile id="1" class="bat"><properties>${number("a", 1)}${number("b", 1)}${number("c", 1)}</properties></tile>`;
    const files = {
      "foes.tsx": tilesetXml(tile),
      "kinds/bat.tx": `<template><tileset firstgid="5" source="../foes.tsx"/><object gid="6" width="32" height="32">
        <properties>${number("b", 2)}${number("c", 2)}<property name="cry" type="file" value="cry.wav"/></properties></object></template>`,
    };
    const [bat] = objectsOf(
      `<object template="kinds/bat.tx" y="32" width="8">${propertyXml("c", 3, "int")}</object>`,
      files,
    );
    expect(bat).toMatchObject({ className: "bat", y: 0, width: 8, height: 32 });
    expect(bat.properties).toEqual({ a: 1, b: 2, c: 3, cry: "kinds/cry.wav" });
  });

  test("properties keep their types, and text its lines", () => {
    const [sign] = objectsOf(`<object><properties><property name="code" value="007"/><property name="say">one
two</property><property name="tint" type="color" value="#80FF0000"/><property name="__proto__" type="class"/></properties>
      <text halign="right" wrap="1">Tom &amp; Ann</text></object>`);
    expect(Object.entries(sign.properties)).toEqual([
      ["code", "007"],
      ["say", "one\ntwo"],
      ["tint", "#ff0000"],
      ["__proto__", {}],
    ]);
    expect(sign.text).toEqual({ text: "Tom & Ann", color: "#000000", align: "right", wrap: true });
  });

  test("a number with a decimal comma is refused, not cut short", () => {
    expect(() => objectsOf('<object name="door" x="1,5"/>')).toThrow(
      'layer "things": object "door": "x" should be a number, not "1,5"',
    );
  });
});

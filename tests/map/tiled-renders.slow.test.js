// Maps of every orientation, worlds and old JSON, against Tiled's own drawing of them.
import { PNG } from "pngjs";
import { colorAt } from "../../tools/import/indexed.ts";
import { workshop } from "../import/programs.js";
import { failureOf, oneScene, play } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { COLUMNS, cellsOf, mapOf, ORIENTATIONS, ROWS, SHEET, tileLayer } from "./lattice-fixtures.js";
import { inBands } from "./support.js";

const [FLIP_X, FLIP_Y, TURN_60, TURN_120] = [0x80000000, 0x40000000, 0x20000000, 0x10000000];
const MIXED = cellsOf((index) => (index % 7 === 3 ? 0 : 1 + (index % 4) + [0, FLIP_X, FLIP_Y][index % 3]));

/** How many pixels differ, after making sure that Tiled drew some. */
async function differing(name, map, more = {}) {
  const files = { [name]: map, "sheet.png": SHEET, ...more };
  const shop = workshop(files);
  shop.run(`tmxrasterizer --no-smoothing ${name} out.png`);
  const { width, height, data } = PNG.sync.read(shop.read("out.png"));
  const expected = Array.from({ length: width * height }, (_, at) => (data[at * 4 + 3] ? colorAt(data, at * 4) : 0));
  expect(expected.filter(Boolean).length).toBeGreaterThan(400);
  const run = (await play(oneScene({ map: name }, files, { screen: { width, height } }))).step();
  if (name === "m.json") expect([run.object("map").w, run.object("map").h]).toEqual([width, height]);
  return inBands(run, 7).filter((color, at) => color !== expected[at]).length;
}

describeWithPrograms("tmxrasterizer")("as Tiled draws it:", () => {
  test.each(ORIENTATIONS)("%j", async (settings) => {
    expect(await differing("m.json", mapOf(settings, [tileLayer(MIXED)]))).toBe(0);
  });

  test.each(ORIENTATIONS.filter((_, index) => index % 4 === 0))("tile objects, in %j", async (settings) => {
    const objects = [
      { id: 1, gid: 1, x: 36, y: 36, width: 24, height: 20, visible: true },
      { id: 2, gid: 2 + FLIP_X, x: 42, y: 26, width: 24, height: 20, visible: true },
    ];
    const layer = { type: "objectgroup", name: "o", opacity: 1, visible: true, objects };
    expect(await differing("m.json", mapOf(settings, [tileLayer(MIXED), layer]))).toBe(0);
  });

  test("hexagons that are turned, but for rounding at their pixels' edges", async () => {
    const turns = [TURN_60, TURN_120, TURN_60 + TURN_120, TURN_60 + FLIP_X, TURN_120 + FLIP_Y];
    const cells = cellsOf((index) => (index % 2 ? 0 : 1 + turns[index % 5]));
    expect(await differing("m.json", mapOf(ORIENTATIONS[6], [tileLayer(cells)]))).toBeLessThan(30);
  });

  test("an image layer with both a position and an offset", async () => {
    const layer = (place) => `<map orientation="orthogonal" width="8" height="4" tilewidth="16" tileheight="16">
      <imagelayer name="a" ${place}><image source="sheet.png"/></imagelayer></map>`;
    expect(await differing("m.tmx", layer('x="10" y="10" offsetx="10" offsety="10"'))).toBe(0);
  });

  test("a world of listed maps and of maps that match a pattern", async () => {
    const part = (shift) =>
      mapOf({ orientation: "orthogonal", tileheight: 20 }, [tileLayer(cellsOf((at) => (at + shift) % 5))]);
    const world = {
      type: "world",
      maps: [{ fileName: "start.json", x: 2 * COLUMNS * 24, y: 7, width: COLUMNS * 24, height: ROWS * 20 }],
      patterns: [{ regexp: "at_(\\d+)_(\\d+)\\.json", multiplierX: COLUMNS * 24, multiplierY: ROWS * 20 }],
    };
    const maps = { "start.json": part(0), "at_0_0.json": part(1), "at_1_1.json": part(2) };
    expect(await differing("w.world", JSON.stringify(world), maps)).toBe(0);
  });
});

test.each([
  ["m.json", mapOf(ORIENTATIONS[0], [tileLayer(MIXED)])],
  ["w.world", JSON.stringify({ maps: [{ fileName: "m.json", x: 0, y: 0 }] })],
])("%s is refused if cut short", async (name, text) => {
  expect(await failureOf(oneScene({ map: name }, { [name]: text.slice(0, -20) }))).toMatch(/: this is not valid JSON/);
});

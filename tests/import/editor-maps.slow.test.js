// Tiled and LDtk maps, built into carts and played.
import fc from "fast-check";
import { failureOf, oneScene, play } from "../support/carts.js";
import { ldtkEntity, ldtkLayer, ldtkProject } from "./map-fixtures.js";
import { BLUE, CLEAR, GREEN, paint, pngOf, RED } from "./support.js";

const [RED_565, GREEN_565, BLUE_565] = [0xf800, 0x07e0, 0x001f];

/** Four tiles: red, green, blue, and one lit only at its top left. */
const SHEET = pngOf(paint(64, 16, (x, y) => [RED, GREEN, BLUE][x >> 4] ?? (x === 48 && y === 0 ? RED : CLEAR)));
const [RED_TILE, GREEN_TILE, BLUE_TILE, DOT_TILE] = [1, 2, 3, 4];
const [FLIP_X, FLIP_Y, DIAGONAL] = [0x80000000, 0x40000000, 0x20000000];

const propertiesOf = (values) =>
  Object.entries(values).map(([name, value]) => ({
    name,
    value,
    type: { boolean: "bool", number: "float" }[typeof value],
  }));
const tiles = (data, properties = {}, more = {}) => ({
  ...{ type: "tilelayer", name: "tiles", width: 4, height: 4, properties: propertiesOf(properties) },
  ...{ data: [...data, ...new Array(16 - data.length).fill(0)], ...more },
});
const objects = (list, properties = {}, more = {}) => ({
  ...{ type: "objectgroup", name: "things", properties: propertiesOf(properties), ...more },
  objects: list.map(({ properties = {}, ...object }) => ({ ...object, properties: propertiesOf(properties) })),
});
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const SLOPE = { id: 1, objectgroup: { objects: [{ polygon: points([0, 16], [16, 0], [16, 16]) }] } };

function cart(layers, { scene, details = [], files, prefabs, ...more } = {}) {
  const tilesets = [{ firstgid: 1, name: "set", image: "../sheet.png", tilewidth: 16, tileheight: 16, tiles: details }];
  const map = { type: "map", width: 4, height: 4, tilewidth: 16, tileheight: 16, tilesets, layers, ...more };
  const all = { "maps/level.tmj": JSON.stringify(map), "sheet.png": SHEET, ...files };
  return oneScene({ map: "maps/level.tmj", ...scene }, all, { screen: { width: 64, height: 64 }, prefabs });
}

/** Where the bottoms of 2x2 bodies are, a second after they were dropped at each x. */
async function landings(layers, xs, options) {
  const bodies = Object.fromEntries(xs.map((x, index) => [`probe${index}`, { x, y: -10, w: 2, h: 2, maxSlope: 89 }]));
  const run = (await play(cart(layers, { ...options, scene: { objects: bodies } }))).step(60);
  expect(run.warnings).toEqual([]);
  return Object.keys(bodies).map((name) => (run.object(name).y > 100 ? "fell" : Math.round(run.object(name).y + 2)));
}

const logsOf = async (layers, source, options = {}) => {
  const scene = { objects: { rules: { script: "rules.js" }, ...options.objects } };
  const files = { "rules.js": `function Start() { console.log(JSON.stringify(${source})); }`, ...options.files };
  return JSON.parse((await play(cart(layers, { prefabs: options.prefabs, scene, files }))).step().logs[0]);
};

describe("tiles", () => {
  test("flips are drawn, over the map's background", async () => {
    const flipped = [0, FLIP_X, FLIP_Y, DIAGONAL + FLIP_X + FLIP_Y].map((bits) => DOT_TILE + bits);
    const run = (await play(cart([tiles(flipped)], { backgroundcolor: "#0000ff" }))).step();
    const lit = [
      [0, 0],
      [31, 0],
      [32, 15],
      [63, 15],
      [16, 0],
    ].map(([x, y]) => run.pixel(x, y));
    expect(lit).toEqual([RED_565, RED_565, RED_565, RED_565, BLUE_565]);
  });

  test("a flipped solid stays solid, by its own property or its layer's", async () => {
    const details = [{ id: 0, properties: propertiesOf({ solid: true }) }];
    const layers = [
      tiles([RED_TILE + FLIP_X, RED_TILE + DIAGONAL, BLUE_TILE]),
      tiles([0, 0, 0, BLUE_TILE + FLIP_Y], { collides: true }),
    ];
    expect(await landings(layers, [4, 20, 36, 52], { details })).toEqual([0, 0, "fell", 0]);
  });

  test.each(["Solid", "Collides", "one way", "solid "])("the property %j counts", async (name) => {
    expect(await landings([tiles([RED_TILE], { [name]: true })], [4, 20])).toEqual([0, "fell"]);
  });

  test("a flipped slope is mirrored", async () => {
    const layers = [tiles([GREEN_TILE, 0, GREEN_TILE + FLIP_X])];
    expect(await landings(layers, [2, 10, 36, 44], { details: [SLOPE] })).toEqual([12, 4, 4, 12]);
  });

  test("an animated tile, in a layer or as an object, keeps its timing", async () => {
    const details = [
      {
        id: 0,
        animation: [
          { tileid: 1, duration: 100 },
          { tileid: 2, duration: 200 },
        ],
      },
    ];
    const run = await play(cart([tiles([RED_TILE]), objects([{ gid: RED_TILE, x: 16, y: 16 }])], { details }));
    const seen = [3, 7, 11].map((frames) => [run.step(frames).pixel(0, 0), run.pixel(16, 0)]);
    expect(seen).toEqual([GREEN_565, BLUE_565, GREEN_565].map((color) => [color, color]));
  });

  test.each([
    ["right-down", GREEN_565, BLUE_565],
    ["left-down", RED_565, BLUE_565],
    ["right-up", GREEN_565, RED_565],
    ["left-up", RED_565, RED_565],
  ])("large tiles overlap in the render order %s", async (renderorder, beside, below) => {
    const tilesets = [{ firstgid: 1, name: "big", image: "../big.png", tilewidth: 32, tileheight: 32 }];
    const files = { "big.png": pngOf(paint(96, 32, (x) => [RED, GREEN, BLUE][x >> 5])) };
    const layer = tiles([0, 0, 0, 0, RED_TILE, GREEN_TILE, 0, 0, BLUE_TILE]);
    const run = (await play(cart([layer], { renderorder, tilesets, files }))).step();
    expect([run.pixel(20, 4), run.pixel(4, 20)]).toEqual([beside, below]);
  });

  test("an image layer repeats from its offset", async () => {
    const layer = { type: "imagelayer", image: "../sheet.png", offsetx: 16, offsety: 8, repeaty: true };
    const run = (await play(cart([layer]))).step();
    expect([run.pixel(15, 60), run.pixel(16, 60), run.pixel(32, 0)]).toEqual([0, RED_565, GREEN_565]);
  });

  test("layers and objects cover one another as in the editor", async () => {
    const tileAt = (gid, x) => ({ gid, x, y: 16 });
    const layers = [
      tiles([RED_TILE, RED_TILE, RED_TILE, RED_TILE]),
      objects([16, 32, 48].map((x) => tileAt(GREEN_TILE, x))),
      tiles([0, 0, BLUE_TILE, BLUE_TILE]),
      objects([tileAt(RED_TILE, 48)]),
    ];
    const run = (await play(cart(layers))).step();
    expect([0, 16, 32, 48].map((x) => run.pixel(x, 0))).toEqual([RED_565, GREEN_565, BLUE_565, RED_565]);
  });

  test("a layer of markers does not put the tiles in front of the scene's objects", async () => {
    const scene = { objects: { hero: { w: 8, h: 8, static: true, color: "blue" } } };
    const run = (await play(cart([objects([{ name: "spot" }]), tiles([RED_TILE])], { scene }))).step();
    expect(run.pixel(0, 0)).toBe(BLUE_565);
  });
});

describe("objects", () => {
  const box = { x: 0, y: 32, width: 16, height: 8 };

  test("a shape with no class is an unseen marker that stays put and touches nothing", async () => {
    const layers = [objects([{ name: "zone", ...box }])];
    const run = (await play(cart(layers))).step(30);
    expect([run.object("zone"), run.pixel(4, 36)]).toMatchObject([{ x: 0, y: 32, w: 16, h: 8, static: true }, 0]);
    expect(await landings(layers, [4])).toEqual(["fell"]);
  });

  test("a class inherits its prefab, under the editor's box and properties", async () => {
    const prefabs = { coin: { w: 5, h: 6, trigger: true, tag: "loot", worth: 1, shine: 2 } };
    const list = [
      { name: "big", type: "coin", ...box, properties: { worth: 5 } },
      { type: "Coin", x: 3, y: 4, point: true },
    ];
    const source =
      'getObjectsByTag("loot").map((o) => [o.name, o.type, o.x, o.y, o.w, o.h, o.worth, o.shine, o.trigger])';
    expect(await logsOf([objects(list)], source, { prefabs })).toEqual([
      ["big", "coin", 0, 32, 16, 8, 5, 2, true],
      ["Coin", "Coin", 3, 4, 5, 6, 1, 2, true],
    ]);
  });

  test("any other class is a tag, and a line gives its points", async () => {
    const layers = [objects([{ type: "route", x: 10, y: 20, polyline: points([0, 0], [5, -5]) }])];
    expect(await logsOf(layers, 'getObjectsByTag("route")[0].points')).toEqual(points([10, 20], [15, 15]));
  });

  test("the scene's object of the same name takes its place from the map, and is no marker", async () => {
    const scene = { objects: { player: { w: 4, h: 4, color: "red" } } };
    const layers = [
      tiles([0, 0, 0, 0, 0, BLUE_TILE], { solid: true }),
      objects([{ name: "player", x: 20, y: 1, point: true }]),
    ];
    const run = (await play(cart(layers, { scene }))).step(30);
    expect([run.object("player"), run.pixel(20, 12)]).toMatchObject([{ x: 20, y: 12, onGround: true }, RED_565]);
  });

  test("a prefab that the scene names keeps its own image", async () => {
    const files = { "green.png": pngOf(paint(2, 2, () => GREEN)) };
    const game = cart([objects([{ name: "hero", gid: RED_TILE, y: 16 }])], {
      files,
      prefabs: { knight: { image: "green", static: true } },
      scene: { objects: { hero: { inherit: "knight" } } },
    });
    game["cart.yaml"].assets = { green: "green.png" };
    expect((await play(game)).step().pixel(0, 0)).toBe(GREEN_565);
  });

  test("the map's own properties reach scripts", async () => {
    const options = {
      properties: propertiesOf({ next: "caves" }),
      scene: { objects: { rules: { script: "rules.js" } } },
      files: { "rules.js": 'function Start() { console.log(getObjectByName("map").properties.next); }' },
    };
    expect((await play(cart([], options))).step().logs).toEqual(["caves"]);
  });

  test("a script can be a property, and text that spells a value is that value", async () => {
    const files = { "say.js": "function Start(o) { console.log(o.trigger, o.layer, typeof o.code); }" };
    const properties = { script: "say.js", trigger: "true", layer: "3", code: "12", image: "" };
    expect((await play(cart([objects([{ ...box, properties }])], { files }))).step().logs).toEqual(["true 3 string"]);
  });

  test("a tile object is stretched, flipped and turned", async () => {
    const list = [
      { gid: GREEN_TILE, x: 0, y: 8, width: 32, height: 8 },
      { gid: DOT_TILE + FLIP_X, x: 0, y: 32 },
      { gid: DOT_TILE + FLIP_X + DIAGONAL, x: 16, y: 32 },
      { gid: DOT_TILE, x: 32, y: 32, rotation: 90 },
    ];
    const run = (await play(cart([objects(list)]))).step();
    expect(
      [
        [0, 0],
        [31, 7],
        [32, 7],
        [31, 8],
      ].map(([x, y]) => run.pixel(x, y)),
    ).toEqual([GREEN_565, GREEN_565, 0, 0]);
    expect(
      [
        [15, 16],
        [31, 16],
        [47, 32],
      ].map(([x, y]) => run.pixel(x, y)),
    ).toEqual([RED_565, RED_565, RED_565]);
  });

  test.each([
    ["a box", box, [32, 32]],
    ["a turned box", { x: 8, y: 20, width: 16, height: 8, rotation: 90 }, [20, "fell"]],
    ["a concave polygon", { polygon: points([0, 20], [8, 20], [8, 30], [16, 30], [16, 40], [0, 40]) }, [20, 30]],
    ["a line", { y: 25, polyline: points([0, 0], [8, 0], [8, 10], [16, 10]) }, [25, 35]],
  ])("%s in a solid layer is stood on", async (_, shape, heights) => {
    expect(await landings([objects([shape], { solid: true })], [2, 12])).toEqual(heights);
  });

  test("freehand outlines, however thin or turned, all build", async () => {
    const length = fc.integer({ min: 0, max: 4000 }).map((value) => value / 100);
    const corners = fc.array(fc.record({ x: length, y: length }), { minLength: 3, maxLength: 6 });
    const nearlyStraight = fc
      .array(fc.nat(3), { minLength: 20, maxLength: 20 })
      .map((wobbles) => [
        { x: 0, y: 9 },
        ...wobbles.map((wobble, at) => ({ x: at * 1.37, y: at * 0.333 + wobble / 1000 })),
      ]);
    const kind = fc.oneof(
      fc.record({ polygon: fc.oneof(corners, nearlyStraight) }),
      fc.record({ polyline: corners }),
      fc.record({ ellipse: fc.boolean(), capsule: fc.boolean(), width: length, height: length }),
    );
    const shapes = fc.sample(fc.tuple(kind, fc.constantFrom(0, 0, 17.3, 90), length), { seed: 1, numRuns: 300 });
    const list = shapes.map(([shape, rotation, x], index) => ({ ...shape, rotation, x, name: `shape${index}` }));
    const run = (await play(cart([objects(list, { solid: true })]))).step();
    expect(run.object("shape299").static).toBe(true);
  });

  test("a tile object is solid where its collision shape is, mirrored with it", async () => {
    const layers = [objects([{ gid: GREEN_TILE + FLIP_X, x: 0, y: 32, width: 32, height: 32 }])];
    expect(await landings(layers, [4, 20], { details: [SLOPE] })).toEqual([4, 20]);
  });

  test("a prefab that cannot collide as it was drawn gets a warning", async () => {
    const list = [
      { type: "wall", ...box, rotation: 90 },
      { type: "wall", polygon: points([0, 0], [4, 2], [8, 0], [4, 8]) },
    ];
    const { warnings } = await play(cart([objects(list)], { prefabs: { wall: { static: true } } }));
    expect(warnings).toEqual([
      expect.stringContaining("drawn turned"),
      expect.stringContaining("only a convex polygon"),
    ]);
  });

  test("slips are named by map and object", async () => {
    const list = [{ name: "bat", type: "enemey", properties: { gravty: 0 } }];
    const { warnings } = await play(cart([objects(list)], { prefabs: { enemy: {} } }));
    expect(warnings).toEqual([
      'maps/level.tmj: object "bat": warning: its class "enemey" names no prefab. Did you mean "enemy"?',
      'maps/level.tmj: object "bat": warning: "gravty" is not a property of an object. Did you mean "gravity"?',
    ]);
    const wrong = cart([objects([{ name: "bat", properties: { vx: "fast" } }])]);
    expect(await failureOf(wrong)).toBe('maps/level.tmj: object "bat": "vx" must be a number, not "fast".');
  });

  test("a map cannot bring in a file from outside the cart", async () => {
    const layer = { type: "imagelayer", image: "../../secret.png" };
    expect(await failureOf(cart([layer]))).toMatch(/"\.\.\/secret.png" is outside the cart's folder/);
  });
});

test("an LDtk level has its flips, walls and entities", async () => {
  const layers = [
    ldtkLayer("Things", "Entities", {
      entityInstances: [ldtkEntity("Player", [8, -20], { lives: ["Int", 3], vx: ["Float", null] })],
    }),
    ldtkLayer("Dots", "Tiles", { gridTiles: [0, 1, 2, 3].map((f) => ({ px: [f * 16, 0], src: [48, 0], f })) }),
    ldtkLayer("Collisions", "IntGrid", { intGridCsv: [1, 0, 0, 0] }),
  ];
  const project = ldtkProject(layers, { layer: { intGridValues: [{ value: 1 }] }, level: { __bgColor: "#0000FF" } });
  const files = { "world.ldtk": JSON.stringify(project), "sheet.png": SHEET };
  const more = { screen: { width: 64, height: 16 }, prefabs: { player: {} } };
  const run = (await play(oneScene({ map: "world.ldtk#Start" }, files, more))).step(60);
  expect(run.object("Player")).toMatchObject({ x: 4, y: -12, onGround: true });
  const seen = [
    [0, 0],
    [31, 0],
    [32, 15],
    [63, 15],
    [1, 1],
  ].map(([x, y]) => run.pixel(x, y));
  expect(seen).toEqual([RED_565, RED_565, RED_565, RED_565, BLUE_565]);
});

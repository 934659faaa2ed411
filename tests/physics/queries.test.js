import { failureOf } from "../support/carts.js";
import { body, filesOf, floorAt, scene, tiles, wall } from "./scenes.js";

const OBJECTS = {
  box: wall(100, 0, 20, 20),
  ball: wall(100, 40, 20, 20, { shape: "circle", collisionLayer: 2 }),
  wedge: wall(100, 80, 20, 20, {
    shape: {
      polygon: [
        [0, 20],
        [20, 0],
        [20, 20],
      ],
    },
  }),
  zone: wall(50, 0, 10, 100, { trigger: true }),
  far: wall(400_000, 400_000, 10, 10),
  land: wall(200, 0, 100, 100, { shape: { heights: [0, 50, 50] } }),
};

/** The value of an expression in the second frame, with objects as their names and numbers to three places. */
async function ask(expression, objects = OBJECTS) {
  const shown = "(key, v) => v?.$ ? v.name : typeof v == 'number' ? Math.round(v * 1000) / 1000 : v";
  const asker = { update: `if (time.frame == 2) console.log(JSON.stringify(${expression}, ${shown}))` };
  const map = tiles(...Array(10).fill("."), "####", "####", ".", "--");
  return JSON.parse((await scene({ ...objects, asker }, { map })).step(2).logs[0]);
}

const near = (value) => expect.closeTo(value, 2);

test.each([
  ["0, 10, 200, 0", { object: "box", x: 100, y: 10, normal: { x: -1, y: 0 }, distance: 100, tile: null }],
  ["0, 10, 100, 0", { object: "box" }],
  ["0, 10, 99, 0", null],
  ["110, 10, 0, 100", { object: "ball", y: near(40) }],
  ["0, 44, 200, 0", { object: "ball", x: near(102), normal: { x: near(-0.8), y: near(-0.6) } }],
  ["110, -50, 0, 200, 2", { object: "ball" }],
  ["80, 60, 100, 100", { object: "wedge", x: near(110), y: near(90), distance: near(42.426) }],
  ["225, 0, 0, 200", { object: "land", y: near(75) }],
  ["16, 120, 0, 100", { object: "map", y: 160, tile: expect.objectContaining({ col: 1, row: 10 }) }],
  ["8, 165, 0, 30", null],
  ["8, 165, 0, 100", { y: 208 }],
  ["8, 250, 0, -100", { y: 192 }],
  ["320000, 320000, 90000, 90005", { object: "far", x: near(400_000) }],
  ["5, 5, 0, 0", null],
])("raycast(%s)", async (ray, expected) => {
  const found = await ask(`raycast(${ray})`);
  expect(found).toEqual(expected && expect.objectContaining(expected));
});

test.each([
  ["overlapBox(0, 0, 101, 200)", ["box", "ball", "wedge", "zone", "map"]],
  ["overlapBox(60, 0, 40, 100)", []],
  ["overlapBox(100, 40, 2, 2)", []],
  ["overlapBox(0, 0, 500, 500, 2)", ["ball"]],
  ["overlapBox(16, 176, 0, 0)", ["map"]],
  ["overlapBox(1000, 1000, 499000, 499000)", ["far"]],
  ["overlapCircle(110, 30, 10.1)", ["box", "ball"]],
  ["overlapCircle(95, 25, 7)", []],
  ["(getObjectByName('box').x = 700, [overlapBox(100, 0, 5, 5), overlapBox(700, 0, 5, 5)])", [[], ["box"]]],
  ["(destroyObject(getObjectByName('box')), overlapBox(100, 0, 5, 5))", []],
])("%s", async (query, expected) => {
  expect(await ask(query)).toEqual(expected);
});

test("getContacts lists solids and triggers", async () => {
  const objects = { it: body(0, 84), floor: floorAt(100), zone: body(8, 80, { trigger: true }) };
  const contacts = await ask("getContacts(getObjectByName('it'))", objects);
  expect(contacts.map(({ other, normal }) => [other, normal.y]).toSorted()).toEqual([
    ["floor", -1],
    ["zone", 0],
  ]);
});

test.each([
  ["raycast(0, 0, NaN, 0)", /raycast: "dx" must be a number/],
  ["overlapCircle(0, 0, -1)", /overlapCircle: "r" must be a number from 0/],
  ["obj.shape = 'cirle'", /"shape" of "it" must be "box", "circle".*not cirle/],
  ["obj.shape = { polygon: [[0, 0], [10, 0], [2, 2], [0, 10]] }", /"shape" of "it" must be a convex polygon/],
  ["obj.shape = { polygon: [[0, 0], [10, 0]] }", /"shape" of "it" must be a convex polygon/],
  ["obj.shape = { polygon: [[0, 0, 1], [10, 0], [0, 5]] }", /"shape" of "it" must be "box"/],
  ["obj.shape = { heights: [1, -1] }", /"shape" of "it" must have at least two heights/],
  ["spawn({ shape: { polygon: [[0, 0], [10, 0]] }, tag: 'rock' })", /"shape" of "rock" must be a convex polygon/],
  ["spawn({ shape: { polygon: [[0, 0], [10, 0]] } })", /"shape" must be a convex polygon/],
  ["obj.mass = 0", /"mass" must be a number from 0.001/],
  ["obj.vx = 30001", /"vx" must be a number from -30000 to 30000/],
  ["obj.onWall = 1", /"onWall" can be read but not set/],
])("%s is refused", async (update, message) => {
  expect(await failureOf(filesOf({ it: body(0, 0, { update }) }))).toMatch(message);
});

test("a hollow polygon in cart.yaml is refused at its place", async () => {
  const shape = {
    polygon: [
      [0, 0],
      [10, 0],
      [2, 2],
      [0, 10],
    ],
  };
  expect(await failureOf(filesOf({ it: { shape } }))).toMatch(
    /cart.yaml:\d+:\d+: .*the polygon of "it" must be convex/,
  );
});

test("a script can make terrain, of any winding and off its box, and change it", async () => {
  const update = `if (time.frame == 1) spawn({ name: "hill", x: 0, y: 100, w: 300, h: 50, shape: { heights: Array(300).fill(20.25) } });
    if (time.frame == 60) getObjectByName("hill").shape = { heights: [5, 5] };
    if (time.frame == 1) spawn({ x: 500, y: 100, static: true, shape: { polygon: [[-40, -10], [0, 30], [40, -10]] } })`;
  const run = await scene({ rules: { update }, a: body(100, 0), b: body(465, 0) });
  expect([run.step(59).object("a").y, run.object("b").y]).toEqual([113.75, 74]);
  expect(run.step(30).object("a").y).toBe(129);
});

test("a shape with more numbers than limits.outlines allows is refused", async () => {
  const it = body(0, 0, { update: "obj.shape = { heights: Array(1100).fill(1) }" });
  expect(await failureOf(filesOf({ it }, {}, { limits: { outlines: 1000 } }))).toMatch(/Raise limits.outlines/);
});

// Scenes of dynamic bodies that the tests, the comparison of hosts and the benchmark share.
import { numbers } from "../graphics/pictures.js";
import { play } from "../support/carts.js";
import { body, filesOf, tiles, wall } from "./scenes.js";

export const GRAVITY = 400;
export const dynamic = (x, y, more = {}) => body(x, y, { body: "dynamic", friction: 0.6, ...more });
export const ground = (y) => wall(-2000, y, 5000, 40);
export const radians = (degrees) => (degrees * Math.PI) / 180;
export const middleOf = ({ x, y, w, h }) => [x + w / 2, y + h / 2];

const named = (prefix, objects) => Object.fromEntries(objects.map((object, index) => [prefix + index, object]));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const sceneOf = (objects, more) => filesOf(objects, { gravity: GRAVITY, ...more });
export const scene = (objects, more) => play(sceneOf(objects, more));

/** Where a point that was given from the middle of an object's box is now. */
export function pointOn(object, x, y) {
  const [cos, sin] = [Math.cos(radians(object.rotation)), Math.sin(radians(object.rotation))];
  const [middleX, middleY] = middleOf(object);
  return [middleX + x * cos - y * sin, middleY + x * sin + y * cos];
}

/** A disc of radius 8 that touches a slope of 30 degrees. */
export function discOnSlope(friction, gravity = GRAVITY) {
  const rise = 2000 * Math.tan(radians(30));
  const polygon = [
    [0, 0],
    [2000, rise],
    [0, rise],
  ];
  const [x, y] = [100 + 8 * Math.sin(radians(30)), 100 * Math.tan(radians(30)) - 8 * Math.cos(radians(30))];
  const disc = dynamic(x - 8, y - 8, { shape: "circle", friction });
  return sceneOf({ slope: { x: 0, y: 0, static: true, shape: { polygon } }, disc }, { gravity });
}

/** A rod of 80 by 4, hinged at its upper end, at 100, 20, and let go so many degrees from hanging. */
export function pendulum(degrees) {
  const [x, y] = [100 - 40 * Math.sin(radians(degrees)), 20 + 40 * Math.cos(radians(degrees))];
  const rod = dynamic(x - 2, y - 40, { w: 4, h: 80, rotation: degrees });
  return sceneOf({ pin: wall(98, 18, 4, 4), rod }, { joints: [{ a: "pin", b: "rod", type: "hinge", at: [100, 20] }] });
}

/** A box of 30 by 12 and mass 3, at 100, 100, that logs its inertia and is struck by (30, 60) at 102, 101. */
export function struck(more) {
  const code = "function Start(obj) { applyImpulse(obj, 30, 60, 102, 101); console.log(obj.inertia); }";
  return sceneOf({ it: dynamic(100, 100, { w: 30, h: 12, mass: 3, code, ...more }) }, { gravity: 0 });
}

/** A heap that begins at one place, a body that loses a part, a winch and a car, on tiles with slopes. */
export function scrapyard() {
  const children = {
    wing: { localX: 16, w: 30, h: 6, shape: "box" },
    feeler: { localY: 16, w: 4, h: 20, trigger: true },
  };
  const code = 'let rope; function Start(obj) { rope = addJoint(getObjectByName("hook"), obj, { maxDistance: 50 }); }';
  const update = `rope.setLength(50 - time.frame / 5);
    const tip = worldPoint(obj, 16, 0);
    applyImpulse(obj, 1, 0, tip.x, tip.y);
    if (time.frame === 60) destroyObject(getObjectByName("wing"));`;
  const wheel = (x) => dynamic(x, 100, { w: 10, h: 10, shape: "circle" });
  const heap = times(6, () => dynamic(150, 60));
  const objects = { hook: wall(60, 0, 2, 2), glider: dynamic(70, 20, { children, code, update }) };
  const car = { car: dynamic(20, 94, { w: 32, h: 8 }), rear: wheel(20), front: wheel(42) };
  return sceneOf(
    { ...objects, ...car, ...named("crate", heap) },
    {
      map: tiles(...Array(6).fill(""), "#...../#L.#...#", "#".repeat(15)),
      joints: ["rear", "front"].map((b) => ({ a: "car", b, type: "wheel", motorSpeed: 600, motorTorque: 4000 })),
    },
  );
}

export const PYRAMID_BOX = 10;
export const PYRAMID_FLOOR = 220;

/** The top left corners of a pyramid's boxes, from the bottom row up. Those of a row touch. */
export const pyramidCorners = (rows) =>
  times(rows, (row) =>
    times(rows - row, (n) => [20 + (n + row / 2) * PYRAMID_BOX, PYRAMID_FLOOR - (row + 1) * PYRAMID_BOX]),
  ).flat();

export function pyramid(rows, more) {
  const boxes = pyramidCorners(rows).map(([x, y]) => dynamic(x, y, { w: PYRAMID_BOX, h: PYRAMID_BOX }));
  return sceneOf({ floor: ground(PYRAMID_FLOOR), ...named("box", boxes) }, more);
}

export const heavyOnLight = (gravity = GRAVITY) =>
  sceneOf({ floor: ground(200), light: dynamic(100, 184), heavy: dynamic(100, 168, { mass: 100 }) }, { gravity });

export const dominoes = () =>
  sceneOf({
    floor: ground(200),
    ...named(
      "domino",
      times(20, (n) =>
        dynamic(10 + n * 16, 170, { w: 4, h: 30, friction: 0.5, angularVelocity: n ? 0 : 180, vx: n ? 0 : 45 }),
      ),
    ),
  });

export const PLANK = 12;

/** Twenty planks in a straight line between two posts, with a load ten times a plank's mass dropped on the middle. */
export function bridge(load = 10, gravity = GRAVITY) {
  const planks = times(20, (n) => dynamic(n * PLANK, 98, { w: PLANK, h: 4 }));
  const names = ["left", ...times(20, (n) => `plank${n}`), "right"];
  const joints = times(21, (n) => ({ a: names[n], b: names[n + 1], type: "hinge", at: [n * PLANK, 100] }));
  const posts = { left: wall(-8, 98, 8, 8), right: wall(20 * PLANK, 98, 8, 8) };
  return sceneOf(
    { ...posts, ...named("plank", planks), load: dynamic(110, 76, { w: 20, h: 20, mass: load }) },
    { joints, gravity },
  );
}

/** A square drum about the origin. `side` is its inside, and `speed` is in degrees a second. */
export const DRUM = { side: 200, wall: 10, box: 8, speed: 30, mass: 2000 };

/** Each is a centre, then a width and a height. */
export const drumWalls = () =>
  [-1, 1].flatMap((side) => {
    const at = (side * (DRUM.side + DRUM.wall)) / 2;
    const length = DRUM.side + 2 * DRUM.wall;
    return [
      [at, 0, DRUM.wall, length],
      [0, at, length, DRUM.wall],
    ];
  });

/** The centres of the boxes in the drum. */
export const drumBoxes = (count) => times(count, (n) => [((n % 20) - 9.5) * 9.5, 95 - Math.floor(n / 20) * 9.5]);

export function drum(count, more) {
  const walls = drumWalls().map(([x, y, w, h]) => ({ localX: x - w / 2, localY: y - h / 2, w, h, shape: "box" }));
  const size = { w: DRUM.box, h: DRUM.box };
  const boxes = drumBoxes(count).map(([x, y]) => dynamic(x - DRUM.box / 2, y - DRUM.box / 2, size));
  const shell = dynamic(0, 0, { w: 0, h: 0, mass: DRUM.mass, collision: false, children: named("wall", walls) });
  const joints = [{ a: "axle", b: "drum", type: "hinge", at: [0, 0], motorSpeed: DRUM.speed }];
  return sceneOf(
    { axle: wall(0, 0, 1, 1, { collision: false }), drum: shell, ...named("box", boxes) },
    { joints, ...more },
  );
}

export const ROOM = 200;

const SHAPES = [
  () => "box",
  () => "circle",
  () => "capsule",
  (w, h) => ({
    polygon: [
      [0, 0],
      [w, 0],
      [w, h / 2],
      [w / 2, h],
      [0, h / 2],
    ],
  }),
];

/** A closed room of thin walls at (origin, origin), with 16 bodies of any shape and mass flying about in it. */
export function randomRoom(seed, origin = 0, topSpeed = 300) {
  const random = numbers(seed);
  const bodies = times(16, (n) => {
    const [w, h] = [4 + random(24), 4 + random(24)];
    return dynamic(origin + 25 + (n % 4) * 50 - w / 2, origin + 25 + (n >> 2) * 50 - h / 2, {
      ...{ w, h, shape: SHAPES[random(4)](w, h), rotation: random(360), mass: 1 + random(20) },
      ...{
        vx: random(2 * topSpeed) - topSpeed,
        vy: random(2 * topSpeed) - topSpeed,
        angularVelocity: random(1440) - 720,
      },
      ...{ friction: random(10) / 10, restitution: random(3) * 0.4 },
    });
  });
  const walls = [-2, ROOM].flatMap((at) => [
    wall(origin + at, origin - 2, 2, ROOM + 4),
    wall(origin - 2, origin + at, ROOM + 4, 2),
  ]);
  return sceneOf({ ...named("wall", walls), ...named("body", bodies), meter: { code: energyMeter(origin) } });
}

/** Logs the bodies' energy after each step. A polygon's centre of mass is 7/18 of the way down its box. */
const energyMeter = (origin) => `
  function LateUpdate() {
    let energy = 0;
    for (let n = 0; n < 16; n++) {
      const it = getObjectByName("body" + n);
      const height = ${origin + ROOM} - it.y - it.h * (it.shape.polygon ? 7 / 18 : 0.5);
      const spin = (it.angularVelocity * Math.PI) / 180;
      energy += it.mass * (${GRAVITY} * height + (it.vx * it.vx + it.vy * it.vy) / 2) + (it.inertia * spin * spin) / 2;
    }
    console.log(energy);
  }`;

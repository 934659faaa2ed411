// Bodies that turn, on the desktop: the whole canvas host against the physics alone of planck and Rapier, each with its
// default solver, and with sleeping off.
import RAPIER from "@dimforge/rapier2d-compat";
import * as planck from "planck";
import { loadGame } from "../../runtime/hosts/canvas/engine.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import {
  DRUM,
  drum,
  drumBoxes,
  drumWalls,
  GRAVITY,
  PYRAMID_BOX,
  PYRAMID_FLOOR,
  pyramid,
  pyramidCorners,
  radians,
} from "../physics/dynamic-scenes.js";
import { folderWith } from "../support/carts.js";
import { type Figures, once } from "./row.ts";
import { timeOf } from "./timing.ts";

const ROUNDS = 20;
const STEPS = 30;
const FRICTION = 0.6;
const AWAKE = { solver: { sleep: false } };

interface Pose {
  x: number;
  y: number;
  /** In radians. */
  angle: number;
}

interface Engine {
  step(): void;
  guard?(round: () => void): void;
  /** The boxes' centres in pixels, then the drum's pose if there is one. */
  poses(): Pose[];
}

interface Scene {
  files: object;
  /** The boxes' side, which the other engines take as a metre. */
  size: number;
  boxes: number[][];
  /** Each is a centre, a width and a height. */
  walls: number[][];
  /** Whether the walls are those of the drum. */
  turns: boolean;
  /** In pixels. */
  errors(poses: Pose[]): { sinking: number; drift: number };
}

async function cartwheel({ files }: Scene): Promise<Engine> {
  const game = await loadGame(await buildCart(folderWith(files)));
  const posesOf = (prefix: string): Pose[] =>
    game
      .objects()
      .filter(({ name }) => name.startsWith(prefix))
      .map(({ x, y, w, h, rotation }) => ({ x: x + Number(w) / 2, y: y + Number(h) / 2, angle: radians(rotation) }));
  return {
    step: () => game.step(),
    guard: (round) => game.guard(round),
    poses: () => [...posesOf("box"), ...posesOf("drum")],
  };
}

const drumDensity = ({ walls, size }: Scene): number =>
  (DRUM.mass * size ** 2) / walls.reduce((sum, [, , w, h]) => sum + w * h, 0);

function planckJs(scene: Scene): Engine {
  const { size } = scene;
  // Its default, which the comparison of bouncing boxes changes.
  planck.Settings.velocityThreshold = 1;
  const world = new planck.World({ gravity: { x: 0, y: GRAVITY / size }, allowSleep: false });
  const shell = world.createBody({ type: scene.turns ? "dynamic" : "static" });
  for (const [x, y, w, h] of scene.walls) {
    const box = new planck.Box(w / size / 2, h / size / 2, { x: x / size, y: y / size });
    shell.createFixture(box, { density: drumDensity(scene), friction: FRICTION });
  }
  const motor = { enableMotor: true, motorSpeed: radians(DRUM.speed), maxMotorTorque: 1e12 };
  if (scene.turns) world.createJoint(new planck.RevoluteJoint(motor, world.createBody(), shell, { x: 0, y: 0 }));
  const bodies = scene.boxes.map(([x, y]) => {
    const body = world.createBody({ type: "dynamic", position: { x: x / size, y: y / size } });
    body.createFixture(new planck.Box(0.5, 0.5), { density: 1, friction: FRICTION });
    return body;
  });
  const poseOf = (body: planck.Body): Pose => ({
    x: body.getPosition().x * size,
    y: body.getPosition().y * size,
    angle: body.getAngle(),
  });
  return {
    step: () => world.step(1 / 60, 8, 3),
    poses: () => [...bodies, ...(scene.turns ? [shell] : [])].map(poseOf),
  };
}

async function rapier(scene: Scene): Promise<Engine> {
  await RAPIER.init();
  const { size } = scene;
  const world = new RAPIER.World({ x: 0, y: GRAVITY / size });
  const moving = (): RAPIER.RigidBodyDesc => RAPIER.RigidBodyDesc.dynamic().setCanSleep(false);
  const cuboid = (w: number, h: number) => RAPIER.ColliderDesc.cuboid(w / size / 2, h / size / 2).setFriction(FRICTION);
  const shell = world.createRigidBody(scene.turns ? moving() : RAPIER.RigidBodyDesc.fixed());
  for (const [x, y, w, h] of scene.walls)
    world.createCollider(
      cuboid(w, h)
        .setTranslation(x / size, y / size)
        .setDensity(drumDensity(scene)),
      shell,
    );
  if (scene.turns) {
    const axle = world.createRigidBody(RAPIER.RigidBodyDesc.fixed());
    const hinge = world.createImpulseJoint(
      RAPIER.JointData.revolute({ x: 0, y: 0 }, { x: 0, y: 0 }),
      axle,
      shell,
      true,
    );
    (hinge as RAPIER.RevoluteImpulseJoint).configureMotorVelocity(radians(DRUM.speed), 1e6);
  }
  const bodies = scene.boxes.map(([x, y]) => {
    const body = world.createRigidBody(moving().setTranslation(x / size, y / size));
    world.createCollider(cuboid(size, size), body);
    return body;
  });
  const poseOf = (body: RAPIER.RigidBody): Pose => ({
    x: body.translation().x * size,
    y: body.translation().y * size,
    angle: body.rotation(),
  });
  return { step: () => world.step(), poses: () => [...bodies, ...(scene.turns ? [shell] : [])].map(poseOf) };
}

/** Sinking and drift are the furthest that any box has moved up or down, and sideways. */
function pyramidScene(): Scene {
  const boxes = pyramidCorners(20).map((corner: number[]) => corner.map((at) => at + PYRAMID_BOX / 2));
  return {
    ...{
      files: pyramid(20, AWAKE),
      size: PYRAMID_BOX,
      boxes,
      walls: [[500, PYRAMID_FLOOR + 20, 5000, 40]],
      turns: false,
    },
    errors: (poses) => ({
      sinking: Math.max(...poses.map(({ y }, n) => Math.abs(y - boxes[n][1]))),
      drift: Math.max(...poses.map(({ x }, n) => Math.abs(x - boxes[n][0]))),
    }),
  };
}

/** Sinking is the deepest that a box lies in a wall, and drift how far the drum is off its axle. */
function drumScene(): Scene {
  return {
    ...{ files: drum(200, AWAKE), size: DRUM.box, boxes: drumBoxes(200), walls: drumWalls(), turns: true },
    errors(poses) {
      const shell = poses.pop() as Pose;
      const [cos, sin] = [Math.cos(shell.angle), Math.sin(shell.angle)];
      const depths = poses.map(({ x, y, angle }) => {
        const [dx, dy] = [x - shell.x, y - shell.y];
        const extent =
          (Math.abs(Math.cos(angle - shell.angle)) + Math.abs(Math.sin(angle - shell.angle))) * (DRUM.box / 2);
        return Math.max(Math.abs(dx * cos + dy * sin), Math.abs(dy * cos - dx * sin)) + extent - DRUM.side / 2;
      });
      return { sinking: Math.max(0, ...depths), drift: Math.hypot(shell.x, shell.y) };
    },
  };
}

/** Milliseconds a step at the lower quartile, which a busy machine disturbs least, and the errors after ten seconds. */
async function race(scene: Scene): Promise<Record<string, { time: number; note: string }>> {
  const engines = Object.entries({
    ours: await cartwheel(scene),
    planck: planckJs(scene),
    "Rapier 2D": await rapier(scene),
  });
  const times: number[][] = engines.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [, { step, guard = (work: () => void) => work() }]] of engines.entries())
      guard(() => times[index].push(...Array.from({ length: STEPS }, () => timeOf(step))));
  }
  return Object.fromEntries(
    engines.map(([name, engine], index) => {
      const { sinking, drift } = scene.errors(engine.poses());
      const time = times[index].sort((a, b) => a - b)[(ROUNDS * STEPS) / 4];
      return [name, { time, note: `sinks ${sinking.toFixed(2)} px, drifts ${drift.toFixed(2)}` }];
    }),
  );
}

const RACES = { pyramid: once(() => race(pyramidScene())), drum: once(() => race(drumScene())) };

export async function tumblingAgainst(scene: keyof typeof RACES, peer: string): Promise<Figures> {
  const { ours, [peer]: theirs } = await RACES[scene]();
  return { ours: ours.time, note: ours.note, baseline: theirs.time, baselineNote: theirs.note };
}

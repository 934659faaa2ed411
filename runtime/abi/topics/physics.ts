// Bodies, contacts, joints and queries.
import { Given } from "../property.ts";
import { flag, i32, inline, list, record, u8, u16 } from "../record.ts";
import { topic } from "../topic.ts";
import { ACCELERATION, MAX_ACCELERATION, MAX_SPEED, SPEED, UNIT } from "../units.ts";

export const MAX_CORNERS = 16;
export const MAX_ITERATIONS = 64;
/** Pixels: the longest joint, and the longest ray along either axis. */
export const MAX_REACH = 100_000;
/** Words that an outline takes beside its numbers. */
const OUTLINE_HEADER = 3;

const VELOCITY = { kind: "number", scale: SPEED, min: -MAX_SPEED, max: MAX_SPEED } as const;
const SETTING = { kind: "number", bits: 16, min: 0, notify: true } as const;
const MASS = { scale: 1000, min: 0.001, max: 1_000_000 };
const FINE = 100;

export const JOINT_TYPES = ["distance", "hinge", "weld", "wheel"] as const;
/** Degrees a second, in thousandths. */
export const ANGULAR = { scale: 1000, min: -100_000, max: 100_000 };
const INERTIA = { scale: 10, min: 0, max: 200_000_000 };
export const MAX_TORQUE = 2_000_000_000;
/** Degrees, for the limits of a hinge. */
export const MAX_JOINT_ANGLE = 360;
/** Pixels a side. */
export const MAX_DYNAMIC_SIZE = 4000;
export const SPRING = { frequency: 2, maxFrequency: 30, damping: 0.7, maxDamping: 10 };
const TURNING = { kind: "number", notify: true, dynamicOnly: true } as const;

/** In `PIXEL` units. An anchor is measured from its object's top left; without one, the centre serves. */
export const SceneJoint = record("SceneJoint", {
  /** Indices in the scene's objects. */
  a: u16,
  b: u16,
  least: i32,
  /** Negative: both distances are the one at which the objects start. */
  most: i32,
  hasAnchorA: flag,
  hasAnchorB: flag,
  /** How much of what is behind it its line hides, in 32nds. */
  cover: u8,
  color: u16,
  anchorAX: i32,
  anchorAY: i32,
  anchorBX: i32,
  anchorBY: i32,
  /** The rest is for a hinge, a weld or a wheel. `at` is in the world. */
  type: u8,
  hasAt: flag,
  hasMinAngle: flag,
  hasMaxAngle: flag,
  hasMotorSpeed: flag,
  hasMotorTorque: flag,
  atX: i32,
  atY: i32,
  /** In `DEGREE` units. */
  minAngle: i32,
  maxAngle: i32,
  motorSpeed: i32,
  motorTorque: i32,
  /** Only its direction counts. */
  axisX: i32,
  axisY: i32,
  /** In `UNIT`s. */
  frequency: i32,
  damping: i32,
});

/** Walls round a rectangle, in `PIXEL` units. */
export const Bounds = record("Bounds", {
  /** 1 + the index in the scene's objects of the one that stands for the walls, or 0 for no walls. */
  object: u16,
  left: i32,
  top: i32,
  right: i32,
  bottom: i32,
});

/** `slop` is in `PIXEL` units, `bias` in `UNIT`s and `restSpeed` in `SPEED` units. */
const Solver = record("Solver", { iterations: u8, bias: u16, slop: i32, restSpeed: i32 });

export const physics = topic({
  constants: {
    MAX_CORNERS,
    MAX_ITERATIONS,
    MAX_REACH,
    OUTLINE_HEADER,
    /** 1.0 for the normals that the kernel reports. */
    NORMAL: 1 << 30,
    MASS_UNIT: MASS.scale,
    MAX_MASS: MASS.max,
    /** 1.0 for `friction`. */
    FRICTION_UNIT: 1000,
    /** 1.0 for `gravityScale`, `maxSlope`, `stepHeight` and `snapToFloor`. */
    FINE,
    ANGULAR_UNIT: ANGULAR.scale,
    MAX_ANGULAR: ANGULAR.max,
    INERTIA_UNIT: INERTIA.scale,
    MAX_TORQUE,
    MAX_JOINT_ANGLE,
    MAX_DYNAMIC_SIZE,
    SPRING_FREQUENCY: SPRING.frequency * UNIT,
    MAX_SPRING_FREQUENCY: SPRING.maxFrequency * UNIT,
    SPRING_DAMPING: SPRING.damping * UNIT,
    MAX_SPRING_DAMPING: SPRING.maxDamping * UNIT,
  },
  enums: { JointType: JOINT_TYPES },
  features: { dynamicBodies: "bodies that turn" },
  calls: {
    rejectContact: [],
    applyImpulse: ["obj", "x", "y", "atX", "atY"],
    applyTorque: ["obj", "torque"],
    getContacts: ["obj", "from"],
    raycast: ["x", "y", "dx", "dy", "mask"],
    overlapBox: ["x", "y", "w", "h", "mask"],
    overlapCircle: ["cx", "cy", "r", "mask"],
    nextOverlap: [],
    worldPoint: ["obj", "x", "y"],
    localPoint: ["obj", "x", "y"],
    addJoint: [
      "a",
      "b",
      "distance",
      "minDistance",
      "maxDistance",
      "anchorA.x",
      "anchorA.y",
      "anchorB.x",
      "anchorB.y",
      "color",
    ],
    "addJoint.options": [
      "joint",
      "type",
      "at.x",
      "at.y",
      "minAngle",
      "maxAngle",
      "motorSpeed",
      "motorTorque",
      "axis.x",
      "axis.y",
      "frequency",
      "damping",
    ],
    joint: ["joint", "motorSpeed", "motorTorque"],
    setLength: ["joint", "length"],
    removeJoint: ["joint"],
    isOnLadder: ["obj", "ladder", "direction"],
    isOnOneWay: ["obj"],
  },
  events: ["contact"],
  properties: {
    vx: { ...VELOCITY, doc: "Speed to the right, in pixels a second." },
    vy: { ...VELOCITY, doc: "Speed downwards, in pixels a second." },
    gravity: {
      kind: "number",
      scale: ACCELERATION,
      min: -MAX_ACCELERATION,
      max: MAX_ACCELERATION,
      gives: Given.gravity,
      doc: "Downward pull in px/s²: the scene's, or 0 if created as a trigger or without collision.",
    },
    onGround: { kind: "flag", doc: "Whether it stands on something. Each physics step sets it." },
    onCeiling: { kind: "flag", readOnly: true, doc: "Whether it touches something above it." },
    onWall: {
      kind: "number",
      scale: 1,
      bits: 2,
      min: -1,
      max: 1,
      readOnly: true,
      doc: "-1 if it touches a wall on its left, 1 on its right, or else 0.",
    },
    sleeping: { kind: "flag", readOnly: true, doc: "Whether it has come to rest, and costs no time until disturbed." },
    static: { kind: "flag", notify: true, doc: "Never moved by physics. Moved by a script, it carries and pushes." },
    collision: {
      kind: "flag",
      default: true,
      notify: true,
      gives: Given.collision,
      doc: "If false, it touches nothing.",
    },
    trigger: { kind: "flag", notify: true, doc: "Blocks nothing, and reports overlaps." },
    oneWay: { kind: "flag", notify: true, doc: "Solid only to what comes from above." },
    dropThrough: { kind: "flag", notify: true, doc: "While true, it falls through one-way objects and tiles." },
    body: {
      kind: "choice",
      choices: ["kinematic", "rigid", "dynamic"],
      // The row has room for two of them. `isDynamic` is the upper bit.
      bits: 1,
      doc: "A kinematic body goes where its speed takes it, and pushes rigid ones. A rigid body has mass, and is pushed. A dynamic body also turns.",
    },
    shape: {
      kind: "json",
      default: "box",
      gives: Given.presence | Given.shape,
      type: '"box" | "circle" | "capsule" | { polygon: [number, number][] } | { heights: number[] }',
      doc: "Its outline. A polygon is convex. Heights are spread evenly over `w`, and measured up from the box's bottom.",
    },
    passThrough: {
      kind: "json",
      type: "string | string[]",
      doc: "Tags that it neither blocks nor is blocked by. The collision hooks still run.",
    },
    groundNormal: {
      kind: "vector",
      scale: UNIT,
      min: -1,
      max: 1,
      default: [0, -1],
      readOnly: true,
      doc: "The direction in which the ground under it faces: straight up while in the air.",
    },
    mass: {
      kind: "number",
      ...MASS,
      default: 1,
      word: "auto",
      notify: true,
      type: 'number | "auto"',
      doc: 'How hard it is to push. "auto" counts the opaque pixels of its image, or else the area of its box.',
    },
    collisionLayer: { kind: "mask", default: 1, notify: true, doc: "The layers that it is in, one bit each." },
    collisionMask: {
      kind: "mask",
      default: -1,
      notify: true,
      doc: "The layers that it meets, if they meet one of its own too.",
    },
    restitution: { ...SETTING, scale: UNIT, max: 2, doc: "The share of its speed that a bounce keeps." },
    friction: { ...SETTING, scale: 1000, max: 60, doc: "Grip: 0 is ice, and 1 holds on a slope of 45 degrees." },
    gravityScale: { ...SETTING, scale: FINE, min: -300, max: 300, default: 1, doc: "Multiplies `gravity`." },
    maxSlope: { ...SETTING, scale: FINE, max: 89, default: 60, doc: "The steepest ground, in degrees." },
    stepHeight: { ...SETTING, scale: FINE, max: 600, doc: "Pixels that it climbs without a jump." },
    snapToFloor: {
      ...SETTING,
      scale: FINE,
      max: 600,
      default: 4,
      doc: "Pixels that it steps down to keep its ground.",
    },
    angularVelocity: { ...TURNING, ...ANGULAR, doc: "Of a dynamic body: degrees a second, clockwise." },
    angularDamping: {
      ...TURNING,
      scale: UNIT,
      min: 0,
      max: 1,
      doc: "Of a dynamic body: the share of its spin that it loses each second.",
    },
    inertia: {
      ...TURNING,
      ...INERTIA,
      doc: "Of a dynamic body: how hard it is to turn, in mass times px². Set it to 0 to have it follow the shape, as at first.",
    },
  },
  entity: { autoMass: flag },
  /** `massX` and `massY` lead from the middle of a dynamic body's box to its centre of mass, in `PIXEL` units. */
  extension: { isDynamic: flag, massX: i32, massY: i32 },
  limits: {
    contacts: { doc: "How many contacts there can be at once. A trigger's counts as half.", min: 1, max: 32_767 },
    joints: { doc: "How many joints there can be at once.", min: 0, max: 16_384 },
    outlines: {
      doc: "Room for the numbers of polygons and heightfields.",
      min: OUTLINE_HEADER + 2 * MAX_CORNERS,
      max: 1 << 20,
    },
  },
  scene: { bounds: inline(Bounds), solver: inline(Solver), joints: list(SceneJoint), keepAwake: flag },
  messages: {
    wordBox: "box",
    wordCircle: "circle",
    wordCapsule: "capsule",
    wordPolygon: "polygon",
    wordHeights: "heights",
    ofObject: ' of "{}"',
    needsShape: ' must be "box", "circle", "capsule", { polygon: [[x, y], ...] } or { heights: [...] }, not {}',
    needsConvex: ` must be a convex polygon of 3 to ${MAX_CORNERS} corners. Make a hollow one from several children`,
    needsHeights: " must have at least two heights, and none below 0",
    outlineTooLong: " has too many numbers: the limit is {}. Raise limits.outlines in cart.yaml",
    staticSpeed: '"{}" is static, so vx and vy do not move it. Change its x and y, or remove `static: true`',
    staticSpin: '"{}" is static, so angularVelocity does not turn it. Change its rotation, or hinge it with a motor',
    tooManyContacts:
      "too many contacts: the limit is {}{}. Raise limits.contacts in cart.yaml, or keep things that need not meet apart with collisionMask",
    tooManyJoints: "too many joints: the limit is {}{}. Raise limits.joints in cart.yaml",
    wordHinge: "hinge",
    wordWeld: "weld",
    wordWheel: "wheel",
    wordRod: "rod",
    wordRope: "rope",
    needsJointType: ' must be "hinge", "weld" or "wheel", or be left out for a rod or a rope, not {}',
    jointNeedsDynamic: 'addJoint: a {} needs an object with `body: "dynamic"`, so this joint is a rod',
    anglesInsideOut: "addJoint: minAngle is greater than maxAngle",
    needsDirection: "addJoint: axis must not be [0, 0]",
    torqueNeedsDynamic: 'applyTorque: "{}" does not turn. Give it `body: "dynamic"`',
    dynamicNotBuilt: ' can be "dynamic" only in a cart that has that word in a script or in cart.yaml',
    dynamicTooLarge: '"{}" is dynamic, so its w and h can be at most {}',
    jointToItself: "addJoint: an object cannot be joined to itself",
    jointInsideOut: "addJoint: minDistance is greater than maxDistance",
  },
});

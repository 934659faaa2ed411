// Objects, scenes, strings, input and time.
import {
  BUTTON_WORDS,
  FIRST_PAD_BUTTON,
  KEYS,
  PAD_BUTTONS,
  PAD_STRIDE,
  POINTER_BUTTON,
  WHEEL_DOWN,
  WHEEL_UP,
} from "../buttons.ts";
import { Given, POSITION, PROPERTY_KINDS } from "../property.ts";
import { array, flag, i32, list, record, text, u8, u16, unsigned } from "../record.ts";
import { topic } from "../topic.ts";
import * as units from "../units.ts";

/** The word of an object's `hooks` has bit N set if one of its scripts has hook N. So there can be 32. */
export const HOOKS = [
  "Start",
  "Update",
  "LateUpdate",
  "Draw",
  "OnDestroy",
  "OnMessage",
  "OnCollision",
  "OnCollisionExit",
  "OnTrigger",
  "OnTriggerExit",
  "FilterContact",
  "OnCrush",
  "OnClick",
  "Layout",
] as const;

/** Version 1 has the rest of that word for other things. */
const FIRST_HOOK_COUNT = 14;

export const Text = record("Text", { bytes: text });
const ButtonName = record("ButtonName", { name: text, buttons: list("u8") });
export const Controls = record("Controls", { board: text, actions: list(ButtonName) });
const CallInfo = record("CallInfo", { op: i32, name: text, parameters: list(Text) });

export const PropertyInfo = record("PropertyInfo", {
  name: text,
  /** A choice's names, or the word that a number also accepts. */
  words: list(Text),
  kind: u8,
  word: u8,
  shift: u8,
  bits: u8,
  scale: i32,
  min: i32,
  max: i32,
  gives: u8,
  isSigned: flag,
  readOnly: flag,
  notify: flag,
  /** It lies in `Extension`, XORed with `fallback`, and only carts that list its `feature` have it. */
  isLater: flag,
  dynamicOnly: flag,
  feature: u16,
  fallback: i32,
});

const ANGLE = { kind: "angle", scale: units.DEGREE, min: -720_000, max: 720_000 } as const;
const SIZE = { kind: "number", ...POSITION, min: 0, default: units.DEFAULT_SIZE } as const;
const PLACE = { kind: "number", ...POSITION, gives: Given.presence } as const;
const LOCAL = { kind: "number", ...POSITION, gives: Given.presence, notify: true } as const;

const prefixed = (prefix: string, names: readonly string[]): Record<string, number> =>
  Object.fromEntries(names.map((name, index) => [prefix + name.toUpperCase(), index]));

export const core = topic({
  constants: {
    ...units,
    BUTTON_WORDS,
    FIRST_PAD_BUTTON,
    PAD_STRIDE,
    POINTER_BUTTON,
    WHEEL_UP,
    WHEEL_DOWN,
    ...prefixed("PAD_", PAD_BUTTONS),
    ...Object.fromEntries(Object.entries(Given).map(([name, bit]) => [`GIVEN_${name.toUpperCase()}`, bit])),
    /** What stands for the running hook's number in code that is in no hook. */
    IN_TIMER: -1,
    IN_CALL: -2,
    AT_TOP_LEVEL: -3,
    /** Rows come in pages of this many, from slot 1 on, which never move. */
    PAGE_ROWS: 8,
    FIRST_HOOK_COUNT,
    MAX_TIMERS: 1024,
    MAX_TIMER_SECONDS: 86_400,
    MAX_TIME_SCALE: 16,
    MAX_NESTING: 32,
    MAX_SCREEN: 1024,
  },
  enums: {
    Hook: HOOKS,
    Key: KEYS,
    PropertyKind: PROPERTY_KINDS,
    /** How the API reaches a property. */
    Access: ["none", "word", "bit", "kernel", "vector", "own"],
    Edge: ["held", "pressed", "released"],
  },
  features: { halfRate: "a stepRate of 30" },
  calls: {
    next: [],
    describeProperty: ["name"],
    getProperty: ["property", "word", "obj", "axis"],
    setProperty: ["property", "obj", "value", "y"],
    adopt: ["obj"],
    spawn: ["prefab"],
    settle: ["obj", "names"],
    destroyObject: ["obj"],
    getObjectByName: ["name"],
    getObjectsByTag: ["tag", "from"],
    countObjects: ["tag"],
    setParent: ["child", "parent", "carry"],
    getParent: ["obj"],
    getAllChildren: ["obj", "after"],
    setPosition: ["obj", "x", "y"],
    loadScene: ["name"],
    sceneName: [],
    isKeyPressed: ["key", "edge"],
    "time.scale": ["value"],
    "time.now": [],
    /** The real time from one step to the next, in frames times `UNIT`. */
    stepLength: [],
    Timer: ["seconds", "missing function", "count", "target"],
    /** The page that holds the row of a slot, as an `ArrayBuffer`. */
    rowPage: ["slot"],
    wait: ["seconds"],
    waitUntil: [],
    unknownScript: ["path"],
    unknownTarget: ["target"],
    unknownFunction: ["target", "name"],
  },
  events: ["done", "create", "start", "input", "timers", "hook", "draw", "destroy", "release", "scene"],
  properties: {
    x: { ...PLACE, doc: "The left edge of the box, in pixels." },
    y: { ...PLACE, doc: "The top edge of the box, in pixels; y points down." },
    w: { ...SIZE, gives: Given.presence | Given.width, doc: "The width of the box: 32, or that of its image." },
    h: { ...SIZE, gives: Given.presence | Given.height, doc: "The height of the box: 32, or that of its image." },
    active: { kind: "flag", default: true, notify: true, doc: "If false, it has no hooks, physics or picture." },
    destroyed: { kind: "flag", readOnly: true, doc: "Whether it has been destroyed." },
    persistent: { kind: "flag", doc: "Outlives a change of scene." },
    runWhenPaused: { kind: "flag", notify: true, doc: "Keeps running while `time.scale` is 0." },
    name: { kind: "text", doc: "What `getObjectByName` finds it by." },
    tag: { kind: "text", doc: "What `getObjectsByTag` finds it by." },
    type: { kind: "text", doc: "A free label." },
    rotation: {
      ...ANGLE,
      doc: "Degrees clockwise about the pivot. It turns the picture only, except on a dynamic body.",
    },
    localX: { ...LOCAL, doc: "Pixels from the parent's left edge." },
    localY: { ...LOCAL, doc: "Pixels from the parent's top edge." },
    localRotation: { ...ANGLE, notify: true, doc: "Degrees added to the parent's rotation." },
  },
  entity: {
    /** Started, active with all its ancestors, and not paused: its hooks run. */
    running: flag,
    /** It only holds a script: no picture. */
    blank: flag,
    given: u8,
    slot: u16,
    hooks: unsigned(FIRST_HOOK_COUNT),
  },
  shared: {
    frame: i32,
    timeScale: i32,
    /** The object and the `Hook` that are running, for error reports. */
    current: i32,
    hook: i32,
    screenWidth: i32,
    screenHeight: i32,
    /** In pixels: the map's size, or the screen's. */
    sceneWidth: i32,
    sceneHeight: i32,
    pointerX: i32,
    pointerY: i32,
    /** The details of an event, or what a call returns beside its result. */
    results: array("i32", 12),
  },
  limits: {
    objects: { doc: "How many objects can exist at once.", min: 1, max: 16_384 },
    text: { doc: "Bytes for the names, tags and texts that scripts make up.", min: 256, max: 1 << 20 },
  },
  scene: { name: u16, gravity: i32, width: i32, height: i32 },
  cart: {
    name: text,
    title: text,
    version: text,
    screenWidth: u16,
    screenHeight: u16,
    /** On a display of another size: crop about the camera, or else scale. */
    crop: flag,
    startScene: u16,
    /** The game steps in odd frames only, by two frames' time. */
    halfRate: flag,
    /** The first entry is for every board that has none of its own. */
    controls: list(Controls),
    /** String handle N is entry N - 1, and 0 is the empty string. */
    strings: list(Text),
    /** The handles, in the order of their bytes. */
    sortedStrings: list("u16"),
  },
  rom: {
    messages: list(Text),
    calls: list(CallInfo),
    hookNames: list(Text),
    featureNames: list(Text),
    properties: list(PropertyInfo),
    /** In the order of their bytes. */
    buttonNames: list(ButtonName),
    /** Pairs: a button of pad 1, and the key that it also sends. */
    padKeys: list("u8"),
    /** A quarter turn in quarter degrees, 65,536 for 1. */
    sine: list("i32"),
    /** CRC-32 by half bytes. */
    crc: list("i32"),
  },
  messages: {
    argument: '{}: "{}"',
    property: '"{}"',
    needsNumber: " must be a number from {} to {}, not {}",
    needsText: " must be text, not {}",
    needsObject: " must be an object of the game, not {}",
    needsGameObject: " must be one object of the game, not a list, a function or plain data",
    findByName: ". Use getObjectByName({})",
    sceneBeganPaused:
      'the scene "{}" is frozen, because time.scale is still 0. loadScene keeps it: set time.scale = 1 to go on',
    beforeScene:
      "a module runs before the first scene, which clears away its objects, tweens and particles. Make them in Start",
    nothingToDestroy: "destroyObject was given {}, so it did nothing",
    needsChoice: " must be {}, not {}",
    or: " or ",
    readOnly: " can be read but not set",
    valueUndefined: "undefined",
    valueNull: "null",
    valueTrue: "true",
    valueFalse: "false",
    valueNaN: "NaN",
    valueInfinity: "Infinity",
    valueOther: "an object",
    didYouMean: '. Did you mean "{}"?',
    unknownPrefab: 'there is no prefab named "{}"',
    unknownScene: 'there is no scene named "{}"',
    unknownScript: 'spawn: the script "{}" is not in the cart. Write its whole path as one string, or use a prefab',
    unknownTarget: "there is no object {} to send to",
    unknownFunction: 'CallFunction: no script of "{}" has a top-level function "{}"',
    unknownTimerFunction: 'Timer: "{}" is not a function, nor the name of a top-level one in the object\'s scripts',
    notACondition: "waitUntil takes a function to ask in each frame, as in waitUntil(() => door.open)",
    unknownKey: '"{}" is not the name of a key or an action',
    parentCycle: 'setParent: "{}" cannot become a child of itself or of its own child',
    nestedTooDeep: "setParent: objects can be nested at most {} deep",
    tooManyObjects:
      "too many objects: the limit is {}. Destroy those that are done{}, or raise limits.objects in cart.yaml",
    tooMuchText: "too much text in names, tags and labels: the limit is {} bytes{}. Raise limits.text in cart.yaml",
    tooManyTimers: "too many timers: the limit is {}. Is one being started in every Update?",
  },
});

// The camera, tweens, particles and fades.
import { flag, i32, inline, list, record, text, u8, u16 } from "../record.ts";
import { topic } from "../topic.ts";
import { DEGREE, FRAME_RATE, MAX_PIXELS } from "../units.ts";
import { Text } from "./core.ts";

/** The longest tween, fade, shake or emitter. */
const MAX_EFFECT_SECONDS = 3000;
export const MAX_CAMERA_SMOOTHING = 60;

export const EASING_CURVES = ["linear", "quad", "cubic", "quart", "sine", "back", "elastic", "bounce"] as const;
export const EASING_MODES = ["easeIn", "easeOut", "easeInOut"] as const;
export const CAMERA_BOUNDS = ["map", "none", "box"] as const;

/** Particles keep their own units: powers of two, as they are many and need not be exact. */
const PARTICLE_PIXEL_SHIFT = 10;
const PARTICLE_PIXEL = 1 << PARTICLE_PIXEL_SHIFT;
const PARTICLE_TICK_SHIFT = 4;
const TICKS_A_SECOND = FRAME_RATE << PARTICLE_TICK_SHIFT;

interface NumberOption {
  scale: number;
  min: number;
  max: number;
  /** Each particle gets a value between these. */
  fallback: [number, number];
}

const option = (scale: number, min: number, max: number, low = 0, high = low): NumberOption => ({
  scale,
  min,
  max,
  fallback: [low, high],
});

/** The numbers that `emitParticles` takes. A default below `min` means "not given". */
export const PARTICLE_NUMBERS = {
  x: option(PARTICLE_PIXEL, -MAX_PIXELS, MAX_PIXELS),
  y: option(PARTICLE_PIXEL, -MAX_PIXELS, MAX_PIXELS),
  count: option(1, 0, 10_000, -1),
  rate: option(100, 0, 10_000, -1),
  duration: option(TICKS_A_SECOND, 0, MAX_EFFECT_SECONDS),
  life: option(TICKS_A_SECOND, 0, 60, 0.3, 0.6),
  speed: option(PARTICLE_PIXEL, -10_000, 10_000, 20, 60),
  angle: option(DEGREE, -100_000, 100_000, -90),
  spread: option(DEGREE, 0, 360, 360),
  gravity: option(PARTICLE_PIXEL, -10_000, 10_000),
  drag: option(PARTICLE_PIXEL, 0, 60),
  size: option(1, 0, 255, 2),
  endSize: option(1, 0, 255, -1),
  layer: option(1, 0, 31, -1),
} satisfies Record<string, NumberOption>;

export const PARTICLE_OPTIONS = [
  ...Object.keys(PARTICLE_NUMBERS),
  "color",
  "endColor",
  "image",
  "fade",
  "fixed",
  "from",
];

const ParticleOptionInfo = record("ParticleOptionInfo", {
  name: text,
  scale: i32,
  min: i32,
  max: i32,
  low: i32,
  high: i32,
});

export const EasingInfo = record("EasingInfo", { name: text, curve: u8, mode: u8 });

/** How the camera follows. Lengths are whole pixels. */
const CameraRule = record("CameraRule", {
  deadWidth: i32,
  deadHeight: i32,
  offsetX: i32,
  offsetY: i32,
  /** In milliseconds. */
  smoothing: i32,
  /** A `CameraBounds`; the box is for `box`. */
  bounds: i32,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
});

export const effects = topic({
  constants: {
    MAX_EFFECT_SECONDS,
    MAX_CAMERA_SMOOTHING,
    PARTICLE_PIXEL_SHIFT,
    PARTICLE_TICK_SHIFT,
    PARTICLE_NUMBER_COUNT: Object.keys(PARTICLE_NUMBERS).length,
    /** 1.0 for a tween's progress. */
    TWEEN_SHIFT: 24,
  },
  enums: {
    EasingCurve: EASING_CURVES,
    EasingMode: EASING_MODES,
    CameraBounds: CAMERA_BOUNDS,
    ParticleOption: PARTICLE_OPTIONS,
  },
  calls: {
    "camera.get": ["axis"],
    "camera.set": ["x", "y"],
    "camera.follow": [
      "obj",
      "smoothing",
      "deadZone",
      "deadZone",
      "offsetX",
      "offsetY",
      "unknown option",
      "bounds",
      "bounds",
      "bounds",
      "bounds",
    ],
    "camera.shake": ["strength", "seconds"],
    tween: [
      "obj",
      "property",
      "to",
      "from",
      "seconds",
      "easing",
      "delay",
      "repeat",
      "yoyo",
      "onDone",
      "unknown option",
    ],
    stopTweens: ["obj", "property"],
    beginParticles: ["options"],
    particleOption: ["name"],
    emitParticles: ["from"],
    stopParticles: ["emitter"],
    fadeOut: ["seconds", "color", "scene"],
    fadeIn: ["seconds", "color"],
  },
  events: ["tweenStep", "tweenDone", "fadeDone"],
  limits: {
    tweens: { doc: "How many properties can be in a tween at once.", min: 0, max: 16_384 },
    particles: {
      doc: "How many particles can exist at once; more replace earlier ones. The default is 128.",
      min: 0,
      max: 16_384,
      default: 128,
    },
    emitters: { doc: "How many continuous particle emitters can run at once.", min: 0, max: 1024 },
  },
  scene: {
    /** Where the camera starts, in whole pixels. */
    cameraX: i32,
    cameraY: i32,
    cameraFollows: flag,
    /** The string handle of the followed object's name. */
    cameraTarget: u16,
    cameraRule: inline(CameraRule),
  },
  rom: { easings: list(EasingInfo), particleOptions: list(ParticleOptionInfo), cameraBounds: list(Text) },
  messages: {
    unknownEasing: 'tween: there is no easing named "{}"',
    cannotTween: 'tween: "{}" cannot be tweened: only numbers and colours can',
    tweenNeedsStart: 'tween: "{}" must hold a number to start from, not {}',
    tooManyTweens: "too many tweens: the limit is {}{}. Raise limits.tweens in cart.yaml",
    particleOption: 'emitParticles: "{}"',
    needsParticleOptions: "emitParticles takes one set of options, such as { x: 10, y: 20, count: 8 }",
    unknownParticleOption: 'emitParticles: "{}" is not an option',
    tooManyParticleColors: " can list at most {} colours",
    tooManyEmitters:
      "too many particle emitters: the limit is {}. Is one being started in every Update?{} If not, raise limits.emitters in cart.yaml",
    unknownFollowOption:
      'camera.follow: "{}" is not an option. The options are deadZone, smoothing, offsetX, offsetY and bounds',
    unknownTweenOption: 'tween: "{}" is not an option. The options are easing, delay, repeat, yoyo and onDone',
    cameraBoundsWord: 'camera.follow: "bounds" must be "map", "none" or [x, y, w, h], not {}',
  },
});

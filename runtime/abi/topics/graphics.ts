// Pictures, text and drawing.
import { Given } from "../property.ts";
import { flag, i32, inline, list, record, sharedBytes, signed, text, u8, u16 } from "../record.ts";
import { topic } from "../topic.ts";
import { UNIT } from "../units.ts";

export const LAYER_COUNT = 32;
const MAX_IMAGE_SIZE = 8192;
export const MAX_FONTS = 255;
export const MAX_IMAGES = 0xffff;
/** Of an animation, in `UNIT`s of a frame: a millisecond, and about half an hour. */
export const SHORTEST_STEP = 600;
export const LONGEST_STEP = 1 << 30;
const TEXT_ALIGNS = ["left", "center", "right"] as const;

const MAX_SCALE = 256;
const MAX_TEXT_SCALE = 16;
const ANIMATION_SPEED_SCALE = 100;
const FRAME_SCALE = 1000;

/** `duration` is in `UNIT`s of a frame. */
const AnimationStep = record("AnimationStep", { frame: u16, duration: i32 });
export const Animation = record("Animation", { name: u16, loop: flag, steps: list(AnimationStep) });

/**
 * Frames of one size, one below the other. A row is whole groups of eight pixels, each `depth` bytes with its first
 * pixel in the lowest bits.
 */
export const Image = record("Image", {
  /** A string handle: 0 for one that scripts cannot name, such as a map's tiles. */
  name: u16,
  depth: u8,
  /** Index 0 is not drawn. */
  transparent: flag,
  /** Part of a map: `setPalette` counts it as background. */
  background: flag,
  width: u16,
  height: u16,
  /** How many palette entries the cart's earlier images have. */
  paletteStart: i32,
  /** RGB565, `2 ** depth` entries. */
  palette: list("u16"),
  /** For each frame, 1 if all its pixels are drawn. */
  solid: list("u8"),
  pixels: sharedBytes,
  animations: list(Animation),
});

/** `left` and `top` are from the pen, at the top of the line. Its rows follow one another from bit `start`. */
const Glyph = record("Glyph", {
  code: i32,
  start: i32,
  width: u8,
  height: u8,
  left: signed(8),
  top: signed(8),
  advance: u8,
});

export const Font = record("Font", {
  name: u16,
  lineHeight: u8,
  /** The most by which a glyph reaches out of its line or past its advance. */
  overhang: u8,
  /** In the order of their codes. */
  glyphs: list(Glyph),
  bits: list("u8"),
});

const NamedColor = record("NamedColor", { name: text, paint: i32 });

const TRIANGLE = ["x1", "y1", "x2", "y2", "x3", "y3", "color"];
const SCALE = { kind: "number", scale: UNIT, min: -MAX_SCALE, max: MAX_SCALE, default: 1 } as const;
const POINT = { kind: "vector", scale: 10, min: -3000, max: 3000 } as const;

export const graphics = topic({
  constants: {
    LAYER_COUNT,
    MAX_IMAGE_SIZE,
    MAX_FONTS,
    MAX_IMAGES,
    SHORTEST_STEP,
    LONGEST_STEP,
    MAX_SCALE,
    MAX_TEXT_SCALE,
    FRAME_SCALE,
    ANIMATION_SPEED_SCALE,
    POINT_SCALE: POINT.scale,
    MAX_PALETTE_COLORS: 32,
    MAX_KEPT_PICTURES: 32,
  },
  features: { drawKept: "pictures that are kept from frame to frame" },
  enums: { TextAlign: TEXT_ALIGNS },
  calls: {
    "draw.pixel": ["x", "y", "color"],
    "draw.line": ["x1", "y1", "x2", "y2", "color"],
    "draw.rect": ["x", "y", "w", "h", "color"],
    "draw.fillRect": ["x", "y", "w", "h", "color"],
    "draw.circle": ["x", "y", "radius", "color"],
    "draw.fillCircle": ["x", "y", "radius", "color"],
    "draw.triangle": TRIANGLE,
    "draw.fillTriangle": TRIANGLE,
    "draw.text": ["text", "x", "y", "color", "font", "scale", "width", "align"],
    "draw.image": ["name", "x", "y", "frame", "flipX", "flipY", "opacity", "rotation", "scaleX", "scaleY"],
    drawKept: ["name"],
    endKept: [],
    redraw: ["name"],
    measureText: ["text", "font", "scale", "width"],
    resetPalette: ["target"],
    setPalette: ["target", "color", "replacement", "shade", "shades"],
    getObjectAt: ["x", "y"],
  },
  properties: {
    visible: { kind: "flag", default: true, doc: "Whether it is drawn." },
    fixed: { kind: "flag", doc: "Ignores the camera, as do its children: its position is in the screen's pixels." },
    flipX: { kind: "flag", doc: "Mirrors its image left to right, about the middle of the box." },
    flipY: { kind: "flag", doc: "Mirrors its image top to bottom, about the middle of the box." },
    layer: {
      kind: "number",
      scale: 1,
      min: 0,
      max: LAYER_COUNT - 1,
      bits: Math.log2(LAYER_COUNT),
      doc: "Higher layers are drawn over lower ones. Within a layer, later objects are drawn over earlier ones.",
    },
    color: { kind: "color", default: "#ffffff", gives: Given.presence, doc: "The colour of its shape or text." },
    image: { kind: "text", gives: Given.presence, doc: "The name of the asset to draw." },
    imageOffset: { ...POINT, doc: "Where the image's top left is, in pixels from that of the box." },
    frame: {
      kind: "number",
      scale: FRAME_SCALE,
      min: -2_000_000,
      max: 2_000_000,
      doc: "Which frame of its image is drawn, from 0. It is rounded down, and wraps round.",
    },
    animation: { kind: "text", doc: 'The animation of its image that sets `frame`, or "" for none.' },
    animationSpeed: {
      kind: "number",
      scale: ANIMATION_SPEED_SCALE,
      min: 0,
      max: 40,
      bits: 12,
      default: 1,
      doc: "2 is twice as fast.",
    },
    animationDone: { kind: "flag", readOnly: true, doc: "Whether an animation that does not loop has ended." },
    text: { kind: "text", gives: Given.presence | Given.text, doc: "Text to draw." },
    font: { kind: "text", gives: Given.text, doc: 'The name of a font asset, or "" for the built-in font.' },
    textScale: {
      kind: "number",
      scale: 1,
      min: 1,
      max: MAX_TEXT_SCALE,
      bits: 5,
      default: 1,
      gives: Given.text,
      doc: "A whole number by which its font is enlarged.",
    },
    textAlign: {
      kind: "choice",
      choices: TEXT_ALIGNS,
      gives: Given.text,
      doc: "Within the box if `w` is given, or else about `x`.",
    },
    textWrap: { kind: "flag", gives: Given.text, doc: "Breaks its text into lines no wider than `w`." },
    scaleX: { ...SCALE, doc: "Stretches it sideways about the pivot. Drawing only." },
    scaleY: { ...SCALE, doc: "Stretches it up and down about the pivot. Drawing only." },
    opacity: {
      kind: "number",
      scale: UNIT,
      min: -100_000,
      max: 100_000,
      default: 1,
      doc: "From 0, unseen, to 1. Values beyond those are drawn as those.",
    },
    pivot: {
      ...POINT,
      gives: Given.pivot,
      doc: "What it turns and scales about, in pixels from the top left of the box: the centre, until it is set.",
    },
  },
  limits: {
    drawCalls: {
      doc: "How many `draw` calls one frame holds. A text counts once more for each 20 bytes.",
      min: 0,
      max: 60_000,
    },
  },
  /** RGB565. */
  scene: { background: u16 },
  cart: {
    images: list(Image),
    fonts: list(Font),
    /** Its scripts use `setPalette`, so the palettes are copied to RAM. */
    swapsPalettes: flag,
  },
  rom: {
    font: inline(Font),
    /** In the order of their names. */
    colors: list(NamedColor),
  },
  messages: {
    needsColor: ' must be a colour such as "#ff8800", "orange" or "rgb(255, 136, 0)", not {}',
    colorNeedsHash: '. Did you mean "#{}"?',
    unknownImage: 'there is no image named "{}"',
    unknownFont: 'there is no font named "{}"',
    unknownAnimation: 'the image "{}" has no animation named "{}"',
    unknownPaletteTarget: 'setPalette: the target must be "sprites", "background" or the name of an image, not "{}"',
    tooManyPaletteColors: "setPalette: at most {} colours can be given",
    colorNotInImage: 'setPalette: the image "{}" has no pixel of the colour "{}"',
    tooManyDrawCalls:
      "too many draw calls in one frame: those after the first {} are left out{}. Raise limits.drawCalls in cart.yaml",
    drawnInStart: "what is drawn in Start lasts for one frame. To keep it on the screen, draw it in Draw",
    alignments: '"left", "center" or "right"',
    wordRgb: "rgb",
    wordHsl: "hsl",
    wordDegrees: "deg",
    wordSprites: "sprites",
    wordBackground: "background",
  },
});

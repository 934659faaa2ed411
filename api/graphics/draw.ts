import { Call } from "../../runtime/abi/generated/api.ts";
import { kernel } from "../core/kernel.ts";

/** "#f80", "#ff8800", "orange", "rgb(255, 136, 0)", "hsl(32, 100%, 50%)" or 0xff8800. Those with an alpha blend. */
export type Color = string | number;

export interface TextOptions {
  /** The name of a font asset. */
  font?: string;
  /** A whole number from 1 to 16. */
  scale?: number;
  /** Breaks the text into lines no wider than this. */
  width?: number;
  /** Within `width`, or else about `x`. */
  align?: "left" | "center" | "right";
}

export interface ImageOptions {
  frame?: number;
  flipX?: boolean;
  flipY?: boolean;
  /** From 0 to 1. */
  opacity?: number;
  /** Degrees clockwise about the image's centre. */
  rotation?: number;
  /** About the image's centre. */
  scale?: number;
  scaleX?: number;
  scaleY?: number;
}

export interface Drawing {
  pixel(x: number, y: number, color?: Color): void;
  /** Both ends are drawn. */
  line(x1: number, y1: number, x2: number, y2: number, color?: Color): void;
  /** An outline one pixel thick, inside the box. */
  rect(x: number, y: number, w: number, h: number, color?: Color): void;
  fillRect(x: number, y: number, w: number, h: number, color?: Color): void;
  /** `x` and `y` are the pixel at its centre. */
  circle(x: number, y: number, radius: number, color?: Color): void;
  fillCircle(x: number, y: number, radius: number, color?: Color): void;
  triangle(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, color?: Color): void;
  fillTriangle(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, color?: Color): void;
  /** `y` is the top of the first line. */
  text(text: string | number, x: number, y: number, color?: Color, options?: TextOptions): void;
  /** `x` and `y` are the image's top left. */
  image(name: string, x: number, y: number, options?: ImageOptions): void;
}

/**
 * Draws for this frame only, just over the object whose hook is running. Positions are in the world's pixels, or the
 * screen's if that object is `fixed`. The default colour is white.
 */
export const draw = {
  text: (text, x, y, color, { font, scale, width, align } = {}) =>
    kernel(Call.drawText, `${text}`, x, y, color, font, scale, width, align),
  image: (name, x, y, { frame, flipX, flipY, opacity, rotation, scale, scaleX = scale, scaleY = scale } = {}) =>
    kernel(Call.drawImage, name, x, y, frame, flipX, flipY, opacity, rotation, scaleX, scaleY),
} as Drawing;

// In the order of their calls. A bound function costs no code, and no step of the interpreter.
["pixel", "line", "rect", "fillRect", "circle", "fillCircle", "triangle", "fillTriangle"].forEach((name, index) => {
  draw[name as "pixel"] = kernel.bind(null, Call.drawPixel + index);
});

import type { GameObject } from "../core/types.ts";

/** Sets `scaleX` and `scaleY`; one number sets both. Only the picture changes, not the box. */
export function setScale(obj: GameObject, x: number, y = x): void {
  obj.scaleX = x;
  obj.scaleY = y;
}

/** From 0, unseen, to 1. */
export function setOpacity(obj: GameObject, opacity: number): void {
  obj.opacity = opacity;
}

/** In degrees clockwise. Only the picture turns, not the box, unless the body is dynamic. */
export function setRotation(obj: GameObject, degrees: number): void {
  obj.rotation = degrees;
}

/** In degrees clockwise. */
export const getRotation = (obj: GameObject): number => obj.rotation;

/** Turns it further, by degrees clockwise. */
export function rotateObject(obj: GameObject, degrees: number): void {
  obj.rotation += degrees;
}

import { Call } from "../../runtime/abi/generated/api.ts";
import { kernel } from "../core/kernel.ts";
import { distance, lerp, type Point } from "./numbers.ts";

/** A pair of numbers. No method changes the vector: each returns a new one. */
export class Vector2 {
  x: number;
  y: number;

  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }

  add(other: Point): Vector2 {
    return new Vector2(this.x + other.x, this.y + other.y);
  }

  sub(other: Point): Vector2 {
    return new Vector2(this.x - other.x, this.y - other.y);
  }

  mul(factor: number): Vector2 {
    return new Vector2(this.x * factor, this.y * factor);
  }

  div(divisor: number): Vector2 {
    return new Vector2(this.x / divisor, this.y / divisor);
  }

  dot(other: Point): number {
    return this.x * other.x + this.y * other.y;
  }

  /** Its length. */
  magnitude(): number {
    return kernel(Call.hypot, +this.x, +this.y);
  }

  /** Of length 1, or (0, 0) if this is. */
  normalized(): Vector2 {
    return this.div(this.magnitude() || 1);
  }

  static distance(a: Point, b: Point): number {
    return distance(a, b);
  }

  static lerp(a: Point, b: Point, t: number): Vector2 {
    return new Vector2(lerp(a.x, b.x, t), lerp(a.y, b.y, t));
  }
}

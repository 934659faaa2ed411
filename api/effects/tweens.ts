// Tweens for scripts. The kernel times every tween and writes built-in properties itself. This file does what the
// kernel cannot: it writes scripts' own fields, and calls `onDone`.
import { Abi, Call, GameEvent } from "../../runtime/abi/generated/api.ts";
import { events, kernel } from "../core/kernel.ts";
import { objectPrototype, slotOf } from "../core/properties.ts";
import { runAs } from "../core/scripts.ts";
import type { GameObject } from "../core/types.ts";

type EasingCurve = "" | "Quad" | "Cubic" | "Quart" | "Sine" | "Back" | "Elastic" | "Bounce";
export type Easing = "linear" | `${"easeIn" | "easeOut" | "easeInOut"}${EasingCurve}`;

export interface TweenOptions<Target> {
  easing?: Easing;
  /** Seconds before it starts. */
  delay?: number;
  /** How many more times it plays; true for ever. */
  repeat?: number | boolean;
  /** It comes back, taking as long again. */
  yoyo?: boolean;
  onDone?: (target: Target) => void;
}

type Running = [target: GameObject, key: string, to: number, onDone?: (target: GameObject) => void, from?: number];

/** By the kernel's number for each, and only while needed: an entry keeps its target in the heap. */
const running: (Running | undefined)[] = [];
const plainNumbers = new WeakMap<object, number>();
let lastPlainNumber = 0;

/** A plain object gets a negative number in place of a slot. */
const ownerOf = (target: GameObject): number =>
  target?._row || Object(target) !== target
    ? slotOf(target)
    : (plainNumbers.get(target) ?? (plainNumbers.set(target, --lastPlainNumber) && lastPlainNumber));

events[GameEvent.tweenStep] = (index, progress) => {
  const entry = running[index] as Running;
  const [target, key, to] = entry;
  const share = progress / (1 << Abi.TWEEN_SHIFT);
  entry[4] ??= target[key] as number;
  target[key] = share === 1 ? to : entry[4] + (to - entry[4]) * share;
};

events[GameEvent.tweenDone] = (index, slot) => {
  const [target, , , onDone] = running[index] as Running;
  running[index] = undefined;
  if (onDone) runAs(slot, Abi.IN_TIMER, onDone, target);
};

/** Moves numbers, or `color`, from what they are to `values` over `seconds`. The target may also be a plain object. */
export function tween<Target extends object>(
  target: Target,
  values: Partial<Target>,
  seconds: number,
  easing?: Easing | TweenOptions<Target>,
  onDone?: (target: Target) => void,
): void;
export function tween(
  target: GameObject,
  values: Partial<GameObject>,
  seconds: number,
  options?: Easing | TweenOptions<GameObject>,
  lastly?: (target: GameObject) => void,
): void {
  let {
    easing,
    delay,
    repeat,
    yoyo,
    onDone = lastly,
    ...unknown
  } = (typeof options === "object" && options) || ({ easing: options } as TweenOptions<GameObject>);
  for (const key in values) {
    const to = values[key];
    const index = kernel(
      Call.tween,
      ownerOf(target),
      key,
      to,
      target?.[key],
      seconds,
      easing,
      delay,
      repeat,
      yoyo,
      onDone,
      Object.keys(unknown)[0],
    );
    running[index] =
      onDone || !target._row || !Object.hasOwn(objectPrototype, key) ? [target, key, to, onDone] : undefined;
    onDone = undefined;
  }
}

/** Ends a target's tweens, or that of one property, where they are. */
export const stopTweens = (target: object, property?: string): void =>
  kernel(Call.stopTweens, ownerOf(target as GameObject), property);

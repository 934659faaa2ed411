import { Abi, Call, GameEvent, SharedWord } from "../../runtime/abi/generated/api.ts";
import { events, kernel, shared } from "../core/kernel.ts";
import { slotOf } from "../core/properties.ts";
import { isLoadingModules, sceneListeners } from "../core/scene-change.ts";
import { currentObject, functionOf, runAs } from "../core/scripts.ts";
import type { GameObject, ScriptFunction, ScriptInstance } from "../core/types.ts";

/** What `Timer` returns, for `clearTimer`. */
export type TimerHandle = object;

/** Times are in frames times `Abi.UNIT`, which keeps them exact. */
interface RunningTimer {
  left: number;
  period: number;
  ended: boolean;
  lasts: boolean;
  name: string;
  target: GameObject | null;
  given: GameObject | null;
  caller: GameObject | null;
  /** A script's functions are not known by name until its top level has run. */
  run: ScriptFunction | undefined;
}

let timers: RunningTimer[] = [];
let paused = false;

const isLive = (timer: RunningTimer): boolean => !timer.ended && !timer.target?.destroyed;

sceneListeners.push(() => {
  timers = timers.filter((timer) => timer.target || timer.lasts);
  paused = false;
});

events[GameEvent.timers] = () => {
  const scale = shared[SharedWord.timeScale];
  // A timer's function may add to the list, replace it or pause the timers.
  const list = timers;
  const count = list.length;
  const werePaused = paused;
  let someEnded = false;
  for (let index = 0; index < count; index++) {
    const timer = list[index];
    const { target } = timer;
    const isOver = !isLive(timer);
    someEnded ||= isOver;
    if (isOver || werePaused || (target && !target.active)) continue;
    timer.left -= scale || (target?.runWhenPaused ? kernel(Call.stepLength) : 0);
    if (timer.left > 0) continue;
    if (timer.period) timer.left = Math.max(1, timer.left + timer.period);
    else timer.ended = true;
    const run: ScriptFunction = timer.run ?? functionOf(timer.given, timer.name) ?? kernel(Call.Timer, 0, timer.name);
    runAs(target ? slotOf(target) : 0, Abi.IN_TIMER, run, timer.given);
  }
  if (someEnded) timers = timers.filter(isLive);
};

/**
 * Calls a function after `seconds` of game time, again and again if `loop`. The function may be the name of one in the
 * target's scripts, and is given the target. The target is by default the caller's object, and the timer ends with it.
 * A caller that is already destroyed starts one that lasts until the scene ends.
 */
export function Timer(
  seconds: number,
  action: string | ScriptFunction,
  loop = false,
  target: GameObject | null = null,
): TimerHandle {
  const caller = currentObject();
  const owner = target ?? (caller?.destroyed ? null : caller);
  const isNamed = typeof action !== "function";
  const name = isNamed ? `${action}` : "";
  if (target && !target._row) kernel(Call.Timer, seconds, undefined, 0, slotOf(target));
  const run = isNamed ? (functionOf(owner, name) ?? functionOf(caller, name)) : action;
  if (timers.length >= Abi.MAX_TIMERS) timers = timers.filter(isLive);
  const isMissing = !run && shared[SharedWord.hook] !== Abi.AT_TOP_LEVEL;
  const left = kernel(Call.Timer, seconds, isMissing ? name : undefined, timers.length);
  const timer = {
    left,
    period: loop ? left : 0,
    ended: false,
    lasts: isLoadingModules,
    name,
    target: owner,
    given: target ?? caller,
    caller,
    run,
  };
  timers.push(timer);
  return timer;
}

/**
 * Ends the timer with that handle, those with that function or its name, or, given nothing, all of them. If the function
 * is in the caller's own scripts, other objects' timers go on.
 */
export function clearTimer(...given: [which?: string | ScriptFunction | TimerHandle]): void {
  const [which] = given;
  const caller = currentObject();
  const own = typeof which === "string" ? functionOf(caller, which) : undefined;
  const holds = (instance: ScriptInstance): boolean => Object.values(instance.$named ?? instance).includes(which);
  const isOwn = own || (typeof which === "function" && caller?._scripts.some(holds));
  for (const timer of timers) {
    if (isOwn && timer.caller !== caller && timer.target !== caller) continue;
    if (
      !given.length ||
      (which && [timer, timer.name, timer.run].includes(which as never)) ||
      (own && own === timer.run)
    )
      timer.ended = true;
  }
}

/** Holds all timers, or lets them go on. */
export function pauseTimers(pause = true): void {
  paused = pause;
}

import { Call } from "../../runtime/abi/generated/api.ts";
import { kernel } from "../core/kernel.ts";

/**
 * Calls `paint` and keeps what it draws. In the frames that follow it shows that again without calling `paint`, until
 * `redraw(name)`, or a frame in which it is not asked for. Each object has names of its own.
 */
export function drawKept(name: string, paint: () => void): void {
  const isRecorded = kernel<boolean | undefined>(Call.drawKept, name);
  if (isRecorded === undefined) return;
  paint();
  if (isRecorded) kernel(Call.endKept);
}

/** Makes `drawKept` paint every picture of that name afresh, or, given no name, all of them. */
export function redraw(name?: string): void {
  kernel(Call.redraw, name);
}

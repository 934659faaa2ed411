// Draws the commands that `draw.*` calls recorded during the frame (commands.ts).

import { ONE } from "../base/math/fixed";
import { Vector, vector, xOf, yOf } from "../base/math/vector";
import { cart } from "../base/memory";
import { transparencyOf } from "../base/paint";
import { viewX, viewY } from "../camera/camera";
import { clipBottom, clipTop, fillRect, strokeRect } from "./band";
import { Command, commandAt, firstCommand, Kind, Turn } from "./commands";
import { blit, blitTransformed } from "./image";
import { Plane, recolored } from "./palette";
import { drawLine, drawTriangle, fillRounded, strokeRounded } from "./primitives";
import { drawText, overhang, unwrappedHeight, useFont } from "./text-layout";
import { setTransform } from "./transform";

/** It turns and scales about its centre, as an object does. */
function replayImage(command: Command, x: i32, y: i32): void {
  const image = cart.images((command.a & 0xffff) - 1);
  const frame = command.a >>> 16;
  const transparency = transparencyOf(command.paint);
  if (command.kind == Kind.image) {
    blit(image, frame, x, y, command.b, transparency);
    return;
  }
  const turn = changetype<Turn>(command.extra);
  const centreX = i64(2 * x + image.width) * (ONE / 2);
  const centreY = i64(2 * y + image.height) * (ONE / 2);
  if (setTransform(centreX, centreY, turn.rotation, turn.scaleX, turn.scaleY))
    blitTransformed(image, frame, x, y, command.b, transparency);
}

function replay(command: Command, x: i32, y: i32): void {
  const kind = command.kind;
  const a = command.a;
  const b = command.b;
  const paint = recolored(command.paint, Plane.sprites);
  if (kind == Kind.fillRect) fillRect(x, y, a, b, paint);
  else if (kind == Kind.rect) strokeRect(x, y, a, b, paint);
  else if (kind == Kind.line) drawLine(x, y, x + a, y + b, paint);
  else if (kind == Kind.fillCircle) fillRounded(x, y, a, b, paint);
  else if (kind == Kind.circle) strokeRounded(x, y, a, b, paint);
  else if (kind == Kind.triangle || kind == Kind.fillTriangle) {
    const thirdX = x + load<i32>(command.extra);
    const thirdY = y + load<i32>(command.extra, 4);
    drawTriangle(x, y, x + a, y + b, thirdX, thirdY, paint, kind == Kind.fillTriangle);
  } else if (kind == Kind.text) {
    useFont(b & 255, (b >> 8) & 255);
    drawText(command.extra, x, y, paint, a, b >> 16, a > 0);
  } else replayImage(command, x, y);
}

/** The first row that a command at `y` may touch, and the row after the last. It may say too many. */
function rowsOf(command: Command, y: i32): Vector {
  const kind = command.kind;
  const b = command.b;
  if (kind < Kind.triangle) return vector(y + min(b, 0), y + max(b, 0) + 1);
  if (kind < Kind.text) {
    const third = load<i32>(command.extra, 4);
    return vector(y + min(min(b, third), 0), y + max(max(b, third), 0) + 1);
  }
  if (kind == Kind.image) return vector(y, y + cart.images((command.a & 0xffff) - 1).height);
  if (kind != Kind.text) return vector(0, cart.screenHeight);
  useFont(b & 255, (b >> 8) & 255);
  return vector(y - overhang(), command.a > 0 ? cart.screenHeight : y + unwrappedHeight(command.extra) + overhang());
}

/** Widens a range of rows to take in an owner's commands, so that the other bands need not go through them. */
export function includeCommands(owner: i32, rows: Vector): Vector {
  const cameraY = viewY();
  let top = xOf(rows);
  let bottom = yOf(rows);
  for (let number = firstCommand(owner); number; number = commandAt(number).next) {
    if (top <= 0 && bottom >= cart.screenHeight) break;
    const command = commandAt(number);
    const own = rowsOf(command, command.y - (command.fixed ? 0 : cameraY));
    top = min(top, xOf(own));
    bottom = max(bottom, yOf(own));
  }
  return vector(top, bottom);
}

export function replayCommands(owner: i32): void {
  const cameraX = viewX();
  const cameraY = viewY();
  const top = clipTop;
  const bottom = clipBottom;
  for (let number = firstCommand(owner); number; number = commandAt(number).next) {
    const command = commandAt(number);
    const y = command.y - (command.fixed ? 0 : cameraY);
    // Most commands are boxes, and miss most bands.
    if (command.kind < Kind.triangle && (y + min(command.b, 0) >= bottom || y + max(command.b, 0) < top)) continue;
    replay(command, command.x - (command.fixed ? 0 : cameraX), y);
  }
}

// Draws lines, triangles, circles and capsules in whole pixels. A circle or a capsule is given as its box, and is as
// round as the shorter side allows. Each row is worked out by itself, so only rows in the current band cost anything.
import { clipBottom, clipLeft, clipRight, clipTop, fillRect } from "./band";

function squareRoot<T>(value: T): i32 {
  let rest = value;
  let root: T = 0;
  for (let bit: T = (1 as T) << ((sizeof<T>() == 8 ? 40 : value >> 12 ? 30 : 10) as T); bit; bit >>= 2) {
    const trial = root + bit;
    root >>= 1;
    if (rest < trial) continue;
    rest -= trial;
    root += bit;
  }
  return i32(root);
}

/** How many pixels a row lacks at each end. */
function insetOf(row: i32, width: i32, height: i32): i32 {
  const diameter = min(width, height);
  const fromCentre = diameter - 2 * min(row, height - 1 - row) - 1;
  if (fromCentre <= 0) return 0;
  // The 2 takes the corners off a circle three pixels wide.
  const square = i64(diameter - fromCentre) * (diameter + fromCentre) - 2;
  return (diameter - (square >> 32 ? squareRoot<u64>(square) : squareRoot<u32>(u32(square)))) >> 1;
}

export function fillRounded(x: i32, y: i32, width: i32, height: i32, paint: i32): void {
  for (let row = max(0, clipTop - y), end = min(height, clipBottom - y); row < end; row++) {
    const inset = insetOf(row, width, height);
    fillRect(x + inset, y + row, width - 2 * inset, 1, paint);
  }
}

export function strokeRounded(x: i32, y: i32, width: i32, height: i32, paint: i32): void {
  for (let row = max(0, clipTop - y), end = min(height, clipBottom - y); row < end; row++) {
    const inset = insetOf(row, width, height);
    const fromEdge = min(row, height - 1 - row);
    const length = width - 2 * inset;
    const thickness = fromEdge ? max(1, insetOf(fromEdge - 1, width, height) - inset) : length;
    fillRect(x + inset, y + row, min(thickness, length), 1, paint);
    const rest = min(thickness, length - thickness);
    fillRect(x + width - inset - rest, y + row, rest, 1, paint);
  }
}

/** `(a * b + c) / divisor`, none of them negative. Only a line many screens long needs the slow division. */
export function quotient(a: i32, b: i32, c: i32, divisor: i32): i32 {
  const total = i64(a) * b + c;
  return total >> 32 ? i32(total / divisor) : u32(total) / u32(divisor);
}

let runLeft = 0;
let runRight = 0;

/** Widens the run to the pixels that a line has in a row. They are the same whichever end comes first. */
function includeLine(x1: i32, y1: i32, x2: i32, y2: i32, screenRow: i32): void {
  const across = abs(x2 - x1);
  const down = abs(y2 - y1);
  const row = screenRow - min(y1, y2);
  if (u32(row) > u32(down)) return;
  let from = 0;
  let to = across + 1;
  if (down && across <= down) {
    from = quotient(2 * row, across, down, 2 * down);
    to = from + 1;
  } else {
    if (row) from = quotient(2 * row - 1, across, 2 * down - 1, 2 * down);
    if (row < down) to = quotient(2 * row + 1, across, 2 * down - 1, 2 * down);
  }
  const x = y1 <= y2 ? x1 : x2;
  const left = x > min(x1, x2) ? x - to + 1 : x + from;
  runLeft = min(runLeft, left);
  runRight = max(runRight, left + to - from);
}

function clearRun(): void {
  runLeft = clipRight;
  runRight = clipLeft;
}

/** Both ends are drawn. */
export function drawLine(x1: i32, y1: i32, x2: i32, y2: i32, paint: i32): void {
  if (x1 == x2 || y1 == y2) {
    fillRect(min(x1, x2), min(y1, y2), abs(x2 - x1) + 1, abs(y2 - y1) + 1, paint);
    return;
  }
  for (let row = max(min(y1, y2), clipTop), end = min(max(y1, y2) + 1, clipBottom); row < end; row++) {
    clearRun();
    includeLine(x1, y1, x2, y2, row);
    fillRect(runLeft, row, runRight - runLeft, 1, paint);
  }
}

/** A filled one covers its outline exactly. */
export function drawTriangle(x1: i32, y1: i32, x2: i32, y2: i32, x3: i32, y3: i32, paint: i32, filled: bool): void {
  if (!filled) {
    drawLine(x1, y1, x2, y2, paint);
    drawLine(x2, y2, x3, y3, paint);
    drawLine(x3, y3, x1, y1, paint);
    return;
  }
  const end = min(max(y1, max(y2, y3)) + 1, clipBottom);
  for (let row = max(min(y1, min(y2, y3)), clipTop); row < end; row++) {
    clearRun();
    includeLine(x1, y1, x2, y2, row);
    includeLine(x2, y2, x3, y3, row);
    includeLine(x3, y3, x1, y1, row);
    fillRect(runLeft, row, runRight - runLeft, 1, paint);
  }
}

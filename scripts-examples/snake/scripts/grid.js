export const CELL = 16;

/** A heading is an index into this: clockwise, from the right. */
export const WAYS = [
  { key: "ArrowRight", x: CELL, y: 0 },
  { key: "ArrowDown", x: 0, y: CELL },
  { key: "ArrowLeft", x: -CELL, y: 0 },
  { key: "ArrowUp", x: 0, y: -CELL },
];

export const opposite = (heading) => (heading + 2) % 4;
export const beside = ({ x, y }, heading) => ({ x: x + WAYS[heading].x, y: y + WAYS[heading].y });
export const isFree = ({ x, y }) => !tileAt(x, y)?.solid;
export const touches = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < CELL;

/** A free cell, out of the snake's reach for a few steps. */
export function freeCell() {
  const snake = getObjectByName("snake");
  for (;;) {
    const cell = { x: randomInt(1, 13) * CELL, y: randomInt(2, 13) * CELL };
    if (isFree(cell) && distance(cell, snake) > 3 * CELL) return cell;
  }
}

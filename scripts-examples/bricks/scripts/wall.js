// The bricks are tiles of the map, so a level is drawn as text.
const COLUMNS = 14;
const ROWS = 10;
/** Which frames of the capsules' image drop, as often as they are listed. */
const DROPS = [0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3];
const LASER = 2;
/** Semitones: bricks that break between two touches of the paddle play a rising scale. */
const SCALE = [0, 2, 5, 7, 9, 12, 14, 17, 19, 21, 24];
var bricksLeft = 0;
var streak = 0;

function Start() {
  for (let row = 0; row < ROWS; row++) {
    for (let col = 0; col < COLUMNS; col++) if (getTile(col, row)?.tag === "brick") bricksLeft++;
  }
  Timer(5, helpWithLastBricks, true);
}

function helpWithLastBricks() {
  if (bricksLeft <= 5) spawn("capsule", { x: randomInt(40, 184), y: 24, frame: LASER });
}

function OnMessage(obj, message, { col, row }) {
  hit(col, row);
}

function hit(col, row) {
  const tile = getTile(col, row);
  if (tile?.tag !== "brick") return;
  setTile(col, row, tile.becomes ?? null);
  emitParticles({ x: [tile.x, tile.x + 16], y: tile.y + 4, count: 8, color: tile.dust, gravity: 300, size: [1, 3] });
  playSound("chime", { pitch: 2 ** (SCALE[streak] / 12) });
  if (tile.becomes) return;
  streak = Math.min(streak + 1, SCALE.length - 1);
  score += 10 * streak;
  if (tile.explodes) explode(tile);
  if (--bricksLeft === 0) sendMessage("game", "cleared");
  else if (bricksLeft % 9 === 0) spawn("capsule", { x: tile.x, y: tile.y, frame: randomChoice(DROPS) });
}

function explode({ col, row, x, y }) {
  emitParticles({ x: x + 8, y: y + 4, speed: [40, 130], size: 6, endSize: 1, color: "#ffdc5c", endColor: "#f0465a" });
  playSound("boom");
  camera.shake(4);
  Timer(0.1, () => {
    for (let down = -1; down <= 1; down++) for (let across = -1; across <= 1; across++) hit(col + across, row + down);
  });
}

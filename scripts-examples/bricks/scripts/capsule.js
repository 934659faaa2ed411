const MOST_BALLS = 6;
const MOST_LIVES = 5;
/** In the order of the image's frames. */
const POWERS = [() => sendMessage("paddle", "widen"), addBalls, () => sendMessage("paddle", "arm"), addLife];

function OnTrigger(obj, other) {
  if (other.tag === "bounds" && obj.y > screen.height) destroyObject(obj);
  if (other.name !== "paddle") return;
  if (bricksLeft > 0 && lives > 0) POWERS[obj.frame](other);
  score += 50;
  playSound("power");
  emitParticles({ from: obj, count: 14, spread: 160, speed: [40, 90], color: ["#fff6ec", "#54dcec"] });
  destroyObject(obj);
}

function addBalls(paddle) {
  for (const angle of [-0.4, 0.4]) {
    if (countObjects("ball") >= MOST_BALLS) return;
    sendMessage(spawn("ball", { x: paddle.x + paddle.w / 2, y: paddle.y - 7 }), "launch", angle);
  }
}

function addLife() {
  lives = Math.min(lives + 1, MOST_LIVES);
}

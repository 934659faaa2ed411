import { drop } from "./effects.js";

const HEALTH = 70;

function Start(obj) {
  obj.health = HEALTH;
  playMusic("queenTheme");
  tween(obj, { y: 30 }, 2, "easeOut", prowl);
}

function Update(obj) {
  if (obj.animationDone) obj.animation = "fly";
}

function Draw(obj) {
  draw.fillRect(50, 15, 2 * obj.health, 3, "#f0465a");
}

/** Spits a fan of stings and moves on. At half health she is faster, and the fan wider. */
function prowl(obj) {
  const isAngry = obj.health < HEALTH / 2;
  const reach = isAngry ? 2 : 1;
  for (let ray = -reach; ray <= reach; ray++) drop("sting", obj, getObjectByName("ship").x + ray * 64, 1.8);
  tween(obj, { x: randomInt(8, 168), y: randomInt(26, 60) }, isAngry ? 1 : 1.4, "easeInOutSine", prowl);
}

function OnDestroy({ x, y, w, h }) {
  emitParticles({ x: [x, x + w], y: [y, y + h], rate: 25, duration: 1.2, image: "blast", life: 0.4 });
  playSound("boom");
  camera.shake(6, 1.2);
  sendMessage("game", "won");
}

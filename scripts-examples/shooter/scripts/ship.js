import { explode } from "./effects.js";

const SPEED = 130;
const TWIN_GUNS = 0; // the frame of that gift; the other is a shield
const shield = getObjectByName("shield");
let guns = [2];
let isLoaded = true;
let isSafe = false;

function Update(obj, dt) {
  obj.x = clamp(obj.x + (keys["ArrowRight"] - keys["ArrowLeft"]) * SPEED * dt, 6, 226);
  obj.visible = !isSafe || time.frame % 8 < 4;
  if (keys["Space"] && isLoaded) fire(obj);
}

function fire(obj) {
  for (const gun of guns) spawn("shot", { x: obj.x + gun, y: obj.y - 8 });
  playSound("fire");
  isLoaded = false;
  Timer(0.28, () => {
    isLoaded = true;
  });
}

function OnTrigger(obj, other) {
  if (other.tag === "gift") collect(other);
  else if (!isSafe) hurt(obj);
}

function collect(gift) {
  if (gift.frame === TWIN_GUNS) guns = [-4, 8];
  else shield.visible = true;
  score += 100;
  playSound("power");
  destroyObject(gift);
}

function hurt(obj) {
  isSafe = true;
  Timer(2, () => {
    isSafe = false;
  });
  if (shield.visible) {
    shield.visible = false;
    playSound("pop");
    return;
  }
  guns = [2];
  explode(obj, "#fff6ec");
  playSound("boom");
  camera.shake(5, 0.5);
  if (--lives > 0) return;
  obj.active = false;
  sendMessage("game", "lost");
}

// The bugs are this object's children, so one tween sways them all.
import { drop, explode } from "./effects.js";

const KINDS = { m: "moth", w: "wasp", b: "beetle" };
const WAVES = [
  ["..wwww..", ".mmmmmm.", "mmm..mmm"],
  [".b.bb.b.", "wwwwwwww", ".mmmmmm."],
  ["w.w..w.w", "mwmbbmwm", "m.m..m.m"],
  ["bb.ww.bb", "bwwmmwwb", ".wmmmmw.", "...mm..."],
  ["b.bbbb.b", "wbwbbwbw", "wwmwwmww", "m.m..m.m"],
];
const KILLS_FOR_A_GIFT = 14;
const ship = getObjectByName("ship");
let wave = 0;
let kills = 0;
let gifts = 0;

function Start(obj) {
  tween(obj, { x: 52 }, 2.5, { easing: "easeInOutSine", yoyo: true, repeat: true });
  nextWave(obj);
}

function Update(obj, dt) {
  const attacksASecond = 0.9 + 0.3 * wave;
  if (Math.random() < attacksASecond * dt) attack(obj);
}

function nextWave(obj) {
  const rows = WAVES[wave++];
  const banner = getObjectByName("banner");
  banner.text = rows ? `Wave ${wave}` : "The queen!";
  banner.opacity = 1;
  tween(banner, { opacity: 0 }, 0.5, { delay: 1.2 });
  if (!rows) return spawn("queen");
  rows.forEach((line, row) => {
    for (let col = 0; col < line.length; col++) {
      const kind = KINDS[line[col]];
      if (!kind) continue;
      const bug = spawn(kind, { y: -20 });
      setParent(bug, obj);
      flyIn(bug, 9 + col * 22, 28 + row * 18, 0.6 + col * 0.08);
    }
  });
}

function flyIn(bug, localX, localY, delay) {
  bug.resting = false;
  bug.localX = localX;
  bug.localY = -20;
  tween(bug, { localY }, 0.8, { easing: "easeOutBack", delay }, rest);
}

function rest(bug) {
  bug.resting = true;
}

function attack(obj) {
  const bug = randomChoice(getObjectsByTag("bug"));
  if (!bug?.resting) return;
  if (Math.random() < 0.6) drop("sting", bug, randomRange(bug.x, ship.x), 2);
  else dive(bug, ship.x - obj.x);
}

/** Two tweens with different easings make a swoop. */
function dive(bug, towards) {
  const { localX, localY } = bug;
  bug.resting = false;
  tween(bug, { localX: towards }, 1.8, "easeInOutSine");
  tween(bug, { localY: screen.height }, 2, "easeInBack", () => flyIn(bug, localX, localY, 0));
  playSound("dive");
}

function OnMessage(obj, message, bug) {
  if (--bug.health > 0) {
    bug.animation = "hurt";
    playSound("clink");
    return;
  }
  score += bug.worth;
  explode(bug, bug.dust);
  playSound("pop");
  if (++kills % KILLS_FOR_A_GIFT === 0) drop("gift", bug, bug.x, 3).frame = gifts++ % 2;
  destroyObject(bug);
  if (wave <= WAVES.length && countObjects("bug") === 0) nextWave(obj);
}

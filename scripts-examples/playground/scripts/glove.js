// The player's hand. It follows the arrows or the pointer, and holds a toy for as long as A or the button is down.
import { centreOf } from "./centre.js";

const SPEED = 150;
const PULL = 14; // px/s for each pixel that a toy lags behind
const FASTEST_THROW = 420;

let lastPointer = { ...pointer };

function Update(obj, dt) {
  move(obj, dt);
  if (justPressed("Space") || justPressed("Pointer")) grab(obj);
  if (justPressed("Enter")) follow(getObjectByName("onward"));
  const isClosed = keys.Space || pointer.down;
  obj.frame = isClosed ? 1 : 0;
  if (!isClosed) obj.held = null;
  if (obj.held) drag(obj.held, centreOf(obj));
}

function move(obj, dt) {
  if (pointer.x !== lastPointer.x || pointer.y !== lastPointer.y || justPressed("Pointer")) {
    lastPointer = { ...pointer };
    setPosition(obj, pointer.x - 8, pointer.y - 8);
  }
  obj.x = clamp(obj.x + (keys.ArrowRight - keys.ArrowLeft) * SPEED * dt, -4, screen.width - 12);
  obj.y = clamp(obj.y + (keys.ArrowDown - keys.ArrowUp) * SPEED * dt, -4, screen.height - 12);
}

function grab(obj) {
  const { x, y } = centreOf(obj);
  for (const touched of overlapCircle(x, y, 5)) {
    const thing = getParent(touched) ?? touched;
    if (thing.tag === "sign") return follow(thing);
    if (thing.tag === "duck") sendMessage(thing, "poked", obj);
    else if (thing.body !== "kinematic") obj.held = thing;
  }
  if (obj.held) playSound("pop", { pitch: 0.7 });
}

/** Setting its speed, not its place, lets it push things, stop at walls and fly on when it is let go. */
function drag(toy, target) {
  const { x, y } = centreOf(toy);
  toy.vx = clamp((target.x - x) * PULL, -FASTEST_THROW, FASTEST_THROW);
  toy.vy = clamp((target.y - y) * PULL, -FASTEST_THROW, FASTEST_THROW);
}

/** `scene.data` counts the ducks of earlier rooms that reached the pond. */
function follow(sign) {
  const earlier = scene.data ?? 0;
  const ducks = sign.to === "title" ? 0 : earlier + (getObjectByName("duck")?.swims ? 1 : 0);
  playSound("pop");
  if (sign.to) fadeToScene(sign.to, ducks, 0.2, "white");
  else fadeToScene(scene.name, earlier, 0.2, "white");
}

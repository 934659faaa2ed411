// Water: it slows what is in it, and lifts it by the weight of what it displaces. So light things float.
const LIFT = 6; // px/s² for each square pixel under water, on a mass of 1
const DRAG = 4;

function Update(obj, dt) {
  for (const other of overlapBox(obj.x, obj.y, obj.w, obj.h)) {
    if (other.body === "kinematic") continue;
    const depth = clamp(other.y + other.h - obj.y, 0, other.h);
    applyImpulse(other, 0, -LIFT * depth * other.w * dt);
    other.vx -= other.vx * DRAG * dt;
    other.vy -= other.vy * DRAG * dt;
  }
}

function OnTrigger(obj, other) {
  if (other.vy < 60) return;
  const x = [other.x, other.x + other.w];
  emitParticles({ x, y: obj.y, color: ["white", "#98d0ff"], speed: [60, 140], spread: 60, gravity: 500 });
  playSound("splash");
}

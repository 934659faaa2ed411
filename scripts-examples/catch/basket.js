const KEY_SPEED = 200;
// A knob's reading trembles, and it is 0 without one. So the knob steers only once it has been turned this far.
const LEAST_TURN = 0.04;

let knobAtRest;
let followsKnob = false;

function Start() {
  knobAtRest = readPin("knob");
}

function Update(obj, dt) {
  const knob = readPin("knob");
  const push = isKeyPressed("ArrowRight") - isKeyPressed("ArrowLeft");
  const room = screen.width - obj.w;
  if (push) {
    followsKnob = false;
    knobAtRest = knob;
  } else if (Math.abs(knob - knobAtRest) > LEAST_TURN) {
    followsKnob = true;
  }
  obj.x = followsKnob ? lerp(obj.x, knob * room, 0.3) : clamp(obj.x + push * KEY_SPEED * dt, 0, room);
}

const WHEEL_SPEED = 1300;
const ENGINE = 7000;
const BRAKE = 500;
const LEAN = 12000;

let axles;

function Start(obj) {
  axles = ["rear", "front"].map((name) => addJoint(obj, getObjectByName(name), { type: "wheel", frequency: 1.6 }));
}

function Update(obj) {
  const pedal = keys.ArrowRight - keys.ArrowLeft;
  for (const axle of axles) {
    axle.motorSpeed = pedal * WHEEL_SPEED;
    axle.motorTorque = pedal ? ENGINE : BRAKE;
  }
  applyTorque(obj, (keys.ArrowDown - keys.ArrowUp) * LEAN);
  if (justPressed("Space")) loadScene("hills");
}

function OnCollision(_obj, _other, { speed }) {
  if (speed > 40) playSound("knock", { volume: Math.min(speed / 200, 1) });
}

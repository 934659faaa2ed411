const GROUND = 200;

let began;
let hasFinished = false;

function Start() {
  began = time.now;
  for (let row = 0; row < 3; row++) {
    for (let n = 0; n < 3 - row; n++) spawn("crate", { x: 620 + row * 6 + n * 12, y: GROUND - 10 * (row + 1) });
  }
  spawn("ball", { x: 1113, y: 130 });
  for (let n = 0; n < 5; n++) spawn("domino", { x: 1400 + n * 18, y: GROUND - 26 });
}

function Update() {
  if (hasFinished) return;
  const seconds = Math.floor(time.now - began);
  getObjectByName("status").text = `Right drives, Up and Down lean\nA starts again     ${seconds} s`;
}

function OnTrigger(_obj, other) {
  if (other.name !== "car" || hasFinished) return;
  hasFinished = true;
  getObjectByName("status").text = `Finished in ${(time.now - began).toFixed(1)} s!\nA starts again`;
  playMusic("hooray", { loop: false });
}

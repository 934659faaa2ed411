inherit: garden
objects:
  onward: { to: title }
  hint: { text: "These toys tumble and roll.\nTopple the tower!" }
  lower: { inherit: crate, body: dynamic, x: 112, y: 184 }
  middle: { inherit: letter, body: dynamic, x: 104, y: 152 }
  upper: { inherit: crate, body: dynamic, x: 112, y: 136 }
  cheese: { inherit: cheese, body: dynamic, x: 60, y: 60, rotation: 40 }
  boulder: { inherit: toy, body: dynamic, x: 6, y: 90, image: wrecker, shape: circle, mass: 3, angularDamping: 0.3 }
  pivot: { inherit: peg, x: 40, y: 180 }
  seesaw: { inherit: toy, body: dynamic, x: 4, y: 182, w: 80, h: 4, color: "#c88848" }
  axle: { inherit: peg, x: 186, y: 106 }
  paddle: { inherit: toy, body: dynamic, x: 162, y: 108, w: 56, h: 4, color: "#f06858" }
joints:
  - { a: pivot, b: seesaw, type: hinge }
  - { a: axle, b: paddle, type: hinge, motorSpeed: -120, motorTorque: 40000 }

name: drives over the seesaw, through the crates and under the gate to the flag
steps:
  - frames: 60
    expect: { that: [rear.onGround, front.onGround] }
  - hold: { ArrowRight: "true", ArrowUp: car.rotation > 25, ArrowDown: car.rotation < -25 }
    until: status.text.startsWith("Finished")
    frames: 1800
  - tap: Space
    until: car.x < 50

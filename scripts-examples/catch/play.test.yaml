name: a catch flashes the LED, and both the knob and the keys steer
steps:
  - { frames: 10, expect: { pins: { led: 0 } } }
  - until: score.text === "Caught 1"
    expect: { pins: { led: 1 } }
  - pins: { knob: 1 }
    frames: 40
    expect: { objects: { basket: { x: 192, y: 220 } }, pins: { led: false } }
  - hold: ArrowLeft
    frames: 30
    expect: { objects: { basket: { x: { min: 91, max: 93 } } } }

name: gets all four ducks into the pond, and starts again
define:
  # Every three seconds the glove lifts its toy, lowers it behind the duck, and pushes on and a little up.
  beat: time.frame % 180
  aimX: "beat < 90 ? duck.x - 24 : duck.x + 40"
  aimY: "beat < 60 ? duck.y - 50 : beat < 90 ? duck.y + 4 : duck.y - 2"
steps:
  - frames: 180
    expect: { objects: { p: { y: { min: 167, max: 169 } }, bigD: { y: { min: 135, max: 137 } } } }
  - pointer: [227, 13]
    tap: Pointer
    until: scene.name === "stacks"

  # The tower stands until the ball is pulled back and let go.
  - frames: 120
    expect: { objects: { duck: { x: { min: 139, max: 141 }, y: { min: 103, max: 105 } } } }
  - pointer: [84, 132]
    hold: Pointer
    frames: 5
    expect: { that: [glove.held === wrecker] }
  - pointer: [8, 70]
    hold: Pointer
    frames: 60
  - until: duck.x > 160
    frames: 180
  - until: duck.swims
  - tap: Enter
    until: scene.name === "ropes"

  # The bridge sags, and holds. From here on the pad plays: B makes a crate, and A sweeps the duck along with it.
  - frames: 90
    expect: { objects: { duck: { y: { min: 135, max: 170 } } } }
  - pointer: [50, 105]
    frames: 2
  - &make
    hold: KeyX
    frames: 1
  - &sweep
    hold:
      Space: "true"
      ArrowLeft: glove.x > aimX + 2
      ArrowRight: glove.x < aimX - 2
      ArrowUp: glove.y > aimY + 2
      ArrowDown: glove.y < aimY - 2
    until: duck.swims
  - tap: Enter
    until: scene.name === "hills"

  - frames: 180
    expect: { that: [duck.onGround, "!duck.swims"] }
  - pointer: [40, 90]
    frames: 2
  - *make
  - *sweep
  - tap: Enter
    until: scene.name === "shapes"

  # The bucket stands on the table's top, and that on its legs. The table is lifted by a leg, with the bucket on it.
  - frames: 120
    expect: { objects: { table: { y: { min: 171, max: 173 } }, bucket: { y: { min: 166, max: 168 } } } }
  - pointer: [50, 190]
    hold: Pointer
    frames: 2
    expect: { that: [glove.held === table] }
  - pointer: [30, 100]
    hold: Pointer
    frames: 60
    expect: { that: [bucket.y < 110] }
  - frames: 60
  - pointer: [90, 120]
    frames: 2
  - *make
  - *sweep
  - tap: Enter
    until: scene.name === "ending"

  - frames: 180
    expect: { count: { duck: 4 }, objects: { verdict: { text: All ducks are home! } } }
  - tap: Enter
    until: scene.name === "tumble"
  - frames: 120
    expect: { that: [paddle.rotation < -200, Math.abs(cheese.rotation - 40) > 5] }
  - tap: Enter
    until: scene.name === "title"
    expect: { that: [scene.data === 0] }

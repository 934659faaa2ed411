name: hill-climb
title: Hill Climb

assets:
  knock: { tone: { wave: triangle, frequency: 220, endFrequency: 100, duration: 0.06 } }
  hooray: { music: "tempo=170 steps=4 duty=0.25 C5 E G . E G C6 - - -" }

prefabs:
  loose: { body: dynamic, friction: 0.6, layer: 2, tag: loose }
  crate: { inherit: loose, w: 10, h: 10, mass: 0.08, friction: 0.3, color: "#d09048" }
  domino: { inherit: loose, w: 4, h: 26, mass: 0.08, color: "#f8f0e0" }
  ball:
    { inherit: loose, w: 14, h: 14, shape: circle, mass: 0.2, restitution: 0.6, angularDamping: 0.5, color: "#f060a0" }
  wheel:
    body: dynamic
    shape: circle
    w: 14
    h: 14
    friction: 1.1
    color: "#303040"
    layer: 3
    children:
      spoke: { localX: 2, localY: 6, w: 10, h: 2, color: "#d0d0e0", layer: 4 }

scenes:
  hills:
    gravity: 400
    background: "#88c8f0"
    bounds: [0, -400, 1600, 660]
    camera: { follow: car, smoothing: 0.15, offsetX: 40, offsetY: -30, bounds: [0, -400, 1600, 660] }
    objects:
      ground:
        x: 0
        y: 140
        w: 1600
        h: 120
        static: true
        color: "#48a048"
        shape:
          # One height every 40 px.
          heights:
            [
              60,
              60,
              60,
              60,
              60,
              60,
              60,
              66,
              80,
              92,
              96,
              90,
              74,
              62,
              60,
              60,
              60,
              60,
              60,
              60,
              60,
              60,
              60,
              60,
              68,
              84,
              102,
              114,
              116,
              106,
              88,
              70,
              60,
              60,
              60,
              60,
              60,
              60,
              60,
              60,
              60,
            ]
      car:
        x: 40
        y: 172
        w: 44
        h: 12
        body: dynamic
        shape: { polygon: [[0, 0], [34, 0], [44, 6], [44, 12], [0, 12]] }
        mass: 6
        friction: 0.3
        angularDamping: 0.6
        color: "#e04030"
        layer: 2
        script: car.js
        children:
          cab: { localX: 10, localY: -8, w: 16, h: 8, shape: box, color: "#ffd860", layer: 2 }
      rear: { inherit: wheel, x: 38, y: 184 }
      front: { inherit: wheel, x: 72, y: 184 }

      pivot: { x: 164, y: 192, static: true, color: "#705038", shape: { polygon: [[6, 0], [12, 8], [0, 8]] } }
      seesaw: { inherit: loose, x: 120, y: 190, w: 100, h: 3, mass: 2, rotation: -7, friction: 1, color: "#a07040" }
      gallows: { x: 1338, y: 128, w: 4, h: 4, static: true, color: "#705038" }
      gate: { inherit: loose, x: 1338, y: 130, w: 4, h: 62, angularDamping: 0.5, color: "#a07040" }

      flag: { x: 1500, y: 140, w: 3, h: 60, trigger: true, color: white, script: course.js }
      pennant: { x: 1503, y: 140, collision: false, color: "#e04030", shape: { polygon: [[0, 0], [20, 7], [0, 14]] } }
      status: { x: 6, y: 6, fixed: true, layer: 8, color: "#203050", text: "" }
    joints:
      - { a: pivot, b: seesaw, type: hinge }
      - { a: gallows, b: gate, type: hinge, at: [1340, 130] }

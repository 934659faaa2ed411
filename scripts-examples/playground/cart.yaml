name: duck-pond
title: Duck Pond

assets:
  backdrop: art/backdrop.png
  duck:
    file: art/duck.png
    frameWidth: 16
    animations:
      idle: { frames: 0-1, duration: [2, 0.15] }
      quack: { frames: 2, duration: 0.25, loop: false }
  glove: { file: art/glove.png, frameWidth: 16 }
  signs: { file: art/signs.png, frameWidth: 20, animations: { beckon: { frames: 1-2, fps: 4 } } }
  letters: { file: art/letters.png, frameWidth: 32 }
  balloon: { file: art/balloon.png, frameWidth: 16 }
  ripples: { file: art/ripples.png, frameWidth: 72, fps: 5 }
  ball: art/ball.png
  branch: art/branch.png
  bucket: art/bucket.png
  cheese: art/cheese.png
  crate: art/crate.png
  dumbbell: art/dumbbell.png
  link: art/link.png
  log: art/log.png
  marble: art/marble.png
  peg: art/peg.png
  post: art/post.png
  ramp: art/ramp.png
  reeds: art/reeds.png
  table: art/table.png
  wrecker: art/wrecker.png

  knock: { tone: { wave: triangle, frequency: 240, endFrequency: 110, duration: 0.06, volume: 0.7 } }
  boing: { tone: { wave: sine, frequency: 180, endFrequency: 420, duration: 0.12, volume: 0.6 } }
  clink: { tone: { wave: sine, frequency: 1760, duration: 0.15, decay: 0.15 } }
  quack: { tone: { duty: 0.15, frequency: 620, endFrequency: 380, duration: 0.16, vibrato: 1, vibratoRate: 40 } }
  splash: { tone: { wave: noise, frequency: 900, endFrequency: 200, duration: 0.35, decay: 0.35, volume: 0.3 } }
  pop: { tone: { wave: sine, frequency: 400, endFrequency: 1100, duration: 0.06 } }
  hooray: { music: "tempo=170 steps=4 duty=0.25 F5 A C6 . A5 C6 F - - -" }
  waddle: waddle.song

prefabs:
  toy: { body: rigid, friction: 0.6, layer: 3, sound: knock, script: scripts/toy.js }
  crate: { inherit: toy, image: crate }
  letter: { inherit: toy, image: letters, mass: 2, restitution: 0.25 }
  cheese: { inherit: toy, image: cheese, shape: { polygon: [[0, 20], [32, 0], [32, 20]] } }
  ball:
    inherit: toy
    image: ball
    shape: circle
    mass: 0.6
    restitution: 0.75
    friction: 0.01
    sound: boing
    script: [scripts/toy.js, scripts/roll.js]
  marble: { inherit: toy, image: marble, shape: circle, restitution: 1, friction: 0, sound: clink }
  balloon: { inherit: toy, image: balloon, shape: capsule, mass: 0.2, gravityScale: -0.4, sound: boing }
  duck: { inherit: toy, tag: duck, image: duck, animation: idle, shape: circle, friction: 0.1, script: scripts/duck.js }

  # A child with a shape is a part of its parent's body.
  part: { shape: box, visible: false }

  chain: { script: scripts/chain.js }
  link: { body: rigid, image: link, shape: circle, mass: 1, collisionMask: 0, layer: 2 }
  log: { body: rigid, image: log, shape: circle, friction: 0.3, layer: 3 }
  peg: { image: peg, static: true, collision: false, layer: 3 }

  scenery: { collision: false }
  sign: { tag: sign, y: 3, image: signs, trigger: true, collisionLayer: 2, collisionMask: 2, layer: 6 }
  caption: { x: 90, textAlign: center, color: "#fff0c8", layer: 6 }

start: title
scenes:
  title: rooms/title.yaml
  stacks: rooms/stacks.yaml
  ropes: rooms/ropes.yaml
  hills: rooms/hills.yaml
  shapes: rooms/shapes.yaml
  ending: rooms/ending.yaml
  tumble: rooms/tumble.yaml
  garden: rooms/garden.yaml

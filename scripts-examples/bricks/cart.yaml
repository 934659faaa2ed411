name: bricks
title: Bricks

assets:
  logo: art/logo.png
  backdrop: art/backdrop.png
  bricks: { file: art/bricks.png, frameWidth: 16, animations: { fuse: { frames: 9-10, fps: 4 } } }
  capsules: { file: art/capsules.png, frameWidth: 16 }
  paddle: { file: art/paddle.png, frameWidth: 36 } # at rest, struck, and both again with guns
  widePaddle: { file: art/paddle-wide.png, frameWidth: 56 }
  ball: art/ball.png
  bolt: art/bolt.png
  theme: sound/theme.song
  bounce: { tone: { wave: triangle, frequency: 220, endFrequency: 330, duration: 0.08, volume: 0.6 } }
  knock: { tone: { wave: triangle, frequency: 150, duration: 0.04 } }
  chime: { tone: { frequency: 440, duty: 0.25, duration: 0.14, decay: 0.14, volume: 0.3 } }
  boom: { tone: { wave: noise, frequency: 300, endFrequency: 40, duration: 0.4, decay: 0.4 } }
  laser: { tone: { wave: saw, frequency: 1500, endFrequency: 500, duration: 0.08, volume: 0.15 } }
  drop: { tone: { frequency: 400, endFrequency: 60, duration: 0.6, vibrato: 1, volume: 0.3 } }
  power: { music: "tempo=240 steps=4 D5 F# A D6" }
  cleared: { music: "tempo=160 steps=4 D5 A F# D6 - A5 D6 - - -" }
  won: { music: "tempo=140 steps=4 D5 . D F# A - F# A B - G B D6 - - - C#6 - E - D - - - - -" }
  lost: { music: "tempo=100 steps=2 B4 F# D C# B3 - -" }

prefabs:
  caption: { x: 120, textAlign: center, color: "#b4acd8", fixed: true, layer: 2 }
  prompt: { inherit: caption, y: 200, text: Press A or Space, color: "#ffdc5c", wait: 0, script: scripts/prompt.js }
  key: { x: 78, image: capsules, collision: false, children: { meaning: { localX: 24, localY: 1, color: "#b4acd8" } } }
  # A ball's mask leaves out its own layer, so balls pass through each other.
  ball:
    image: ball
    tag: ball
    restitution: 1
    collisionLayer: 2
    collisionMask: 1
    hurry: 1 # times the level's pace
    script: scripts/ball.js
  bolt: { image: bolt, trigger: true, vy: -300, script: scripts/bolt.js }
  capsule: { image: capsules, trigger: true, vy: 65, script: scripts/capsule.js }

scenes:
  title:
    music: theme
    map: { layers: [{ image: backdrop }] }
    objects:
      logo: { x: 20, y: 48, image: logo, collision: false }
      wide: { inherit: key, y: 116, frame: 0, children: { meaning: { text: Wide paddle } } }
      split: { inherit: key, y: 132, frame: 1, children: { meaning: { text: More balls } } }
      laser: { inherit: key, y: 148, frame: 2, children: { meaning: { text: "Laser: hold A" } } }
      life: { inherit: key, y: 164, frame: 3, children: { meaning: { text: Extra life } } }
      prompt: { inherit: prompt, next: level1 }

  level1: levels/1.yaml
  level2: levels/2.yaml
  level3: levels/3.yaml
  level4: levels/4.yaml

  ending:
    music: false
    map: { layers: [{ image: backdrop }] }
    objects:
      verdict: { inherit: caption, y: 80, textScale: 3, color: "#fff6ec", script: scripts/ending.js }
      total: { inherit: caption, y: 126, textScale: 2 }
      prompt: { inherit: prompt, next: title, wait: 1 }

  # What the levels inherit.
  arena:
    gravity: 0
    background: "#14102a"
    bounds: [8, 24, 224, 260] # the floor is out of sight
    map:
      tileSize: [16, 8]
      legend:
        r: { solid: true, image: bricks, frame: 0, tag: brick, dust: "#f0465a" }
        o: { solid: true, image: bricks, frame: 1, tag: brick, dust: "#ff9440" }
        y: { solid: true, image: bricks, frame: 2, tag: brick, dust: "#ffdc5c" }
        g: { solid: true, image: bricks, frame: 3, tag: brick, dust: "#5cd870" }
        b: { solid: true, image: bricks, frame: 4, tag: brick, dust: "#3c8cf0" }
        v: { solid: true, image: bricks, frame: 5, tag: brick, dust: "#a058e0" }
        S: { solid: true, image: bricks, frame: 6, tag: brick, dust: "#b4acd8", becomes: s }
        s: { solid: true, image: bricks, frame: 7, tag: brick, dust: "#b4acd8" }
        X: { solid: true, image: bricks, animation: fuse, tag: brick, dust: "#ffdc5c", explodes: true }
        "=": { solid: true, image: bricks, frame: 8 }
    objects:
      game: { script: scripts/game.js }
      wall: { script: scripts/wall.js }
      paddle: { x: 102, y: 222, h: 8, image: paddle, imageOffset: [0, -4], trigger: true, script: scripts/paddle.js }
      points: { inherit: caption, x: 4, y: 3, textAlign: left, color: "#fff6ec" }
      heading: { inherit: caption, y: 3 }
      hearts: { inherit: caption, x: 236, y: 3, textAlign: right, color: "#f0465a" }
      hint: { inherit: caption, y: 170, text: A or Space launches the ball }

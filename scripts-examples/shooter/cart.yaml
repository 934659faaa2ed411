name: shooter
title: Swarm

assets:
  logo: art/logo.png
  sky: art/sky.png
  ship: { file: art/ship.png, frameWidth: 16, fps: 15 }
  shield: { file: art/shield.png, frameWidth: 26 }
  shot: art/shot.png
  sting: { file: art/sting.png, frameWidth: 6 }
  blast: { file: art/blast.png, frameWidth: 24 }
  gifts: { file: art/gifts.png, frameWidth: 14 }
  bugs: { file: art/bugs.png, frameWidth: 16, fps: 4, animations: { moth: 0-1, wasp: 2-3, beetle: 4-5, hurt: 6-7 } }
  queen:
    file: art/queen.png
    frameWidth: 64
    animations: { fly: { frames: 0-1, fps: 5 }, hurt: { frames: 2, duration: 0.05, loop: false } }
  theme: sound/theme.song
  queenTheme: sound/queen.song
  fire: { tone: { duty: 0.125, frequency: 1300, endFrequency: 500, duration: 0.07, volume: 0.12 } }
  clink: { tone: { wave: triangle, frequency: 900, endFrequency: 600, duration: 0.05, volume: 0.3 } }
  pop: { tone: { wave: noise, frequency: 700, endFrequency: 150, duration: 0.16, decay: 0.16, volume: 0.35 } }
  boom: { tone: { wave: noise, frequency: 250, endFrequency: 30, duration: 0.8, decay: 0.8 } }
  dive: { tone: { wave: sine, frequency: 1100, endFrequency: 300, duration: 0.7, vibrato: 0.7, volume: 0.14 } }
  power: { music: "tempo=240 steps=4 E5 G# B E6" }
  won: { music: "tempo=150 steps=4 E5 . E G# B - G# B C6 - D - E - - - - -" }
  lost: { music: "tempo=100 steps=2 E5 B4 G F# E - -" }

prefabs:
  caption: { x: 120, textAlign: center, color: "#b4acd8", fixed: true, layer: 5 }
  prompt: { inherit: caption, y: 196, text: Press A or Space, color: "#ffdc5c", wait: 0, script: scripts/prompt.js }
  key: { x: 82, image: bugs, collision: false, children: { worth: { localX: 26, localY: 2, color: "#b4acd8" } } }

  # Collision layers: 1 is the ship and its shots, 2 the bugs, and 4 what falls.
  shot: { image: shot, trigger: true, collisionMask: 2, vy: -320, script: scripts/shot.js }
  bug: { image: bugs, tag: bug, trigger: true, collisionLayer: 2, collisionMask: 1, layer: 2, health: 1 }
  moth: { inherit: bug, animation: moth, worth: 20, dust: "#54dcec" }
  wasp: { inherit: bug, animation: wasp, worth: 40, dust: "#ffdc5c" }
  beetle: { inherit: bug, animation: beetle, worth: 60, dust: "#f0465a", health: 2 }
  queen:
    inherit: bug
    x: 88
    y: -50
    image: queen
    animation: fly
    worth: 2000
    dust: "#a058e0"
    script: scripts/queen.js
  falling: { trigger: true, collisionLayer: 4, collisionMask: 1, layer: 3 }
  sting: { inherit: falling, image: sting, animation: default, tag: sting }
  gift: { inherit: falling, image: gifts, tag: gift }

scenes:
  title:
    inherit: space
    music: theme
    objects:
      logo: { x: 15, y: 34, image: logo, collision: false, layer: 1 }
      best: { inherit: caption, y: 94, color: "#fff6ec", script: scripts/best.js }
      moth: { inherit: key, y: 116, animation: moth, children: { worth: { text: 20 points } } }
      wasp: { inherit: key, y: 132, animation: wasp, children: { worth: { text: 40 points } } }
      beetle: { inherit: key, y: 148, animation: beetle, children: { worth: { text: 60 points } } }
      help: { inherit: caption, y: 174, text: "◀ ▶ move    A fire" }
      prompt: { inherit: prompt, next: battle }

  battle:
    inherit: space
    music: theme
    objects:
      game: { script: scripts/game.js }
      swarm: { x: 0, y: 0, visible: false, collision: false, script: scripts/swarm.js }
      ship:
        x: 116
        y: 212
        w: 8 # narrower than it looks, so that a near miss is a miss
        h: 10
        image: ship
        imageOffset: [-4, -3]
        animation: default
        trigger: true
        collisionMask: 6
        layer: 2
        script: scripts/ship.js
        children:
          shield: { localX: -9, localY: -8, image: shield, animation: default, layer: 2, visible: false }
      points: { inherit: caption, x: 4, y: 3, textAlign: left, color: "#fff6ec" }
      best: { inherit: caption, y: 3, script: scripts/best.js }
      hearts: { inherit: caption, x: 236, y: 3, textAlign: right, color: "#f0465a" }
      banner: { inherit: caption, y: 140, textScale: 2, color: "#ffdc5c" }

  ending:
    inherit: space
    music: false
    objects:
      verdict: { inherit: caption, y: 64, textScale: 3, color: "#fff6ec", script: scripts/ending.js }
      total: { inherit: caption, y: 112, textScale: 2 }
      record: { inherit: caption, y: 142, color: "#54dcec" }
      prompt: { inherit: prompt, next: title, wait: 2 }

  # What every scene inherits.
  space:
    background: "#0c0a1c"
    map: { layers: [{ image: sky }] }
    objects:
      stars: { script: scripts/stars.js }

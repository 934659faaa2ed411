name: snake
title: Snake

assets:
  logo: art/logo.png
  grass: art/grass.png
  garden: { file: art/garden.png, frameWidth: 16 }
  body: { file: art/body.png, frameWidth: 16 }
  head:
    file: art/head.png
    frameWidth: 32
    animations: { flick: { frames: 0-2, duration: [0.9, 0.06, 0.2] }, dazed: 3 }
  apple: { file: art/apple.png, frameWidth: 16, fps: 3 }
  mouse: { file: art/mouse.png, frameWidth: 16, fps: 8 }
  burrow: { file: art/burrow.png, frameWidth: 16, fps: 4 }
  theme: sound/theme.song
  munch: { tone: { duty: 0.25, frequency: 330, endFrequency: 660, duration: 0.09, volume: 0.3 } }
  squeak:
    tone: { wave: sine, frequency: 1800, endFrequency: 2600, duration: 0.15, vibrato: 2, vibratoRate: 30, volume: 0.25 }
  bump: { tone: { wave: noise, frequency: 200, endFrequency: 40, duration: 0.35, decay: 0.35 } }
  caught: { music: "tempo=240 steps=4 G5 B D6 G" }
  opened: { music: "tempo=180 steps=4 D5 G B - A D6 - -" }
  won: { music: "tempo=140 steps=4 G4 B D5 G - D G - A - F# A B - - - - -" }
  lost: { music: "tempo=100 steps=2 D5 Bb4 A F# G - -" }

prefabs:
  caption: { x: 120, textAlign: center, color: "#fff6ec", fixed: true, layer: 5 }
  sign: { x: 38, w: 164, color: "#14302ce0", collision: false }
  prompt: { inherit: caption, y: 182, text: Press A or Space, color: "#ffdc5c", script: scripts/prompt.js }
  # Everything moves from cell to cell, so nothing needs physics.
  piece: { collision: false, animation: default, layer: 1 }
  mouse: { inherit: piece, image: mouse, script: scripts/mouse.js }

scenes:
  title:
    inherit: lawn
    music: theme
    objects:
      logo: { x: 18, y: 26, image: logo, collision: false }
      sign: { inherit: sign, y: 124, h: 76 }
      help:
        inherit: caption
        y: 132
        text: "Eat the apples, catch the mice,\nthen dive down the burrow.\n\n← ↑ ↓ → turn"
      prompt: { inherit: prompt, next: garden1 }
      head: { inherit: piece, x: 120, y: 96, image: head, animation: flick }
      apple: { inherit: piece, x: 160, y: 96, image: apple }

  garden1: gardens/1.yaml
  garden2: gardens/2.yaml
  garden3: gardens/3.yaml

  ending:
    inherit: lawn
    music: false
    objects:
      sign: { inherit: sign, y: 124, h: 76 }
      banner: { inherit: sign, y: 40, h: 46 }
      verdict: { inherit: caption, y: 52, textScale: 3, script: scripts/ending.js }
      total: { inherit: caption, y: 144, textScale: 2 }
      prompt: { inherit: prompt, next: title }
      head: { inherit: piece, x: 120, y: 96, image: head, animation: flick }

  # What every scene inherits.
  lawn:
    map:
      legend:
        "#": { solid: true, image: garden, frame: 0 }
        "%": { solid: true, image: garden, frame: 1 }
        o: { solid: true, image: garden, frame: 2 }
        O: { solid: true, image: garden, frame: 3 }
        "*": { image: garden, frame: 4 }
        ─: { solid: true, image: body, frame: 0 }
        │: { solid: true, image: body, frame: 1 }
        ┌: { solid: true, image: body, frame: 2 }
        ┐: { solid: true, image: body, frame: 3 }
        ┘: { solid: true, image: body, frame: 4 }
        └: { solid: true, image: body, frame: 5 }
        ╶: { solid: true, image: body, frame: 6 }
        ╷: { solid: true, image: body, frame: 7 }
        ╴: { solid: true, image: body, frame: 8 }
        ╵: { solid: true, image: body, frame: 9 }
      layers:
        - { image: grass, repeatX: true, repeatY: true }
        - rows: |
            ##%####%###%###
            #.............#
            %.............#
            #.............%
            #.............#
            #.............#
            #┌──────.....*#
            %│............#
            #│............%
            #│............#
            #│............#
            #│............#
            %│............#
            #└───╴..*...o.%
            ###%####%###%##

  # What the gardens inherit.
  garden:
    inherit: lawn
    objects:
      game: { script: scripts/game.js }
      apple: { inherit: piece, x: 160, y: 112, image: apple }
      burrow: { inherit: piece, x: 112, y: 16, image: burrow, active: false }
      snake:
        inherit: piece
        x: 64
        y: 112
        w: 16
        h: 16
        image: head
        imageOffset: [-8, 0]
        animation: flick
        layer: 2
        script: scripts/snake.js
      bar: { inherit: sign, x: 0, y: 0, w: 240, h: 13, fixed: true }
      points: { inherit: caption, x: 4, y: 2, textAlign: left }
      goal: { inherit: caption, y: 2, color: "#ffdc5c" }
      hearts: { inherit: caption, x: 236, y: 2, textAlign: right, color: "#f0465a" }

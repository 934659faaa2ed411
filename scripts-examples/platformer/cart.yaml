name: foxfire
title: Foxfire

assets:
  hero:
    file: art/hero.png
    frameWidth: 24
    animations:
      idle: { frames: [0, 1, 0, 1, 0, 2], fps: 3 }
      run: { frames: 3-8, fps: 14 }
      jump: 9
      fall: 10
      climb: { frames: 11-12, fps: 8 }
      hurt: 13
  king:
    file: art/king.png
    frameWidth: 56
    animations:
      idle: { frames: 0-1, fps: 4 }
      crouch: 2
      leap: 3
      dazed: { frames: 4-5, fps: 6 }
      hurt: 6
  beetle: { file: art/beetle.png, frameWidth: 16, fps: 6 }
  burr: { file: art/burr.png, frameWidth: 16, fps: 6 }
  bat: { file: art/bat.png, frameWidth: 24 }
  blob: { file: art/blob.png, frameWidth: 16 }
  gem: { file: art/gem.png, frameWidth: 16, fps: 7 }
  wisp: { file: art/wisp.png, frameWidth: 16 }
  heart: { file: art/heart.png, frameWidth: 9 }
  crumble: { file: art/crumble.png, frameWidth: 16 }
  lantern: { file: art/lantern.png, frameWidth: 16, animations: { lit: 1-4 } }
  spring: { file: art/spring.png, frameWidth: 16, animations: { bounce: { frames: [1, 2, 0], loop: false } } }
  door: art/door.png
  lift: art/lift.png
  logo: art/logo.png

  jump: { tone: { frequency: 260, endFrequency: 620, duration: 0.12, duty: 0.25, volume: 0.2 } }
  boing: { tone: { wave: triangle, frequency: 150, endFrequency: 900, duration: 0.3, vibrato: 2, vibratoRate: 25 } }
  stomp: { tone: { frequency: 520, endFrequency: 90, duration: 0.12, volume: 0.3 } }
  ouch: { tone: { wave: saw, frequency: 420, endFrequency: 70, duration: 0.35, volume: 0.35 } }
  thud: { tone: { wave: noise, frequency: 120, endFrequency: 40, duration: 0.3, decay: 0.3 } }
  ding: { music: "tempo=240 steps=4 duty=0.25 volume=0.18 decay=0.2 A5 E6 - -" }
  chime: { music: "tempo=200 steps=4 wave=triangle volume=0.5 D5 F# A D6 - F# - -" }
  meadowTune: music/meadow.song
  caveTune: music/cave.song
  castleTune: music/castle.song
  kingTune: music/king.song

# In the maps, an object's class names its prefab.
prefabs:
  hero: { image: hero, imageOffset: [-7, -8], layer: 3, snapToFloor: 4, script: scripts/hero.js }

  gem: { tag: gem, image: gem, imageOffset: [-2, -2], animation: default, trigger: true }
  heart: { tag: heart, image: heart, trigger: true }
  lantern: { tag: lantern, image: lantern, imageOffset: [0, 64], trigger: true } # too tall to jump over
  spring: { tag: spring, image: spring, imageOffset: [-1, -6], trigger: true }
  door: { tag: door, image: door, imageOffset: [-10, -8], trigger: true }
  wisp: { tag: door, to: won, image: wisp, animation: default, trigger: true, dy: -6, script: scripts/patrol.js }
  lift: { image: lift, static: true, oneWay: true, script: scripts/patrol.js }
  crumble: { image: crumble, static: true, oneWay: true, script: scripts/crumble.js }

  enemy: { tag: enemy, animation: default, layer: 2, passThrough: [hero, enemy] }
  beetle:
    { inherit: enemy, image: beetle, imageOffset: [-1, -5], speed: -28, snapToFloor: 4, script: scripts/walker.js }
  burr: { inherit: beetle, image: burr, imageOffset: [-2, -5], speed: -20, spiky: true }
  bat: { inherit: enemy, image: bat, imageOffset: [-6, -3], trigger: true, script: scripts/patrol.js }
  blob: { inherit: enemy, image: blob, w: 10, h: 8, imageOffset: [-3, -8], script: scripts/blob.js }
  king: { inherit: enemy, image: king, imageOffset: [-10, -26], animation: idle, spiky: true, script: scripts/king.js }

  caption: { x: 120, textAlign: center, color: "#fff4e0", fixed: true }
  prompt: { inherit: caption, y: 218, layer: 5, script: scripts/prompt.js }

scenes:
  title:
    map: maps/title.tmx
    music: meadowTune
    objects:
      logo: { x: 20, y: 26, image: logo, collision: false, dy: 5, script: scripts/patrol.js }
      story:
        { inherit: caption, y: 100, color: "#201830", text: "The Slime King has swallowed\nthe light of the forest!" }
      fox: { x: 108, y: 184, image: hero, animation: idle, collision: false }
      prompt: { inherit: prompt, text: Press A or Space }

  meadow:
    map: maps/meadow.tmx
    music: meadowTune
    gravity: 900
    bounds: map
    camera: { follow: hero, deadZone: [16, 48], smoothing: 0.12 }
    objects:
      hero: { tag: hero }
      hud: { fixed: true, layer: 31, script: scripts/hud.js }
  cave: { inherit: meadow, map: maps/cave.tmx, music: caveTune }
  ramparts: { inherit: meadow, map: maps/ramparts.tmx, music: castleTune }
  throne: { inherit: meadow, map: maps/throne.tmx, music: kingTune }

  won:
    map: maps/title.tmx
    music: meadowTune
    objects:
      heading: { inherit: caption, y: 60, textScale: 2, color: "#201830", text: The light is home! }
      tally: { inherit: caption, y: 100, color: "#201830", script: scripts/tally.js }
      fox: { x: 96, y: 184, image: hero, animation: idle, collision: false }
      wisp: { inherit: wisp, x: 124, y: 176 }
      prompt: { inherit: prompt, text: Press A to play again }

  lost:
    background: "#201830"
    music: false
    objects:
      heading: { inherit: caption, y: 70, textScale: 3, color: "#e84058", text: Game over }
      fox: { x: 108, y: 130, image: hero, animation: hurt, collision: false }
      prompt: { inherit: prompt, y: 180, text: Press A to try again }

# Catch the stars with a knob, or with the arrow keys. docs/pins.md has the wiring.
name: catch
title: Catch
pins: [knob, led]
scenes:
  sky:
    background: "#101830"
    gravity: 0
    objects:
      basket: { x: 96, y: 220, w: 48, h: 8, color: gold, script: basket.js }
      star: { x: 114, y: 0, w: 12, h: 12, shape: circle, color: white, script: star.js }
      score: { x: 8, y: 8, text: "Caught 0" }

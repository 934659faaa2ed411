inherit: garden
objects:
  onward: { to: tumble }
  hint: { text: "Stay and play, or see one more room." }
  verdict: { inherit: caption, x: 120, y: 44, textScale: 2, color: "#3a2848", script: scripts/ending.js }
  stake: { inherit: peg, x: 80, y: 194 }
  red: { inherit: balloon, x: 50, y: 130 }
  blue: { inherit: balloon, x: 78, y: 110, frame: 1 }
  green: { inherit: balloon, x: 104, y: 136, frame: 2 }
joints:
  - { a: stake, b: red, maxDistance: 62, color: white }
  - { a: stake, b: blue, maxDistance: 80, color: white }
  - { a: stake, b: green, maxDistance: 58, color: white }

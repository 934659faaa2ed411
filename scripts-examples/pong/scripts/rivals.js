// In the order of their portraits. `sight` is how near the ball must come before they move, and `pace` a serve's speed.
export const RIVALS = [
  { name: "Snail", taunt: "No... need...\nto... rush.", speed: 26, sight: 70, pace: 64, smashes: 0 },
  { name: "Cat", taunt: "That ball\nis mine.", speed: 44, sight: 80, pace: 76, smashes: 0.15 },
  { name: "Robot", taunt: "YOUR ODDS:\n0.03%", speed: 58, sight: 95, pace: 88, smashes: 0.4 },
];

/** `scene.data` is the number of rivals beaten so far. */
export const currentRival = () => RIVALS[scene.data];

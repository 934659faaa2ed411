let caught = 0;
let glow = 0;

function Update(obj, dt) {
  const basket = getObjectByName("basket");
  obj.y += (90 + 8 * caught) * dt;
  if (obj.y + obj.h >= basket.y) {
    const isCaught = obj.x + obj.w > basket.x && obj.x < basket.x + basket.w;
    caught = isCaught ? caught + 1 : 0;
    if (isCaught) glow = 1;
    playTone({ frequency: isCaught ? 880 : 160, duration: 0.1 });
    getObjectByName("score").text = `Caught ${caught}`;
    setPosition(obj, Math.random() * (screen.width - obj.w), 0);
  }
  // The LED flashes at each catch, then fades.
  writePin("led", glow);
  glow = Math.max(0, glow - 3 * dt);
}

// A cart that uses more of every table in each frame.
import { oneScene } from "../support/carts.js";

const BUSY = `
  let n = 0, last;
  function Update() {
    const shape = { polygon: [[0, 0], [6 + n % 5, 0], [6, 6 + n / 50]] };
    const box = spawn({ x: 8 + n * 7 % 200, y: 100, w: 6, h: 6, body: "rigid", name: "box " + n, ...(n % 4 ? {} : { shape }) });
    if (n % 9 == 1) addJoint(box, last);
    if (n % 5 == 0) spawn({ widget: "label", text: "label " + n, y: n });
    if (n % 7 == 3) destroyObject(last);
    if (n % 20 == 0) emitParticles({ x: n, y: 50, rate: 30 });
    tween(box, { color: "red" }, 1);
    setTile(n % 60, n / 60 | 0, "#");
    Log(last?.y, last?.name, countObjects());
    last = box;
    n++;
  }
  function Draw() {
    for (let i = 0; i < n; i++) i % 3 ? draw.fillRect(i, 20, 1, i, "blue") : draw.text("n " + i, i, i);
  }`;

export const busy = (limits = {}) =>
  oneScene(
    {
      bounds: "screen",
      map: { tileSize: 4, legend: { "#": { color: "green" } }, rows: `#${".".repeat(59)}\n`.repeat(10) },
      objects: { it: { script: "it.js" } },
    },
    { "it.js": BUSY },
    { limits },
  );

// The kernel remembers what names mean, and the API what it last parsed. Neither may show.
import { oneScene, oneScript, play } from "../support/carts.js";

test("many colours, alike but for one letter or too long to remember, each stay themselves", async () => {
  const script = `const hex = (i) => "#" + (i * 8).toString(16).padStart(2, "0");
function Draw() {
  for (let i = 0; i < 32; i++) {
    draw.fillRect(i, 0, 1, 1, hex(i) + "0000");
    draw.fillRect(i, 1, 1, 1, hex(i) + "0000ff");
    draw.fillRect(i, 2, 1, 1, "rgb(" + i * 8 + ",0,0)");
    draw.fillRect(i, 3, 1, 1, "rgb(" + i * 8 + ", 0, 0, 1)");
    draw.fillRect(i + 0.5, 4, 1, 1, (i * 8) << 16);
  }
}`;
  const run = await play(oneScript(script, { x: 100, y: 100, static: true }));
  const { game } = run.step(3);
  const rows = [0, 1, 2, 3, 4].map((y) => [...game.render(y, 1).slice(0, 32)]);
  expect(rows[0]).toEqual(Array.from({ length: 32 }, (_, i) => i << 11));
  for (const row of rows) expect(row).toEqual(rows[0]);
});

test("one word may be a colour, a tag, a field and a property", async () => {
  const script = `function Update(obj) {
  obj.color = "red";
  obj.tag = "mass";
  Log(countObjects("red"), countObjects("mass"), obj.red, obj.mass > 0, obj.color);
}`;
  expect((await play(oneScript(script))).step(2).logs).toEqual(Array(2).fill("0 1 undefined true red"));
});

test("objects of one prefab share no field", async () => {
  const script = `function Start() {
  for (const prefab of ["flat", "listed", "nested"]) {
    const first = spawn(prefab);
    first.count++;
    first.bag?.push(1);
    if (first.home) first.home.x++;
    const { count, bag, home } = spawn(prefab);
    Log(count, bag?.length, home?.x);
  }
}`;
  const prefabs = { flat: { count: 1 }, listed: { count: 2, bag: [] }, nested: { count: 3, home: { x: 4 } } };
  const run = await play(oneScene({ objects: { it: { script: "it.js" } } }, { "it.js": script }, { prefabs }));
  expect(run.step().logs).toEqual(["1 undefined undefined", "2 0 undefined", "3 undefined 4"]);
});

import fc from "fast-check";
import { failureOf, oneScene, oneScript, play } from "../support/carts.js";

const logsOf = async (script, frames = 1, ...rest) => (await play(oneScript(script, ...rest))).step(frames).logs;

test("a script reads back what it wrote, for both signs", async () => {
  const hundredths = fc.sample(fc.integer({ min: -2_999_999, max: 2_999_999 }), { seed: 1, numRuns: 200 });
  const script = `function Start(o) {
    for (const n of ${JSON.stringify(hundredths)}) {
      o.x = n / 100; o.vx = Math.trunc(n / 100); o.gravity = n / 100 - (n % 50) / 100;
      if (o.x !== n / 100 || o.vx !== Math.trunc(n / 100) || Math.abs(o.gravity - (n - n % 50) / 100) > 1e-9) Log(n);
    }
    o.vx = o.gravity = 0; Log("done");
  }`;
  expect(await logsOf(script)).toEqual(["done"]);
});

test("an object may spin for ever", async () => {
  expect(
    await logsOf("function Start(o) { o.rotation = 450; Log(o.rotation); o.rotation = 3600090; Log(o.rotation) }"),
  ).toEqual(["450", "90"]);
});

test("defaults follow from how an object is made", async () => {
  const files = oneScene({
    gravity: 250,
    objects: {
      plain: { x: 0 },
      zone: { x: 99, trigger: true },
      ghost: { x: 0, collision: false },
      rules: {},
      label: { text: "hi" },
      boat: { x: 200, children: { flag: { w: 4 } } },
    },
  });
  const run = (await play(files)).step(1);
  const traits = (name) => ["gravity", "collision"].map((key) => run.object(name)[key]);
  expect(["plain", "zone", "ghost", "rules", "label", "flag"].map(traits)).toEqual([
    [250, true],
    [0, true],
    [0, false],
    [0, false],
    [0, false],
    [0, false],
  ]);
  expect(run.object("plain")).toMatchObject({ w: 32, h: 32, color: "#ffffff", active: true });
});

test.each([
  ["gets its text in Start", { x: 4, y: 4 }, "o.text = 'Score'", 4],
  ["has a size, and gets text", { x: 4, y: 4, w: 8 }, "o.text = 'Crate'", 207],
  ["gets gravity, and then text", { x: 4, y: 4 }, "o.gravity = 800; o.text = 'Ouch'", 410],
])("an object that %s falls only if it was meant to", async (_how, object, start, y) => {
  const run = (await play(oneScript(`function Start(o) { ${start} }`, object))).step(60);
  expect(Math.floor(run.object("it").y)).toBe(y);
});

test("a field whose name only resembles a property's does not count, however often it is given", async () => {
  const script = `function Start() {
    for (let i = 0; i < 2; i++)
      for (const given of [{ xp: 1, gravityWell: 2 }, { aVeryLongFieldName: 1, y: 0 }, { grav: 1, x: 0, gravity: 3 }]) Log(spawn(given).gravity);
  }`;
  expect(await logsOf(script)).toEqual(["0", "400", "3", "0", "400", "3"]);
});

test("spawn's properties count as how it was made", async () => {
  const script = `function Start() {
    for (const o of [spawn({ x: 0 }), spawn({ x: 0, trigger: true }), spawn("coin", { gravity: 5, worth: 2 }), spawn("coin"), spawn({})]) Log(o.gravity, o.collision, o.worth, o.name);
  }`;
  const prefabs = { coin: { w: 8, trigger: true, worth: 1 } };
  expect(await logsOf(script, 1, {}, { prefabs })).toEqual([
    "400 true undefined ",
    "0 true undefined ",
    "5 true 2 coin",
    "0 true 1 coin",
    "0 false undefined ",
  ]);
});

test("each spawn has its own copy of a prefab's fields", async () => {
  const script =
    "function Start() { spawn('bag').items.push(2); Log(spawn('bag').items, Object.keys(spawn('bag')), 'items' in spawn({})) }";
  expect(await logsOf(script, 1, {}, { prefabs: { bag: { items: [1] } } })).toEqual(['[1] ["items"] false']);
});

test("hooks run in the frame's order, and a spawn starts before it moves", async () => {
  const files = oneScript(
    `function Start() { Log("start"); Timer(1 / 60, () => Log("timer")) }
     function Update(o) { Log("update"); if (time.frame === 1) spawn("shot"); else destroyObject(o) }
     function LateUpdate() { Log("late") }
     function OnDestroy() { Log("destroy") }`,
    {},
    { prefabs: { shot: { x: 0, script: "shot.js" } } },
  );
  const run = (await play({ ...files, "shot.js": "function Start(o) { o.gravity = 0; Log('shot') }" })).step(3);
  expect(run.logs).toEqual(["start", "update", "shot", "late", "timer", "update", "destroy"]);
  expect(run.object("shot")).toMatchObject({ y: 0, vy: 0 });
});

test("a destroyed object leaves every query at once, keeps its values, and never reaches its slot's next owner", async () => {
  const script = `let old, heir;
    function Update() {
      if (time.frame === 1) {
        old = spawn({ x: 5, gravity: 0, name: "n" + 1, tag: "t" });
        destroyObject(old); destroyObject(old);
        Log(old.destroyed, getObjectByName("n1"), countObjects("t"), getObjectsByTag("t").length);
      }
      if (time.frame === 2) heir = spawn({ x: 9, gravity: 0, name: "n" + 2 });
      if (time.frame === 3) { old.x = 70; old.tag = "u"; destroyObject(old); Log(old.name, heir.x, heir.tag, heir.destroyed) }
    }`;
  expect(await logsOf(script, 3)).toEqual(["true null 0 0", "n1 9  false"]);
});

test("an inactive object and its children have no hooks, and start when woken", async () => {
  const files = oneScene(
    {
      objects: {
        it: { script: "it.js" },
        sleeper: { active: false, script: "s.js", children: { child: { script: "s.js" } } },
      },
    },
    {
      "it.js": "function Update() { getObjectByName('sleeper').active = time.frame === 3 || time.frame === 4 }",
      "s.js":
        "function Start(o) { Log('start', o.name, time.frame) } function LateUpdate(o) { Log(o.name, time.frame) }",
    },
  );
  expect((await play(files)).step(6).logs).toEqual([
    "start sleeper 3",
    "start child 3",
    "sleeper 3",
    "child 3",
    "sleeper 4",
    "child 4",
  ]);
});

test("messages, calls by name and onDestroyed", async () => {
  const files = oneScene(
    { objects: { it: { script: "it.js" }, door: { script: "door.js", tag: "door" }, gem: { tag: "gem" } } },
    {
      "it.js": `function Start() {
        onDestroyed("gem", (gem) => Log("lost", gem.name));
        sendMessage("door", "open", { by: 1 }); Log(CallFunction("door", "Add", 2, 3)); destroyObject(getObjectByName("gem"));
      }`,
      "door.js":
        "function OnMessage(o, message, data) { Log(o.name, message, data) } function Add(o, a, b) { return o.name + (a + b) }",
    },
  );
  expect((await play(files)).step(1).logs).toEqual(['door open {"by":1}', "door5", "lost gem"]);
});

test("made-up text is swept, and too much of it is a named limit", async () => {
  const churn =
    "function Update(o) { o.tag = 'frame ' + time.frame; o.type ||= 'kept ' + 1; if (time.frame === 2000) Log(o.tag, o.type) }";
  expect(await logsOf(churn, 2000)).toEqual(["frame 2000 kept 1"]);
  const long = oneScript("function Start(o) { o.name = 'x'.repeat(9000) }", {}, { limits: { text: 2048 } });
  expect(await failureOf(long)).toContain("Raise limits.text");
});

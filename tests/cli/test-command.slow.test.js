import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cartwheel, folderWith, oneScript } from "../support/carts.js";

const SCRIPT = `var steps = 0;
function Start(o) { o.mood = "calm"; Log("hello", load("best", 0)) }
function Update(o) { if (keys.ArrowRight) { o.x += 2; steps++ } if (justPressed("Space")) destroyObject(o) }`;
const cartWith = (test) =>
  folderWith({ ...oneScript(SCRIPT, { x: 0, gravity: 0, tag: "hero" }), "tests/a.test.yaml": test });

test("steps steer by conditions, and expectations see objects, fields, variables and logs", () => {
  const folder = cartWith({
    saved: { best: 9 },
    steps: [
      {
        hold: { ArrowRight: "it.x < 10" },
        frames: 30,
        expect: { objects: { it: { x: 10, mood: "calm" } }, that: "steps === 5", logs: "hello 9" },
      },
      {
        hold: "ArrowRight",
        until: "it.x > 20",
        expect: { scene: "main", count: { hero: 1 }, objects: { it: { x: { min: 21, max: 22 } } } },
      },
      { tap: "Space", expect: { objects: { it: null } } },
    ],
  });
  expect(cartwheel(["test", folder, "--record", folder])).toEqual({
    status: 0,
    stdout: "ok   tests/a.test.yaml (38 frames)\n1 passed, 0 failed\n",
    stderr: "",
  });
  const again = folderWith({
    ...oneScript(SCRIPT, { x: 0 }),
    "b.test.yaml": { replay: "a.replay", steps: [{ expect: { that: "steps === 11 && !it" } }] },
  });
  const replayed = cartwheel([
    "run",
    folder,
    "--headless",
    "--replay",
    join(folder, "tests/a.replay"),
    "--record",
    join(again, "a.replay"),
  ]);
  expect(replayed.stderr).not.toContain("another build");
  expect(cartwheel(["test", again]).stdout).toContain("1 passed");
});

test("each failed expectation is named with its line", () => {
  const folder = cartWith(
    "press: ArrowRight@1-3\nsteps:\n  - frames: 5\n    expect:\n      objects:\n        it: { x: 7 }\n        ti: {}\n      logs: bye\n      that: it.y.z.w\n",
  );
  const { status, stdout, stderr } = cartwheel(["test", folder]);
  expect([status, stdout]).toEqual([1, "FAIL tests/a.test.yaml (5 frames)\n0 passed, 1 failed\n"]);
  expect(stderr).toContain("tests/a.test.yaml:6:18: frame 5: it.x is 6, but should be 7.");
  expect(stderr).toContain('7:13: frame 5: there is no object "ti". Did you mean "it"?');
  expect(stderr).toContain('8:13: frame 5: the log has no line "bye". It ends with: "hello 0"');
  expect(stderr).toMatch(/9:13: .*TypeError/s);
});

test.each([
  [{ steps: [{ frames: 1, expect: { objcts: { it: null } } }] }, 'Did you mean "objects"?'],
  [{ steps: [{ expect: { objects: { plyer: null } } }] }, 'never says "plyer"'],
  [{ steps: [{ expect: { count: { heroes: 0 } } }] }, 'never says "heroes"'],
  [{ steps: [{ frames: 1 }] }, "expects nothing"],
  [{ steps: [{ until: "it.x > 0", frames: 9 }] }, "after 9 frames this is still false"],
  [{ steps: [{ expect: { that: "it.x = 5" } }] }, "To compare, write ==="],
  [{ steps: [{ until: "it.x > 1 and it.y > 1" }] }, '"until" is not a JavaScript expression'],
  [{ steps: [{ hold: "Rigth", until: true }] }, "not the name of a key"],
])("%j does not pass", (test, message) => {
  expect(cartwheel(["test", cartWith(test)])).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test("a picture is written on request, and compared to the pixel", () => {
  const folder = cartWith({ steps: [{ expect: { picture: "a.png" } }] });
  expect(cartwheel(["test", folder]).stderr).toContain("--update");
  expect([cartwheel(["test", folder, "--update"]).status, cartwheel(["test", folder]).status]).toEqual([0, 0]);
  writeFileSync(join(folder, "it.js"), "function Start(o) { o.w = 33 }");
  expect(cartwheel(["test", folder]).stderr).toContain("32 pixels differ");
  expect(existsSync(join(folder, "tests/a.actual.png"))).toBe(true);
});

test("defined names are worked out afresh, and may use each other and the API", () => {
  const define = { goal: 10, gap: "clamp(goal - it.x, 0, 99)" };
  const steps = [{ hold: { ArrowRight: "gap > 0" }, frames: 30, expect: { objects: { it: { x: 10 } } } }];
  expect(cartwheel(["test", cartWith({ define, steps })])).toMatchObject({ status: 0, stderr: "" });
});

test("--board fails the run that fills the board's heap, and gives the peak of the other", () => {
  const folder = folderWith({
    ...oneScript("const kept = [];\nfunction Update() { kept.push(new Array(100).fill(1)); }"),
    "long.test.yaml": { steps: [{ until: "time.frame === 300" }] },
    "short.test.yaml": { steps: [{ until: "time.frame === 3" }] },
  });
  const { status, stdout, stderr } = cartwheel(["test", folder, "--board", "cyd"]);
  expect(stdout).toMatch(/^FAIL long.*\nok {3}short.test.yaml \(3 frames, heap \d\d\.\d KB of 1\d\d\.\d KB\)\n/);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/it.js:2:\d+: out of memory/)]);
});

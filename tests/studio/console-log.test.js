import { ConsoleLog } from "../../tools/studio/page/console-log.ts";

test("a rare line, and one that is filtered for, outlive a line logged in every frame", () => {
  const log = new ConsoleLog();
  log.filter = "hay 7.";
  log.add({ kind: "log", text: "needle", frame: 1, place: "it.js:1:1: " });
  for (let frame = 1; frame <= 6000; frame++)
    log.add({ kind: "log", text: `hay ${frame}.`, frame, place: "it.js:2:1: " });
  const texts = log.lines.map(({ text }) => text);
  expect([...texts.slice(0, 2), texts.at(-1)]).toEqual(["needle", "hay 7.", "hay 6000."]);
  expect(log.lost).toBe(6001 - texts.length);
  expect(texts.length).toBeLessThan(2500);
});

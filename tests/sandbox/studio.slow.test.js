import { openSession } from "../studio/session-support.js";
import { oneScript } from "../support/carts.js";
import { RUNAWAYS } from "./runaways.js";

// The page keeps the time limit, by ending its worker.
const COUNTED = RUNAWAYS.filter(({ name }) => !name.endsWith("built-in"));

test.each(COUNTED)("the studio stops for $name, and plays on once that is mended", async (runaway) => {
  const studio = await openSession(oneScript(runaway.script, {}, runaway.manifest), { hash: true });
  expect((await studio.play(3)).fault).toMatch(runaway.cause);
  await studio.save("it.js", 'function Update() { Log("mended"); }');
  expect((await studio.play(3)).fault).toBeUndefined();
  expect(studio.logs).toContain("mended");
});

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { packagePath } from "../../runtime/package-root.ts";
import { describeWithPrograms } from "../support/needs.js";
import { BASELINE_FILE, findGrowth } from "./guard.ts";
import { mergeRows, withPart } from "./pages.ts";
import { RV32_PROGRAMS } from "./qemu.ts";

const bench = (...args) =>
  spawnSync("npm", ["run", "--silent", "bench", "--", ...args], { cwd: packagePath(), encoding: "utf8" });

describeWithPrograms(...RV32_PROGRAMS)("the benchmark", () => {
  test("no exact figure has grown by more than 3%", () => {
    const { status, stdout, stderr } = bench("--guard", "--json");
    expect(stderr).toBe("");
    expect(status).toBe(0);
    const { figures } = JSON.parse(readFileSync(packagePath(BASELINE_FILE), "utf8"));
    expect(JSON.parse(stdout).rows.map(({ id }) => id)).toEqual(Object.keys(figures));
  }, 900_000);
});

test("growth counts from just over 3%, and only in exact rows", () => {
  const growthTo = (ours, exact = true) => findGrowth([{ id: "draw", ours, exact }], { draw: 1000 });
  expect([growthTo(500), growthTo(1030), growthTo(2000, false)]).toEqual([[], [], []]);
  expect(growthTo(1031)).toEqual(["draw has grown by 3.1%, from 1,000 to 1,031."]);
  expect(findGrowth([{ id: "new", ours: 1, exact: true }], {})).toEqual([`new is not in ${BASELINE_FILE}.`]);
});

test("an unknown row is refused, with the rows that there are", () => {
  expect(bench("drow")).toMatchObject({ status: 2, stderr: expect.stringMatching(/"drow".*draw, .*games/) });
}, 120_000);

test("writing some rows keeps the others, and the rest of the page", () => {
  const pageWith = (rows) =>
    `Before\n<!-- t: written by npm run bench -->\n\n| Row |\n| --- |\n${rows}\n\n<!-- end of t -->\nAfter`;
  const rewrite = (old) => mergeRows("| Row |\n| --- |\n| b | 3 |", old, ["a", "b"]);
  expect(withPart(pageWith("| a | 1 |\n| b | 2 |\n| gone | 0 |"), "t", rewrite)).toBe(pageWith("| a | 1 |\n| b | 3 |"));
  expect(() => withPart("Nothing", "t", rewrite)).toThrow("lacks");
});

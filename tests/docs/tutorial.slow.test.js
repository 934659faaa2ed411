// Follows the tutorial word for word: its files are written and its commands typed, in order.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cartwheel, folderWith, play } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { startServer, stopServers } from "../support/servers.js";
import { blocksOf } from "./pages.js";

const home = folderWith();
const blocks = blocksOf("docs/tutorial.md");
const commands = blocks.filter(({ language }) => language === "sh").flatMap(({ code }) => code.trim().split("\n"));
const needsSimulator = (command) => /firmware sim|PORT/.test(command);
const needsBoard = (command) => /firmware flash|upload hop$/.test(command);
const argumentsOf = (command) => command.split(" ").slice(2);
const firstLineOf = async (args) => (await startServer(args, { cwd: home })).address;
afterAll(stopServers);

async function type(command) {
  const args = argumentsOf(command);
  if (args[0] === "dev") expect((await fetch(await firstLineOf([...args, "--no-open"]))).status).toBe(200);
  else expect({ command, ...cartwheel(args, { cwd: home }) }).toMatchObject({ status: 0 });
}

async function save(code) {
  const [, file, content] = /^(?:#|\/\/) (hop\/\S+)\n(.*)/s.exec(code) ?? [];
  const manifest = join(home, "hop/cart.yaml");
  if (file) writeFileSync(join(home, file), content);
  else writeFileSync(manifest, readFileSync(manifest, "utf8").replace(/^ +player:.*\n/m, `$&${code}`));
  expect((await play(join(home, "hop"))).step(60).warnings).toEqual([]);
}

test("each step leaves a game that runs", async () => {
  for (const { language, code } of blocks) {
    if (language !== "sh") await save(code);
    else {
      const typed = code.split("\n").filter((line) => line.startsWith("npx"));
      for (const command of typed) if (!needsSimulator(command) && !needsBoard(command)) await type(command);
    }
  }
  expect(existsSync(join(home, "hop.html"))).toBe(true);
});

test("the game can be won, keeps the best time, and starts again", () => {
  const jumpAt = (x) => [
    { hold: "ArrowRight", until: `player.x > ${x}` },
    { hold: ["ArrowRight", "Space"], frames: 25 },
    { hold: "ArrowRight", until: "player.onGround" },
  ];
  const steps = [
    ...[115, 300, 425].flatMap(jumpAt),
    { frames: 120, expect: { count: { coin: 0 }, that: 'load("best", 0) > 3' } },
    { tap: "Space", frames: 5, expect: { count: { coin: 4 } } },
  ];
  writeFileSync(join(home, "hop/win.test.yaml"), JSON.stringify({ steps }));
  expect(cartwheel(["test", "hop"], { cwd: home })).toMatchObject({ status: 0 });
});

describeWithPrograms("cmake", "cc")("without a board", () => {
  test("it goes onto the simulated device", async () => {
    const [start, ...rest] = commands.filter(needsSimulator);
    const port = await firstLineOf(argumentsOf(start));
    for (const command of rest) await type(command.replace("PORT", port));
    expect(existsSync(join(home, "hop.png"))).toBe(true);
  }, 600_000);
});

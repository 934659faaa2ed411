import { frameRates, headlines } from "./headlines.ts";
import { readPart } from "./pages.ts";

test("the README's figures are those of the benchmark's tables", () => {
  expect(readPart("README.md", "figures")).toBe(headlines());
});

test("the frame rates span every game, and count those that do not fit", () => {
  const games = "| Cart | Rate |\n| --- | --- |\n| a | 60 fps |\n| b | 39 fps, 29 at worst |\n| c | does not fit |";
  expect(frameRates(games)).toEqual([
    expect.stringContaining("The 3 "),
    "an estimated 39 to 60 fps; 1 not fitting",
    "29 to 60 fps in their busiest second",
  ]);
});

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { packagePath } from "../../runtime/package-root.ts";
import { pages, textOf } from "./pages.js";

const proseOf = (page) => textOf(page).replace(/^```.*?^```$/gms, "");

/** As GitHub names them. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    file: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));

test.each(pages)("every link of %s leads somewhere", (page) => {
  const isBroken = ({ file, anchor }) =>
    !existsSync(packagePath(file)) || (anchor && !anchorsOf(file).includes(anchor));
  expect(linksOf(page).filter(isBroken)).toEqual([]);
});

test("every path that a page names is there", () => {
  const paths = pages.flatMap(
    (page) => proseOf(page).match(/(?<=`)(api|firmware|runtime|tests|toolchain|tools)\/[\w./-]+(?=`)/g) ?? [],
  );
  // Only a release's package has the images.
  expect(paths.filter((path) => path !== "firmware/images" && !existsSync(packagePath(path)))).toEqual([]);
});

test("every page and picture is linked to", () => {
  const linked = new Set(pages.flatMap(linksOf).map(({ file }) => file));
  const pictures = readdirSync(packagePath("docs/images"), { recursive: true })
    .filter((name) => /\.(png|gif)$/.test(name))
    .map((name) => `docs/images/${name.replaceAll("\\", "/")}`);
  expect([...pages, ...pictures].filter((file) => !linked.has(file))).toEqual(["README.md"]);
});

test("the generated references are current", () => {
  const command = ["toolchain/run.js", "toolchain/docs/write.ts", "--check"];
  expect(spawnSync(process.execPath, command, { cwd: packagePath(), encoding: "utf8" })).toMatchObject({
    status: 0,
    stderr: "",
  });
});

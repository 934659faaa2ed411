// Ordinary programs. Each script in programs/ runs on two objects, and may import from programs/lib.
import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../../runtime/package-root.ts";

const folder = packagePath("tests/language/programs");
const lines = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join("\n");

const files = {
  ...Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((path) => path.includes("."))
      .map((path) => [path.replaceAll("\\", "/"), readFileSync(`${folder}/${path}`, "utf8")]),
  ),
  "big-switch.js": `let at = 0;
    function Update() { switch ((at += 37) % 300) {\n${lines(300, (n) => `case ${n}: console.log(${n});${n % 3 ? "break;" : ""}`)}\n} }`,
  "long-function.js": `function Start() {
    let sum = 0;\n${lines(300, (n) => `const v${n} = (sum = (sum * 31 + ${n ? `v${n >> 1}` : 1}) % 1000);`)}
    console.log(sum, (() => v0 + v299)()); }`,
  "many-functions.js": `${lines(80, (n) => `let s${n} = ${n}; function f${n}() { return s${n}++ + ${n ? `f${n >> 1}()` : 0}; }`)}
    function Update() { console.log(f79(), f40(), s0); }`,
};

export const CORPUS = Object.keys(files)
  .filter((path) => !path.includes("/"))
  .map((path) => [path, { files, objects: { one: path, two: path }, frames: 10 }]);

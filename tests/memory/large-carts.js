// Scripts of over 100 KB once minified, in the shapes that people give them. Each has 240 steps, of which it runs ten
// in any one second.
const STEPS = 240;
const numbers = Array.from({ length: STEPS }, (_, n) => n);

/** About 450 bytes, which no minifier can shorten much. */
const bodyOf = (n) =>
  Array.from(
    { length: 9 },
    (_, k) =>
      `if (s.v % ${k + 2} === ${(n + k) % (k + 2)}) s.v = (s.v * ${n + k + 3} + ${n * 7 + k}) % 99991; else s.w += ${k + 1};`,
  ).join("\n");

const updateCalling = (call) => `
function Update(obj) {
  const n = Math.floor(time.frame / 6) % ${STEPS};
  ${call};
  obj.x = s.v % 200;
  if (time.frame % 100 === 0) Log(n, s.v, s.w);
}`;

const STATE = "const s = { v: 1, w: 0 };\n";
const functions = numbers.map((n) => `function step${n}(s) {${bodyOf(n)}}`).join("\n");

export const LARGE_SCRIPTS = {
  "a list of functions": `${STATE}${functions}\nconst ALL = [${numbers.map((n) => `step${n}`)}];${updateCalling("ALL[n](s)")}`,
  "a switch that calls functions": `${STATE}${functions}${updateCalling(`switch (n) {${numbers.map((n) => `case ${n}: step${n}(s); break;`).join("\n")}}`)}`,
  "one switch":
    STATE + updateCalling(`switch (n) {${numbers.map((n) => `case ${n}: ${bodyOf(n)} break;`).join("\n")}}`),
  "one class": `${STATE}class Steps {${numbers.map((n) => `step${n}(s) {${bodyOf(n)}}`).join("\n")}}
    const steps = new Steps();${updateCalling('steps["step" + n](s)')}`,
  "closures within one function": `${STATE}const ALL = (() => { let calls = 0;
    return [${numbers.map((n) => `(s) => { s.w += calls++ % 2; ${bodyOf(n)} }`)}]; })();${updateCalling("ALL[n](s)")}`,
};

function classify(value) {
  switch (value) {
    case 0: case 1: return "small";
    default: value = "other";
    case "two": { const label = `(${value})`; return label; }
    case 3: let seen = "three"; return seen;
  }
}
function leave() {
  for (const at of [1, 2, 3]) try { try { if (at < 3) continue; return "inner"; } finally { console.log("finally", at); } } finally { if (at === 3) return "outer"; }
}
function Start() {
  console.log([0, 1, "two", 3, 9].map(classify).join(), leave());
  rows: for (let y = 0; y < 3; y++) for (let x = 0; ; x++) { if (x > y) continue rows; if (y === 2) break rows; console.log(x, y); }
  found: { if (classify(0)) break found; console.log("never"); }
  let at = 0
  do at++; while (at < 3) console.log(at)
  const quotient = at
  / 3 / 1
  at
  ++
  at
  console.log(quotient, at, - -at, + +at, at-- > 0, at < !--at);
  [1].forEach(function () { if (at) /[)]/.test(")") && console.log("a regular expression"); });
  for (const thrown of ["text", 4, null, { code: 1 }]) try { throw thrown; } catch (error) { console.log(error === thrown); }
  try { throw "a" + at; } catch (error) { console.log(typeof error); }
}

let reads = 0;
const gauge = { level: 1, get double() { reads++; return this.level * 2; }, set double(value) { this.level = value / 2; } };
const watched = new Proxy({}, { get: (target, key) => target[key] ?? `no ${String(key)}`, has: () => true });
const money = { [Symbol.toPrimitive]: (hint) => (hint === "string" ? "coins" : 5) };
function Start() {
  gauge.double += 4;
  gauge.double **= 2;
  gauge.double++;
  console.log(gauge.level, reads, { ...gauge }.double, reads, JSON.stringify(gauge));
  console.log(watched.gold, "x" in watched, `${money}`, money + 1, money ** 2, 2 ** -1, (-2) ** 3, 2 ** 3 ** 2);
  const frozen = Object.freeze({ a: 1 });
  frozen.a = 2;
  try { (() => { "use strict"; frozen.a = 3; })(); } catch (error) { console.log(error.name, frozen.a); }
  console.log("sin" in Math, Object.hasOwn(Math, "pow"), Math.sin.name, Math.max.length, Object.keys(Math).length);
}

const tag = (parts, ...values) => parts.raw.join("|") + values.join();
const site = () => ((parts) => parts)`same`;
function Start() {
  console.log(tag`a\n${1}b${2}`, site() === site(), "é🙂".length, [..."é🙂"].length, "e\u0301".normalize().length);
  console.log("a-b_c".split(/[-_]/).join(), "x1y22".replace(/\d+/g, (digits) => digits.length), /(?<n>\d)/.exec("a7").groups.n);
  console.log([..."a1b2".matchAll(/\d/g)].map(({ index }) => index).join(), /\p{Lu}/u.test("É"), /[a-c]/v.test("b"));
  console.log((0.1 + 0.2).toFixed(2), 1e21, 1e-7, (255).toString(2), parseInt("12px"), Number("0b11"), -0, 5 % -2);
  console.log(JSON.stringify({ a: [undefined, NaN], b: { toJSON: () => 1 } }, null, 1), JSON.parse("[1]", (_, value) => value).length);
  console.log([3, 1, 10].sort().join(), [3, 1, 10].toSorted((a, b) => a - b).join(), [[1, [2]]].flat(2).join(), Array.from({ length: 2 }, (_, at) => at).join());
  const map = new Map([[NaN, 1], ["k", 2]]);
  map.delete("k");
  const weak = new WeakMap([[map, "held"]]);
  console.log(map.get(NaN), map.size, weak.get(map), [...new Set("hello")].join(""), Symbol("s").description);
  const view = new DataView(Uint8Array.of(1, 2, 300, 4).buffer);
  console.log(view.getUint32(0), new Float32Array([0.1])[0], new Uint8ClampedArray([300])[0]);
  let seed = 0x9e3779b97f4a7c15n;
  for (let at = 0; at < 3; at++) console.log(String((seed = BigInt.asUintN(64, (seed ^ (seed >> 7n)) * -6364136223846793005n))));
  console.log(String(2n ** 70n), String(-7n / 2n), 1n < 2, BigInt("0xff") == 255, String(BigInt.asIntN(8, 200n)), typeof Object(1n));
}

const waiting = [];
const tick = () => new Promise((resolve) => waiting.push(resolve));
const fail = async (reason) => { throw reason; };
class Scene {
  lines = ["a", "b"];
  async say(line) { await tick(); return `${line}!`; }
  async *script() { try { for (const line of this.lines) yield await this.say(line); } finally { await null; console.log("script closed"); } }
}
class Loud extends Scene {
  async say(line) { const said = await super.say(line); return [said, arguments.length, (() => this.lines.length)()].join(); }
}
function countdown(from) {
  return { [Symbol.asyncIterator]: () => ({ next: async () => ({ done: from === 0, value: from-- }), return: async () => (console.log("returned"), {}) }) };
}
async function story(name, pause = tick()) {
  await pause;
  for await (const line of new Loud().script()) console.log(name, line);
  for await (const value of [Promise.resolve(1), 2]) console.log(value);
  for (const value of await Promise.all([1, { then: (resolve) => resolve(2) }])) console.log(value);
  const settled = await Promise.allSettled([fail("locked"), fail(7), tick()]);
  console.log(settled.map(({ status, reason }) => `${status} ${typeof reason}`).join());
  try { await fail(new RangeError("far")); } catch ({ name }) { console.log(name); } finally { console.log(await "finally"); }
  console.log(await Promise.race([tick().then(() => "slow"), "fast"]), await Promise.any([fail(1), 2]));
}
async function loops() {
  for await (const value of countdown(2)) console.log("count", value);
  for await (const value of countdown(5)) if (value < 5) break;
  for await (const line of new Scene().script()) break;
  console.log("after the loops");
}
async function Start(obj) {
  if (obj.name !== "one") return;
  const order = [];
  Promise.resolve().then(() => order.push(1)).then(() => order.push(3)).then(() => order.push(5));
  order.push(0);
  await null;
  order.push(2);
  await Promise.resolve();
  order.push(4);
  console.log(order.join(), story.name, story.length, fail.name);
  await (async (broken = null.x) => broken)().catch((error) => console.log("rejected", error.name));
  await story(obj.name);
  await loops();
}
function Update() { for (const resolve of waiting.splice(0)) resolve(); }

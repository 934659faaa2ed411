class Actor {
  static count = 0;
  static #kinds = [];
  static { Actor.first = "none"; }
  #hp = 10;
  onHit = () => this.#hp--;
  constructor(name) { this.name = name; Actor.count++; Actor.#kinds.push(new.target.name); }
  get hp() { return this.#hp; }
  set hp(value) { this.#hp = this.#clamp(value); }
  #clamp(value) { return Math.max(0, Math.min(value, 20)); }
  halves() { const all = []; for (let at = this.#hp / 2; at < 6; at++) all.push(at); return all; }
  describe() { return `${this.name} ${this.#hp} ${this.#clamp.name}`; }
  static kinds() { return Actor.#kinds.join(); }
  static isOne(value) { return #hp in value; }
  toString() { return `<${this.name}>`; }
  *[Symbol.iterator]() { yield this.name; yield this.#hp; }
}
const Flying = (Base) => class extends Base { describe() { return `${super.describe()} flying`; } };
class Bat extends Flying(Actor) {
  wings = 2;
  constructor(...parts) { const build = () => super(parts.join("-")); build(); }
  get hp() { return super.hp * 2; }
  set hp(value) { super.hp = value / 2; }
  static kinds() { return `bats: ${super.kinds()}`; }
}
function local() { class Épée extends Actor {} return new Épée().constructor.name; }
class GameError extends Error { name = "GameError"; }
class Path extends Array { last() { return this.at(-1); } }
function Old(x) { this.x = x; }
Old.prototype.twice = function () { return this.x * 2; };
Old.made = 0;
const base = { greet() { return "hello"; } };
const derived = { __proto__: base, greet() { return `${super.greet()} again`; } };

function Start(obj) {
  const bat = new Bat("bat", obj.name);
  const { onHit } = bat;
  onHit();
  console.log(bat.describe(), bat.hp, `${bat}`, [...bat].join(), Bat.kinds(), Actor.count, Actor.first);
  bat.hp = 100;
  console.log(bat.hp, Actor.isOne(bat), Actor.isOne({}), Object.keys(bat).join(), new Actor("a").halves().join());
  console.log(bat.constructor.name, Actor.length, Actor.prototype.describe.name, bat.onHit.name, derived.greet(), local());
  try { throw new GameError("lost"); } catch (error) { console.log(String(error), error instanceof Error); }
  try { Actor("no new"); } catch (error) { console.log(error.name); }
  console.log(Path.from([1, 2]).map((x) => x * 2).last(), new Old(4).twice(), ++Old.made, new Old() instanceof Old);
  console.log(Object.keys(Actor.prototype).length, Object.getOwnPropertyNames(Bat.prototype).join());
}

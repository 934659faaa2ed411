// What the writers of random expressions and statements share: the dice, and the names in scope.

/** Many are what a minifier, the API or generated code would also pick, or are keywords in some places. */
const NAMES = `a b c e i n r s t o _ $ $$ $a $e $x $t hp speed state list total keys time screen draw spawn Timer Log
  wait camera name length value next async of get set from target self é Goblin idle __pow __name __async`.split(/\s+/);
/** A program hides some of these behind variables of its own. Generated code must not be fooled. */
const BUILT_INS = ["Math", "Promise", "Object", "Error", "Symbol", "Array", "Reflect"];

export class Writer {
  /** Each is `{ name, type, isConstant }`. The types are those of expressions.js. */
  visible = [];
  /** The names that the current block may yet declare. Until it does, nothing may use them. */
  reserved = [];
  /** What the current function allows: `await`, `yield`, `this`, `arguments`, `return`, and its loops' labels. */
  within = { labels: [] };
  #state;
  #count = 0;

  constructor(seed) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1) || 1;
    this.hidden = BUILT_INS.filter(() => this.chance(0.15));
  }

  below(limit) {
    let state = this.#state;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.#state = state;
    return (state >>> 4) % limit;
  }

  chance = (share) => this.below(1000) < share * 1000;
  pick = (list) => list[this.below(list.length)];
  times = (most, make) => Array.from({ length: 1 + this.below(most) }, make);
  unique = (prefix) => `${prefix}${this.#count++}`;
  builtIn = (name) => (this.hidden.includes(name) ? `globalThis.${name}` : name);

  /** Calls one of the functions, and another if that has nothing to give. */
  oneOf(choices) {
    for (;;) {
      const text = this.pick(choices)?.();
      if (text) return text;
    }
  }

  find(type, toAssign = false) {
    return this.pick(this.visible.filter((each) => each.type === type && !(toAssign && each.isConstant)))?.name;
  }

  newName() {
    return this.reserved.pop() ?? this.unique("v");
  }

  declare(name, type, isConstant = false) {
    this.visible.push({ name, type, isConstant });
    return name;
  }

  /** Writes a block, or with `within` a function, whose names may shadow those outside. */
  scope(write, within = this.within, names = 3) {
    const outer = { visible: this.visible, reserved: this.reserved, within: this.within };
    this.reserved = [...new Set(this.times(names, () => this.pick([...NAMES, ...this.hidden])))];
    this.visible = this.visible.filter(({ name }) => !this.reserved.includes(name));
    this.within = within;
    const text = write();
    Object.assign(this, outer);
    return text;
  }
}

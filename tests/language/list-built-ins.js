// A cart's script that prints a line for each built-in object, with the names of its members.
const { getOwnPropertyDescriptor, getPrototypeOf } = Object;
const seen = new Set();

function list(path, owner) {
  if (Object(owner) !== owner || seen.has(owner)) return;
  seen.add(owner);
  const isPlain = (key) => typeof owner === "function" && (key === "length" || key === "name");
  const keys = Reflect.ownKeys(owner)
    .filter((key) => !isPlain(key) && !(owner === globalThis && /^(\$|console)/.test(String(key))))
    .map((key) => [key.description ?? key, getOwnPropertyDescriptor(owner, key).value])
    .sort(([a], [b]) => (a < b ? -1 : 1));
  // Whether a method has a `prototype` tells only what language it is written in.
  if (typeof owner === "function" && !/(^|\.)[A-Z]\w*$/.test(path)) return;
  console.log(`${path || "globalThis"}: ${keys.map(([name]) => name).join(" ")}`);
  for (const [name, value] of keys) if (name !== "constructor") list(path ? `${path}.${name}` : name, value);
}

export function Start() {
  list("", globalThis);
  const unnamed = {
    TypedArray: Int8Array,
    GeneratorFunction: function* () {},
    AsyncGeneratorFunction: async function* () {},
    ArrayIterator: [].values(),
    MapIterator: new Map().keys(),
    StringIterator: ""[Symbol.iterator](),
  };
  for (const name in unnamed) list(name, getPrototypeOf(unnamed[name]));
}

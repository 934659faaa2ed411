let secret = 41;
function aliased(first) { arguments[0] = "changed"; return [first, arguments.length, arguments.callee === aliased].join(); }
function whose() { return this === globalThis; }
function strictly() { "use strict"; return this; }
function twice() { return 1; }
function twice() { return 2; }
function Start(obj) {
  if (obj) { function inBlock() { return "from a block"; } }
  with ({ secret: 1, extra: 2 }) console.log(secret + extra);
  console.log(aliased("given", 2), whose(), strictly(), twice(), inBlock(), 010, "\101");
  const local = 1;
  console.log(eval("secret + local"), eval("secret++, twice()"), secret, new Function("a", "return a * 2")(4));
  undeclared = obj.name;
  console.log(undeclared, typeof missing, delete globalThis.undeclared);
}

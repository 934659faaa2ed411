var visits = 10;
var visits = visits - 10;
let own = 0;
const history = [];
const counter = (() => { let at = 0; return { up: () => ++at, get at() { return at; } }; })();
const early = attempt(() => late);
const hoisted = later();
let late = "late";
let state = idle;
const factorial = function self(n) { return n ? n * self(n - 1) : 1; };
const cube = own ** 3;
function later() { return "hoisted"; }
function attempt(work) { try { return work(); } catch (error) { return error.name; } }
function idle() { state = chase; return "idle"; }
function chase() { state = idle; return "chase"; }
function memo(n) { return (memo.seen[n] ??= n < 2 ? n : memo(n - 1) + memo(n - 2)); }
memo.seen = {};
function think() { think = () => "again"; return "once"; }
function Start(obj) {
  const makers = [];
  for (let at = 0; at < 3; at++) makers.push(() => at++);
  for (var shared = 0; shared < 3; shared++) makers.push(() => shared);
  console.log(makers.map((make) => make()).join(), early, hoisted, late, factorial(5), factorial.name, memo(30));
  if (obj.name === "one") counter.up();
}
function Update(obj) {
  history.push(own++);
  console.log(obj.name, ++visits, own, counter.up(), history.join(), state(), state.name, state === idle, think());
}

function* count(from, to) { for (let at = from; at < to; at++) if (yield at) return "stopped"; return "ended"; }
function* pattern(name) {
  try {
    console.log(name, yield* count(0, 2));
    for (const step of yield "send a list") console.log("step", step);
    outer: for (const a of count(0, 3)) for (const b of count(0, 3)) { if (b > a) continue outer; yield a * 10 + b; }
  } catch (error) {
    yield `caught ${error}`;
  } finally {
    console.log("closed", name);
  }
}
let running;
function Start(obj) {
  running = pattern(obj.name);
  const [first, second] = count(5, 50);
  console.log(first, second, Math.max(...count(0, 4)), count.name, count(0, 1) instanceof count);
  const thrownInto = pattern("thrown");
  thrownInto.next();
  console.log(thrownInto.throw("rock").value, thrownInto.return(7).value, thrownInto.next().done);
  const ended = pattern("ended");
  for (let at = 0; at < 3; at++) ended.next();
  console.log(ended.return(1).done);
}
function Update() {
  for (let at = 0; at < 3; at++) {
    const { value } = running.next();
    console.log(value === undefined ? "nothing" : value);
    if (value === "send a list") console.log(running.next(["a", "b"]).value);
  }
}

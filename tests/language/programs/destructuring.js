const { speed = 3, size: [width, height = width] = [8], ...others } = { colour: "red", tag: "foe" };
let [first, , third = () => "made", ...rest] = "abcde";
const key = "dynamic";
function area({ w = 1, h = w } = {}, [scale] = [1], ...extra) { return w * h * scale + extra.length; }
function orThird(first = arguments[2], second) { return [first, second].join(" and "); }
function Start(obj) {
  console.log(orThird(undefined, 2, 3));
  console.log(speed, width, height, JSON.stringify(others), first, third, rest.join(""), area.length);
  console.log(area(), area({ w: 3 }), area({ w: 2, h: 5 }, [2], 0, 0));
  [first, third] = [third, first];
  ({ [key]: obj.found, x: obj.x = 5, y: obj.y } = { dynamic: first, y: 7 });
  const { x, y, name } = obj;
  console.log(x, y, name, obj.found, JSON.stringify({ first, third, speed }));
  for (const [at, { id = at }] of [{}, { id: 9 }].entries()) console.log(at, id);
  for (const letter in { b: 1, a: 2, 2: 0, 1: 0 }) console.log(letter);
  const { named = () => {} } = {};
  const stats = { default: 8, new: 2 };
  for (let half = stats.default / 2; half < 5; half++) [obj.half] = [stats.new / 2];
  console.log(named.name, obj.half, obj.none?.deep.deeper, obj.none?.(), (obj.none ??= 4), (obj.none &&= obj.none ** 2));
}

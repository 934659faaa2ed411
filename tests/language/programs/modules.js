import describe, { bump, count, Shape as Base } from "./lib/shapes.js";
import * as everything from "./lib/all.js";
import level from "./lib/level.json";
import { isEven } from "./lib/even.js";

export let mine = 0;
class Square extends Base {}
function begin(obj) {
  console.log(obj.name, describe(new Square(level.size)), describe.name, Base.name, isEven(4), everything.whose());
  console.log(Object.keys(everything).sort().join(), JSON.stringify({ count }), (0, everything.bump) === bump);
}
export { begin as Start };
export const Update = () => {
  const before = count;
  bump();
  console.log(before, count, everything.count, ++mine, level.size++, ((count) => count)(0));
};

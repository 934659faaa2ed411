// Evaluates a test's expressions inside the cart's own sandbox, with each object's name bound to that object.
import type { Game } from "../../runtime/game.ts";
import { UserError } from "../../runtime/user-error.ts";

/** The API that a cart must have linked to be probed, beyond what the expressions name. */
export const PROBE_GLOBALS = ["getObjectByName", "countObjects", "scene"];

const setup = (definitions: object): string => `var $probe = (() => {
  const defined = new Map(${JSON.stringify(Object.entries(definitions))});
  const objects = new Proxy({}, {
    has: (_, name) => defined.has(name) || !(name in globalThis),
    get: (_, name) => defined.has(name) ? valueOf(defined.get(name)) : typeof name == "string" ? getObjectByName(name) : undefined,
  });
  const compiled = new Map();
  const valueOf = (expression) => {
    if (!compiled.has(expression)) compiled.set(expression, Function("with (this) return (" + expression + "\\n)"));
    return compiled.get(expression).call(objects);
  };
  const shown = (_, value) => value?.$ ? "<" + value.name + ">" : value;
  return (expression) => {
    try {
      $answer(JSON.stringify({ value: valueOf(expression) }, shown));
    } catch (error) {
      $answer(JSON.stringify({ error: String(error) }));
    }
  };
})()`;

export class Probe {
  private answer = "";

  constructor(
    private readonly game: Game,
    definitions: object = {},
  ) {
    const { sandbox } = game;
    game.guard(() => {
      sandbox.defineFunction("$answer", (count, values) => {
        this.answer = count ? sandbox.textOf(values) : "{}";
        return 0;
      });
      sandbox.evaluate(setup(definitions), "test");
    });
  }

  /** The expression's value, passed through JSON. Throws a `UserError` if the expression throws. */
  valueOf(expression: string): unknown {
    this.game.guard(() => this.game.sandbox.evaluate(`$probe(${JSON.stringify(expression)})`, "test"));
    const { value, error } = JSON.parse(this.answer);
    if (error) throw new UserError(`${expression}: ${error}`);
    return value;
  }

  holds(condition: string | boolean): boolean {
    return typeof condition === "boolean" ? condition : this.valueOf(`!!(${condition}\n)`) === true;
  }
}

import { type Sized, Stack, Suit } from "./lib/stack.ts";

enum State { Idle, Chase = 4, Flee }
namespace Rules {
  export const lives = 3;
  export function left(lost: number): number { return lives - lost; }
}
function logged(method: Function, { name }: ClassMethodDecoratorContext) {
  return function (this: unknown, ...values: unknown[]) { console.log("calling", name); return method.apply(this, values); };
}
abstract class Foe {
  declare later: number;
  state?: State;
  accessor hp = 5;
  constructor(public readonly kind: string, protected speed = 2) {}
  abstract move(): number;
}
class Bat extends Foe {
  @logged move(): number { return this.speed * this.hp; }
}
function half(value: number): number;
function half(value: string): string;
function half(value: any) { return typeof value === "number" ? value / 2 : value.slice(value.length / 2); }
let state = State.Idle as State;

export function Start(): void {
  const bat = new Bat("bat") satisfies Foe;
  const stack: Sized = new Stack<Suit>().push(Suit.Hearts);
  console.log(bat.move(), Object.keys(bat).sort().join(), bat.constructor.name, stack.size!, Rules.left(1), half(4), half("abcd"), Suit.Spades);
}
export function Update(): void {
  console.log(State[state], state);
  state = state === State.Idle ? State.Flee : State.Idle;
}

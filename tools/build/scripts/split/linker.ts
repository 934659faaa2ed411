// What all of a cart's code shares: the numbers of its pieces, the names of its hidden globals, and the few helpers
// that generated code calls. `bootChunk` declares them all.
import type { ChunkValues } from "./text.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** a, b, ... Z, aa, ba, ... */
export const shortName = (index: number): string =>
  LETTERS[index % LETTERS.length] + (index < LETTERS.length ? "" : shortName(Math.floor(index / LETTERS.length) - 1));

/** How a function looks and is called, which is all that its stand-in's code depends on. */
export interface Shape {
  /** An arrow also stands for a method that has no use for `this`. Only a `function` can be called with `new`. */
  form: "arrow" | "method" | "function";
  passesThis: boolean;
  passesFrame: boolean;
  isStrict: boolean;
  isAsync: boolean;
  isGenerator: boolean;
  /** Infinity with a rest parameter. */
  parameters: number;
}

/** A stand-in is described by one number, which holds these fields, from the lowest up. */
export const SPEC = { length: 1, role: 16, isStatic: 64, maker: 128, piece: 32768 };
/** The `role` of a class member. One that is `moved` is already defined, and only takes its place in the order. */
export const ROLES = { method: 0, get: 1, set: 2, moved: 3 };

/** A stand-in passes a fixed number of arguments where it can, as spreading them is several times slower. */
const parametersFor = (count: number): string => (count <= 3 ? "a,b,c" : count <= 8 ? "a,b,c,d,f,g,h,j" : "...a");

/**
 * Every name of a variable costs QuickJS a string, except for those that it has already. So hidden globals borrow these
 * words of its own, where the cart's code has no variable of that name and cannot make one up.
 */
export const FREE_NAMES: readonly string[] =
  `raw has done next join exec bind call keys size name flags index input split apply stack cause value proxy
  groups global source status reason revoke length callee caller target errors concat values sticky dotAll create assign
  unicode message valueOf ownKeys entries resolve promise writable toString lastIndex prototype construct multiline
  enumerable ignoreCase configurable constructor hasIndices isExtensible deleteProperty defineProperty`.split(/\s+/);

export class Linker {
  readonly pieces: ChunkValues[] = [];
  /** Names that generated code declares for itself, none of which the cart's own code has. */
  readonly names: Record<"table" | "load" | "self" | "result" | "discriminant" | "task", string>;
  private readonly frameNames: string[] = [];
  private readonly declarations: string[] = [];
  private readonly helpers = new Map<string, string>();
  private readonly makers = new Map<string, number>();
  private nameCount = 0;

  /** `taken` are the names in the cart's code that start with `$`. `freeNames` are used up before new ones are made. */
  constructor(
    private readonly taken: ReadonlySet<string>,
    private readonly freeNames: string[] = [],
  ) {
    const [table, load] = ["$pieces", "$load"].map((value) => this.declare(this.freshName(), value));
    const [self, result, discriminant, task] = Array.from({ length: 4 }, () => this.freshName());
    this.names = { table, load, self, result, discriminant, task };
  }

  private freshName(): string {
    const name = `$${shortName(this.nameCount++)}`;
    return this.taken.has(name) ? this.freshName() : name;
  }

  /** A name for a local variable, which does not depend on what else has been linked. */
  localName(index: number): string {
    let name = `$$${shortName(index)}`;
    while (this.taken.has(name)) name += "$";
    return name;
  }

  /** The local variable for the object that holds a frame's variables, by how many such frames are around it. */
  frameName(depth: number): string {
    while (this.frameNames.length <= depth) this.frameNames.push(this.freshName());
    return this.frameNames[depth];
  }

  /** A new variable that all pieces see and no script can name. */
  global(value?: string): string {
    return this.declare(this.freeNames.shift() ?? this.freshName(), value);
  }

  private declare(name: string, value?: string): string {
    this.declarations.push(value ? `${name}=${value}` : name);
    return name;
  }

  /** The number of a piece that is still to be written. */
  reserve(): number {
    return this.pieces.push({ code: "" }) - 1;
  }

  /** An expression for a piece's function. */
  callee(id: number | string): string {
    return `(${this.names.table}[${id}]||${this.names.load}(${id}))`;
  }

  /** The same for a piece that runs only once, which the host therefore does not keep. */
  calleeOnce(id: number): string {
    return `${this.names.load}(${~id})`;
  }

  private helper(key: string, make: () => string): string {
    if (!this.helpers.has(key)) this.helpers.set(key, make());
    return this.helpers.get(key) as string;
  }

  /** Adds a piece that the builder wrote itself, and returns its number. */
  supportPiece(code: string): number {
    return this.pieces.push({ code, name: "", file: "api/loader" }) - 1;
  }

  /** Scripts may shadow or replace `Object` and its methods. */
  private builtIn(path: string): string {
    return this.helper(path, () => this.global(path));
  }

  /** Holds the pieces that must not be compiled a second time. */
  kept(): string {
    return this.helper("kept", () => this.global("{}"));
  }

  /** The value of a `let` or `const` until its declaration runs. Called with a name, it throws the error for that. */
  unset(): string {
    return this.helper("unset", () =>
      this.global(`n=>{throw ${this.builtIn("ReferenceError")}(n+" is not initialized")}`),
    );
  }

  /** `(home, key, receiver)`: what `super[key]` reads. */
  readSuper(): string {
    const [get, parentOf] = [this.builtIn("Reflect.get"), this.builtIn("Object.getPrototypeOf")];
    return this.helper("super", () => this.global(`(h,k,t)=>${get}(${parentOf}(h),k,t)`));
  }

  /** Stand-ins of one shape are closures of one function, made by a maker: `(piece, frame) => standIn`. */
  private makerCode({ form, passesThis, passesFrame, isStrict, isAsync, isGenerator, parameters }: Shape): string {
    const list = parametersFor(parameters);
    const call = `${this.callee("i")}(${passesFrame ? "e," : ""}${passesThis ? "this," : ""}${list})`;
    const setPrototype = isAsync || isGenerator ? this.builtIn("Object.setPrototypeOf") : "";
    const result = isGenerator ? `${setPrototype}(${call},s.prototype)` : call;
    const standIn = {
      arrow: `(${list})=>${result}`,
      method: `({m(${list}){return ${result}}}).m`,
      function: `function(${list}){return ${result}}`,
    }[form];
    const head = `${isStrict && passesThis ? '"use strict";' : ""}(i,e)=>`;
    if (!setPrototype) return head + standIn;
    const kind = `${this.builtIn("Object.getPrototypeOf")}(${isAsync ? "async " : ""}function${isGenerator ? "*" : ""}(){})`;
    const prototype = `${this.builtIn("Object.defineProperty")}(s,"prototype",{value:{__proto__:k.prototype},writable:!0});`;
    return `${head}{let k=${kind},s=${standIn};${isGenerator ? prototype : ""}return ${setPrototype}(s,k)}`;
  }

  /** The number that describes the stand-in for a piece. */
  spec(piece: number, shape: Shape, length: number): number {
    const code = this.makerCode(shape);
    if (!this.makers.has(code)) this.makers.set(code, this.supportPiece(code));
    return piece * SPEC.piece + [...this.makers.keys()].indexOf(code) * SPEC.maker + length;
  }

  /** `(spec, name, frame)`: a new stand-in. A maker is kept once it is loaded, so that its stand-ins share their code. */
  standIn(): string {
    return this.helper("standIn", () => {
      const [makers, define] = [this.helper("makers", () => this.global()), this.builtIn("Object.defineProperty")];
      return this.global(
        `(s,n,e)=>{let i=s/${SPEC.maker}&${SPEC.piece / SPEC.maker - 1},m=${makers}[i];` +
          `if(typeof m=="number")m=${makers}[i]=${this.names.load}(~m);` +
          `return ${define}(${define}(m(s/${SPEC.piece}|0,e),"name",{value:n}),"length",{value:s%${SPEC.role}})}`,
      );
    });
  }

  /** `(class, frame, spec, key, spec, key, ...)`: defines those members. */
  defineMembers(): string {
    return this.helper("members", () => {
      const [define, describe] = ["defineProperty", "getOwnPropertyDescriptor"].map((name) =>
        this.builtIn(`Object.${name}`),
      );
      const code =
        `(c,e,...m)=>{for(let i=0;i<m.length;){let s=m[i++],k=m[i++],r=s/${SPEC.role}&3,o=s&${SPEC.isStatic}?c:c.prototype,d;` +
        `if(r==${ROLES.moved})d=${describe}(o,k),delete o[k];` +
        `else if(r)r=r==${ROLES.get}?"get":"set",d={[r]:${this.standIn()}(s,r+" "+k,e)};` +
        `else d={value:${this.standIn()}(s,k,e),writable:!0};` +
        `d.configurable=!0;${define}(o,k,d)}}`;
      return this.callee(this.supportPiece(code));
    });
  }

  /** Call it once everything else is printed. */
  bootChunk(): ChunkValues {
    const makers = this.helpers.has("makers") ? `${this.helpers.get("makers")}=[${[...this.makers.values()]}]` : "";
    return { code: `let ${this.declarations};delete this.$pieces;delete this.$load;${makers}`, file: "api/loader" };
  }
}

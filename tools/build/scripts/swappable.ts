// A script as the studio builds it, so that a later version can take over from it in a running game.
//
// Its top-level `let` and `const` live in a state object that outlasts the code, so closures made before a swap and
// hooks made after it see the same variables. Each thing that its top level does is a step with a checksum, and a swap
// runs only the steps that are new. A function that has been replaced passes its calls on, as a timer may still hold it.
import { crc32 } from "node:zlib";
import type { AnyNode, FunctionDeclaration, Node, VariableDeclaration } from "acorn";
import type MagicString from "magic-string";
import type { Script } from "./script.ts";
import { renamer } from "./syntax.ts";
import { isFunction, namesIn, statementsOf } from "./top-level.ts";

const STATE = "$state";
const KEPT = "$kept";
const LAYOUT_KEYS = ["start", "end", "loc", "range", "raw"];

/** The debugger's probes hold line numbers, which change when nothing else does. */
const isProbe = (value: unknown): boolean =>
  (value as { callee?: { name?: string } } | null)?.callee?.name === "$probe";

const withoutLayout = (key: string, value: unknown): unknown =>
  LAYOUT_KEYS.includes(key) || isProbe(value)
    ? undefined
    : typeof value === "bigint" || value instanceof RegExp
      ? `${value}`
      : value;

export class Swappable {
  /** How the code now reaches each `let` and `const`. */
  readonly bindings = new Map<string, string>();
  private readonly steps: number[] = [];
  private readonly checksums = new Map<string, number>();

  constructor(
    private readonly script: Script,
    private readonly code: MagicString,
  ) {}

  /** With `followsOthers`, it also counts as new when a variable that it reads has been edited. */
  private addStep(node: Node, followsOthers: boolean): number {
    const isWithin = ({ identifier }: { identifier: unknown }): boolean =>
      (identifier as Node).start >= node.start && (identifier as Node).end <= node.end;
    const read = followsOthers ? this.script.scopes.topLevel.filter(({ references }) => references.some(isWithin)) : [];
    const checksum = crc32(JSON.stringify([node, read.map(({ name }) => this.checksums.get(name))], withoutLayout));
    return this.steps.push(checksum) - 1;
  }

  /** True only in a swap that brings a new version of this declarator. */
  edited(declarator: Node): string {
    return `${KEPT}&&!${KEPT}[${this.addStep(declarator, false)}]`;
  }

  private declare(node: VariableDeclaration): void {
    let from = node.start;
    let closing = ";";
    for (const declarator of node.declarations) {
      const step = this.addStep(declarator, node.kind === "const");
      for (const name of namesIn(this.script, declarator)) this.checksums.set(name, this.steps[step]);
      const isCode = node.kind === "const" && isFunction(declarator.init);
      this.code.overwrite(from, declarator.start, `${closing}${isCode ? "" : `if(!${KEPT}?.[${step}])`}(`);
      [from, closing] = [declarator.end, declarator.init ? ");" : "=void 0);"];
    }
    if (from < node.end) this.code.overwrite(from, node.end, closing);
    else this.code.appendLeft(from, closing);
  }

  private forward({ id: { name }, body, generator }: FunctionDeclaration): string {
    const latest = `${STATE}.$${name}`;
    const start = body.body.findLast((node) => "directive" in node)?.end ?? body.start + 1;
    // A parameter or a local may hide the function's own name.
    if (!generator) this.code.appendLeft(start, `;if(${latest}!==$$${name})return ${latest}.apply(this,arguments);`);
    return `const $$${name}=${latest}=${name};`;
  }

  /** Objects made from the class before a swap take its new methods. */
  private inherit(node: AnyNode, name: string): void {
    const old = `${STATE}.$${name}`;
    const strip = `for(const $key of Reflect.ownKeys(${old}.prototype))delete ${old}.prototype[$key]`;
    this.code.appendLeft(
      node.end,
      `;if(${old}){${strip};Object.setPrototypeOf(${old}.prototype,${name}.prototype)}${old}=${name};`,
    );
  }

  /** Rewrites the top level, and returns the code that goes before it. */
  rewrite(): string {
    const { script, code } = this;
    const rename = renamer(script.program, code);
    for (const { name, defs, identifiers, references } of script.scopes.topLevel) {
      if (defs[0]?.type !== "Variable" || defs[0].parent.kind === "var") continue;
      this.bindings.set(name, `${STATE}.${name}`);
      for (const identifier of new Set([...identifiers, ...references.map((use) => use.identifier)]))
        rename(identifier, `${STATE}.${name}`);
    }
    const functions = new Map<string, FunctionDeclaration>();
    for (const node of statementsOf(script)) {
      if (node.type === "FunctionDeclaration") node.id && functions.set(node.id.name, node as FunctionDeclaration);
      else if (node.type === "ClassDeclaration") node.id && this.inherit(node, node.id.name);
      else if (node.type === "VariableDeclaration") node.kind !== "var" && this.declare(node);
      else if (node.type.endsWith("Statement") && !("directive" in node)) {
        code.appendLeft(node.start, `;if(!${KEPT}?.[${this.addStep(node, true)}]){`).appendLeft(node.end, "}");
      }
    }
    return [...functions.values()].map((node) => this.forward(node)).join("");
  }

  /** Call it last, once the code returns its hooks. */
  define(prologue: string, isStateful: boolean): MagicString {
    const isStrict = this.script.program.body.some((node) => "directive" in node && node.directive === "use strict");
    const head = `$studio.define(${JSON.stringify(this.script.path)},[${this.steps}],${isStateful},(${STATE},${KEPT})=>{`;
    return this.code.prepend(`${head}${isStrict ? '"use strict";' : ""}${prologue}`).append("})");
  }
}

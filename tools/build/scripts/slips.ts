// Warnings for what is legal JavaScript but probably not what its author meant.

import type { AnyNode, Node } from "acorn";
import { full, recursive } from "acorn-walk";
import { HOOKS } from "../../../runtime/abi/topics/core.ts";
import type { Diagnostics } from "../../support/diagnostics.ts";
import { closest, didYouMean } from "../../support/suggest.ts";
import type { Script } from "./script.ts";
import { functionsOf, hookNumber, hooksOf, isPlainData } from "./top-level.ts";

const LANGUAGE =
  `globalThis undefined NaN Infinity arguments eval isFinite isNaN parseFloat parseInt decodeURI encodeURI
  decodeURIComponent encodeURIComponent escape unescape queueMicrotask Object Function Array Number Boolean String Symbol
  BigInt Math JSON Reflect Proxy Promise RegExp Map Set WeakMap WeakSet Iterator ArrayBuffer DataView Int8Array Uint8Array
  Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array
  Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError`.split(/\s+/);

const EVERY_FRAME = ["Update", "LateUpdate", "Draw"];

const STAND_INS = new Map([
  ["setTimeout", "Timer"],
  ["setInterval", "Timer"],
  ["localStorage", "save"],
  ["require", "import"],
  ["module", "export"],
  ["print", "Log"],
  ["alert", "Log"],
  ["destroy", "destroyObject"],
]);

function warnOfUnknownGlobals(
  script: Script,
  all: Script[],
  known: ReadonlySet<string>,
  diagnostics: Diagnostics,
): void {
  const passed = new Set(LANGUAGE);
  full(script.program, (node) => {
    if (node.type === "UnaryExpression" && node.operator === "typeof" && node.argument.type === "Identifier")
      passed.add(node.argument.name);
  });
  for (const { identifier, from } of script.scopes.free) {
    const { name } = identifier;
    if (known.has(name) || passed.has(name)) continue;
    const scopes: (typeof from)[] = [];
    for (let scope: typeof from | null = from; scope; scope = scope.upper) scopes.push(scope);
    if (scopes.some(({ type }) => type === "with")) continue;
    passed.add(name);
    const inScope = [...known, ...LANGUAGE, ...scopes.flatMap(({ set }) => [...set.keys()])];
    const owner = all.find(({ scopes }) => scopes.topLevel.some((variable) => variable.name === name));
    const advice = owner
      ? ` ${owner.path} has one, but scripts share only a top-level var or an import.`
      : STAND_INS.has(name)
        ? ` Did you mean "${STAND_INS.get(name)}"?`
        : didYouMean(name, inScope);
    diagnostics.warn(script.placeOf(identifier as unknown as Node), `"${name}" is not defined.${advice}`);
  }
}

function warnOfHooks(script: Script, all: Script[], diagnostics: Diagnostics): void {
  const functions = functionsOf(script);
  for (const { name, identifiers, references, defs } of script.scopes.topLevel) {
    const place = script.placeOf(identifiers[0] as unknown as Node);
    if (EVERY_FRAME.includes(name) && (defs[0].node.async || defs[0].node.init?.async)) {
      const advice = "Start the sequence from Start, or from a function of your own.";
      diagnostics.warn(
        place,
        `"${name}" is async, so each frame starts another call while the last still waits. ${advice}`,
      );
    }
    const { init } = defs[0].node;
    if (hookNumber(name) >= 0 && init && init.value !== null && isPlainData(init))
      diagnostics.warn(
        place,
        `"${name}" is the name of a hook, which must be a function. Give this value another name.`,
      );
    if (
      !functions.has(name) ||
      hookNumber(name) >= 0 ||
      references.some((use) => use.isRead()) ||
      all.some(({ usage }) => usage.strings.has(name))
    )
      continue;
    const meant = closest(name.replace(/Enter(2D)?$/, ""), HOOKS, name.length > 7 ? 2 : 1);
    if (meant) diagnostics.warn(place, `"${name}" is not a hook, so it never runs. Did you mean "${meant}"?`);
  }
}

/** Habits from engines whose hooks are methods, and two pasted examples. */
function warnOfHookForms(script: Script, diagnostics: Diagnostics): void {
  for (const { name, defs } of script.scopes.topLevel) {
    const declarations = defs.filter(({ node }) => node.type === "FunctionDeclaration");
    if (declarations.length > 1) {
      const text = `"${name}" is written again further down, and only the last one runs. Make them one function.`;
      diagnostics.warn(script.placeOf(declarations[0].node.id), text);
    }
  }
  for (const { variable, hook } of hooksOf(script)) {
    const { name } = variable;
    const [first] = hook.params;
    if (/^(dt|delta|deltaTime|other)$/.test(first?.name)) {
      diagnostics.warn(script.placeOf(first), `a hook is given its object first. Write ${name}(obj, ${first.name}).`);
    }
    const [self] = usesOfThis(hook.body);
    if (self) diagnostics.warn(script.placeOf(self), `"this" is not the object. Write ${name}(obj), and use obj.`);
  }
}

/** Those that mean the `this` of that code: an arrow function is the only kind with none of its own. */
function usesOfThis(code: Node): Node[] {
  const uses: Node[] = [];
  recursive(code, undefined, {
    ThisExpression: (node) => void uses.push(node),
    FunctionExpression() {},
    FunctionDeclaration() {},
    ClassBody() {},
  });
  return uses;
}

/** Code written for a web page hands its globals to `this`, where no other script would find them. */
function warnOfTopLevelThis(script: Script, diagnostics: Diagnostics): void {
  const inHooks = new Set(hooksOf(script).flatMap(({ hook }) => usesOfThis(hook.body)));
  const self = usesOfThis(script.program).find((node) => !inHooks.has(node));
  if (self) diagnostics.warn(script.placeOf(self), 'at the top level, "this" is not the global object. Use window.');
}

function warnOfHooksInObjects(script: Script, diagnostics: Diagnostics): void {
  for (const node of script.program.body) {
    const exported = node.type === "ExportDefaultDeclaration" && node.declaration;
    const parts = !exported
      ? []
      : exported.type === "ObjectExpression"
        ? exported.properties
        : exported.type === "ClassDeclaration"
          ? exported.body.body
          : [];
    const isHook = (part: AnyNode): boolean => "key" in part && "name" in part.key && hookNumber(part.key.name) >= 0;
    const hook = parts.find(isHook);
    if (hook)
      diagnostics.warn(script.placeOf(hook), "this hook never runs. Make it a function at the script's top level.");
  }
}

const movesTwice = (axis: string): string =>
  `the engine already moves every object by its vx and vy, so this moves it twice. Set v${axis}, and leave ${axis} alone.`;

/** For each property that the engine steps: the rate that it adds, and what to tell a script that adds it too. */
const STEPPED: Record<string, [rate: string, advice: string]> = {
  x: ["vx", movesTwice("x")],
  y: ["vy", movesTwice("y")],
  vy: ["gravity", "the engine already adds gravity to vy, so this pulls twice as hard. Leave this line out."],
};

function warnOfDoubleMovement(script: Script, diagnostics: Diagnostics): void {
  const hooks = hooksOf(script);
  const textOf = ({ start, end }: AnyNode): string => script.code.slice(start, end).replace(/\s/g, "");
  full(script.program, (node) => {
    if (node.type !== "AssignmentExpression") return;
    const [target, owner, property] = /^(.+)\.(x|y|vy)$/.exec(textOf(node.left)) ?? [];
    if (!target) return;
    const [rate, advice] = STEPPED[property];
    const added =
      node.operator === "+=" ? textOf(node.right) : node.operator === "=" && textOf(node.right).split(`${target}+`)[1];
    const isHookObject = hooks.some(
      ({ hook }) =>
        hook.start <= node.start && node.end <= hook.end && hook.params[0] && textOf(hook.params[0]) === owner,
    );
    if (added && isHookObject && added.split("*").includes(`${owner}.${rate}`))
      diagnostics.warn(script.placeOf(node), advice);
  });
}

/** `known` holds the API's globals, and those that the cart's own code makes. */
export function warnOfSlips(scripts: Script[], known: ReadonlySet<string>, diagnostics: Diagnostics): void {
  for (const script of scripts) {
    warnOfUnknownGlobals(script, scripts, known, diagnostics);
    warnOfHooks(script, scripts, diagnostics);
    warnOfHookForms(script, diagnostics);
    warnOfTopLevelThis(script, diagnostics);
    warnOfHooksInObjects(script, diagnostics);
    warnOfDoubleMovement(script, diagnostics);
  }
}

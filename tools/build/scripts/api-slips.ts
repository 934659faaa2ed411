// Warnings for uses of the API that would quietly do nothing. They are found here, and not as the cart runs, where each
// check would cost script heap.

import { readFileSync } from "node:fs";
import type { AnyNode, CallExpression, Literal, MemberExpression, Node, Property } from "acorn";
import { full } from "acorn-walk";
import { properties } from "../../../runtime/abi/index.ts";
import { packagePath } from "../../../runtime/package-root.ts";
import type { Diagnostics } from "../../support/diagnostics.ts";
import { didYouMean } from "../../support/suggest.ts";
import { unusedJointOption } from "../joint-options.ts";
import { KNOWN_KEYS, keyMeantBy, notAProperty, unusedFieldWarning } from "../object-keys.ts";
import type { Script } from "./script.ts";
import { memberName } from "./syntax.ts";
import { hooksOf } from "./top-level.ts";

export interface Parameter {
  name: string;
  optional: boolean;
  /** Whether a number, a text or a boolean can be right. */
  takesLiteral: boolean;
  options?: string[];
}

export interface ApiShapes {
  /** Each form of a function, by a name such as "spawn" or "draw.text". */
  calls: Record<string, Parameter[][]>;
  members: Record<string, string[]>;
}

export interface CartNames {
  /** Shared variables, which hide the API's globals of the same name. */
  variables: string[];
  /** Keys of the manifest and words of modules: either may be where a field gets its value, or is used. */
  elsewhere: ReadonlySet<string>;
}

type Warn = (node: Node, text: string) => void;

/** The kernel warns of these calls' unknown options, however the script makes them. */
const CHECKED_BY_KERNEL = ["tween", "camera.follow", "emitParticles", "playTone"];
const NO_CHILDREN = 'spawn does not take "children". Give a prefab the children, or use setParent.';

function fieldWarning(name: string, allowed = Object.keys(properties)): string | undefined {
  const meant = keyMeantBy(name);
  return meant && allowed.includes(meant) ? notAProperty(name, meant) : unusedFieldWarning(name);
}

function keysOf(node: AnyNode): [name: string, key: Node][] {
  if (node.type !== "ObjectExpression" && node.type !== "ObjectPattern") return [];
  return node.properties.flatMap((one): [string, Node][] =>
    one.type === "Property" && !one.computed && one.key.type === "Identifier" ? [[one.key.name, one.key]] : [],
  );
}

/** A field that the cart both gives a value and reads is its own, however like the API's names it looks. */
function ownFields(scripts: Script[], elsewhere: ReadonlySet<string>): Set<string> {
  const [written, read] = [new Set<string>(), new Set<string>()];
  for (const { program, usage } of scripts) {
    const targets = new Set<AnyNode>();
    full(program, (node) => {
      if (node.type === "AssignmentExpression") targets.add(node.left);
      if (node.type === "UpdateExpression") targets.add(node.argument);
      for (const [name] of keysOf(node)) (node.type === "ObjectPattern" ? read : written).add(name);
    });
    full(program, (node) => {
      const name = memberName(node);
      if (name) (targets.has(node) ? written : read).add(name);
    });
    for (const text of usage.strings) read.add(text);
  }
  return new Set([...elsewhere, ...[...written].filter((name) => read.has(name))]);
}

const usageOf = (name: string, forms: Parameter[][]): string =>
  forms
    .map((form) => `${name}(${form.map((one) => (one.optional ? `${one.name}?` : one.name)).join(", ")})`)
    .join(" or ");

function checkCall(name: string, call: CallExpression, forms: Parameter[][], warn: Warn): void {
  const given = call.arguments;
  if (given.some(({ type }) => type === "SpreadElement")) return;
  const isLiteral = (node?: AnyNode): boolean => node?.type === "Literal" && node.value !== null;
  const form = forms.find(
    (one) =>
      given.length <= one.length &&
      one.every(({ optional, takesLiteral }, at) => (given[at] ? takesLiteral || !isLiteral(given[at]) : optional)),
  );
  if (!form) {
    warn(call, `these arguments do not fit ${usageOf(name, forms)}.`);
    return;
  }
  if (CHECKED_BY_KERNEL.includes(name)) return;
  for (const [at, { options }] of form.slice(0, given.length).entries()) {
    for (const [key, node] of keysOf(given[at])) {
      if (!options || options.includes(key)) continue;
      const advice = didYouMean(key, options) || ` The options are ${options.join(", ")}.`;
      warn(node, `"${key}" is not an option of ${name}.${advice}`);
    }
  }
}

/** Only where the options are written out, so that the joint's type is known. */
function checkJointOptions(options: AnyNode | undefined, warn: Warn): void {
  if (options?.type !== "ObjectExpression") return;
  const keys = keysOf(options);
  if (keys.length < options.properties.length) return;
  const given = options.properties[keys.findIndex(([key]) => key === "type")] as Property | undefined;
  if (given && given.value.type !== "Literal") return;
  const type = given && String((given.value as Literal).value);
  for (const [key, node] of keys) {
    const text = unusedJointOption(type, key);
    if (text) warn(node, text);
  }
}

/** The uses of a hook's first parameter, which is always an object of the game. */
function hookObjects(script: Script): Set<unknown> {
  return new Set(
    hooksOf(script).flatMap(({ hook }) => {
      const first = script.scopes.localsOf(hook).find((local) => local.name === hook.params[0]?.name);
      return first?.references.map(({ identifier }) => identifier) ?? [];
    }),
  );
}

let shapes: ApiShapes | undefined;

export function warnOfApiSlips(scripts: Script[], { variables, elsewhere }: CartNames, diagnostics: Diagnostics): void {
  shapes ??= JSON.parse(readFileSync(packagePath("dist/api-shapes.json"), "utf8")) as ApiShapes;
  const [calls, members] = [new Map(Object.entries(shapes.calls)), new Map(Object.entries(shapes.members))];
  const own = ownFields(scripts, elsewhere);
  for (const script of scripts) {
    const said = new Set<string>();
    const warn: Warn = (node, text) => {
      if (!said.has(text)) diagnostics.warn(script.placeOf(node), text);
      said.add(text);
    };
    const free = new Set<unknown>(script.scopes.free.map(({ identifier }) => identifier));
    const objects = hookObjects(script);
    const apiName = (node: AnyNode): string => {
      if (node.type === "MemberExpression") return `${apiName(node.object)}.${memberName(node)}`;
      return node.type === "Identifier" && free.has(node) && !variables.includes(node.name) ? node.name : "";
    };
    const checkMember = (node: MemberExpression): void => {
      const name = memberName(node);
      if (!name || own.has(name) || name in {}) return;
      const owner = apiName(node.object);
      const known = members.get(owner);
      if (known && !known.includes(name))
        warn(node.property, `${owner} has no "${name}".${didYouMean(name, known) || ` It has ${known.join(", ")}.`}`);
      const text = objects.has(node.object) && fieldWarning(name);
      if (text) warn(node.property, text);
    };
    const checkSpawn = (call: CallExpression): void => {
      for (const [key, node] of call.arguments.flatMap(keysOf)) {
        const text = key === "children" ? NO_CHILDREN : !own.has(key) && fieldWarning(key, KNOWN_KEYS);
        if (text) warn(node, text);
      }
    };
    full(script.program, (node) => {
      if (node.type === "MemberExpression") checkMember(node);
      if (node.type !== "CallExpression") return;
      const name = apiName(node.callee);
      const forms = calls.get(name);
      if (forms) checkCall(name, node, forms, warn);
      if (name === "spawn") checkSpawn(node);
      if (name === "addJoint") checkJointOptions(node.arguments[2], warn);
    });
  }
}

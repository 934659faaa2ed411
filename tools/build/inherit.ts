// Flattens `inherit`, for prefabs, objects and scenes.

import { constants, limits } from "../../runtime/abi/index.ts";
import { UserError } from "../../runtime/user-error.ts";
import type { Point } from "../import/model.ts";
import type { Diagnostics } from "../support/diagnostics.ts";
import { didYouMean } from "../support/suggest.ts";
import { entriesOf, overlay, placeOf, textAt } from "../yaml/yaml-file.ts";
import type { ObjectSpec } from "./object-schema.ts";
import type { FlatObject } from "./part.ts";
import type { InlineMap } from "./parts/map/schema.ts";
import type { SceneSpec } from "./schema.ts";

type Objects = ObjectSpec["children"];

const MAX_CHAIN = 100;

const isInline = (map: SceneSpec["map"]): map is InlineMap => typeof map === "object" && map !== null;
const hasCells = (map: InlineMap): boolean => map.rows !== undefined || map.layers !== undefined;

function mergeObjects(base: Objects, over: Objects): Objects {
  if (!base || !over) return over ?? base;
  const merged = overlay(base, over);
  for (const [name, spec] of entriesOf(over))
    if (Object.hasOwn(base, name)) merged[name] = mergeObject(base[name] ?? {}, spec ?? {});
  return merged;
}

function mergeObject(base: ObjectSpec, over: ObjectSpec): ObjectSpec {
  return overlay(overlay(base, over), { children: mergeObjects(base.children, over.children) });
}

function mergeMaps(base: SceneSpec["map"], over: SceneSpec["map"]): SceneSpec["map"] {
  if (!isInline(base) || !isInline(over)) return over === undefined ? base : over;
  const { rows, layers } = hasCells(over) ? over : base;
  return overlay(overlay(base, over), { rows, layers, legend: overlay(base.legend ?? {}, over.legend ?? {}) });
}

/** Finds what each `inherit` names, once, and reports the cycles. */
class Lineage<Spec extends { inherit?: string | number }> {
  private readonly resolved = new Map<string, Spec>();
  private readonly chain: string[] = [];

  constructor(
    private readonly what: string,
    private readonly specs: Map<string, Spec>,
    private readonly resolve: (spec: Spec) => Spec,
    private readonly diagnostics: Diagnostics,
  ) {}

  named(name: string): Spec {
    this.chain.push(name);
    const spec = this.resolved.get(name) ?? this.resolve(this.specs.get(name) as Spec);
    this.resolved.set(name, spec);
    this.chain.pop();
    return spec;
  }

  baseOf(spec: Spec): Spec | undefined {
    if (spec.inherit === undefined) return undefined;
    const name = textAt(spec, "inherit");
    const fault = (message: string): void => this.diagnostics.error(placeOf(spec, "inherit"), message);
    if (this.chain.includes(name))
      fault(`"inherit" goes round in a cycle: ${[...this.chain.slice(this.chain.indexOf(name)), name].join(" -> ")}.`);
    else if (this.chain.length > MAX_CHAIN) fault(`"inherit" is nested past the limit of ${MAX_CHAIN}.`);
    else if (this.specs.has(name)) return this.named(name);
    else if (!this.diagnostics.dropped.has(name))
      fault(`there is no ${this.what} named "${name}".${didYouMean(name, this.specs.keys())}`);
    return undefined;
  }
}

/** A child placed by `x` and `y` keeps that offset from its parent, even if what inherits them moves the parent. */
function madeLocal(written: ObjectSpec, parentAt: Point): ObjectSpec {
  const local: ObjectSpec = {};
  for (const [axis, key] of [
    ["x", "localX"],
    ["y", "localY"],
  ] as const) {
    if (typeof written[axis] === "number" && written[key] === undefined) local[key] = written[axis] - parentAt[axis];
  }
  return overlay(written, local);
}

export class Inheritance {
  private readonly prefabs: Lineage<ObjectSpec>;
  private readonly scenes: Lineage<SceneSpec>;
  private readonly baseScenes: Set<string>;

  constructor(
    prefabs: Map<string, ObjectSpec>,
    scenes: Map<string, SceneSpec>,
    private readonly diagnostics: Diagnostics,
  ) {
    this.prefabs = new Lineage("prefab", prefabs, (spec) => this.object(spec), diagnostics);
    this.scenes = new Lineage("scene", scenes, (spec) => this.mergeScene(spec), diagnostics);
    const heirs = [...scenes.values()].filter((spec) => spec.inherit !== undefined);
    this.baseScenes = new Set(heirs.map((spec) => textAt(spec, "inherit")));
  }

  private mergeScene(spec: SceneSpec): SceneSpec {
    const base = this.scenes.baseOf(spec);
    if (!base) return spec;
    const merged = { objects: mergeObjects(base.objects, spec.objects), map: mergeMaps(base.map, spec.map) };
    return overlay(overlay(base, spec), merged);
  }

  private object(written: ObjectSpec, parentAt?: Point): ObjectSpec {
    const base = this.prefabs.baseOf(written) ?? {};
    const own = overlay(base, parentAt ? madeLocal(written, parentAt) : written);
    const at = parentAt
      ? { x: parentAt.x + Number(own.localX ?? 0), y: parentAt.y + Number(own.localY ?? 0) }
      : { x: Number(own.x ?? 0), y: Number(own.y ?? 0) };
    const resolved = entriesOf(written.children).map(([name, child]) => [name, this.object(child ?? {}, at)]);
    const children = overlay(written.children ?? {}, Object.fromEntries(resolved));
    return overlay(own, { inherit: undefined, children: mergeObjects(base.children, children) });
  }

  private list(name: string, spec: ObjectSpec, into: FlatObject[], parent?: FlatObject, depth = 1): FlatObject[] {
    if (into.length >= limits.objects.max)
      throw new UserError(`there are more objects than the limit of ${limits.objects.max}.`);
    if (depth > constants.MAX_NESTING)
      throw new UserError(`children are nested past the limit of ${constants.MAX_NESTING}.`);
    const object = { name, spec, parent };
    into.push(object);
    for (const [childName, child] of entriesOf(spec.children))
      this.list(childName, child ?? {}, into, object, depth + 1);
    return into;
  }

  scene(name: string): SceneSpec {
    const spec = this.scenes.named(name);
    const onlyLendsLegend = this.baseScenes.has(name) && isInline(spec.map) && !hasCells(spec.map);
    return onlyLendsLegend ? overlay(spec, { map: undefined }) : spec;
  }

  prefab(name: string): FlatObject[] {
    const spec = this.prefabs.named(name);
    return this.diagnostics.attempt(placeOf(spec), () => this.list(name, spec, [])) ?? [{ name, spec: {} }];
  }

  objectsOf(scene: SceneSpec): FlatObject[] {
    const objects: FlatObject[] = [];
    this.diagnostics.attempt(placeOf(scene, "objects"), () => {
      for (const [name, spec] of entriesOf(scene.objects)) this.list(name, this.object(spec ?? {}), objects);
    });
    return objects;
  }
}

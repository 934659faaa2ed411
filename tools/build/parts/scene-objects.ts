// Helpers for the parts that add objects to a scene, such as a map's objects or the walls.

import { entriesOf, overlay } from "../../yaml/yaml-file.ts";
import type { ObjectSpec } from "../object-schema.ts";
import type { BuiltScene } from "../part.ts";

/** The scene's own objects come first, and add to those of the same name. */
export function addObjects(scene: BuiltScene, added: Map<string, ObjectSpec>): void {
  const own = scene.spec.objects ?? {};
  const merged = [...added].map(([name, spec]) => [
    name,
    Object.hasOwn(own, name) ? overlay(spec, own[name] ?? {}) : spec,
  ]);
  scene.spec = overlay(scene.spec, { objects: overlay(own, Object.fromEntries(merged)) });
}

export const namesIn = (scene: BuiltScene): Set<string> => new Set(entriesOf(scene.spec.objects).map(([name]) => name));

/** Adds the object that stands for a map or for walls, tagged `tag`. Returns its name: that, or that with a number. */
export function addStandIn(scene: BuiltScene, tag: string, fields: ObjectSpec = {}): string {
  const taken = namesIn(scene);
  let name = tag;
  for (let number = 2; taken.has(name); number++) name = `${tag}${number}`;
  scene.added.set(name, "standIn");
  addObjects(scene, new Map([[name, { tag, static: true, collision: false, ...fields }]]));
  return name;
}

/** The index in the scene's objects of the one with that name and no parent, or -1. */
export const topLevelIndex = (scene: BuiltScene, name: string | undefined): number =>
  scene.objects.findIndex((object) => !object.parent && object.name === name);

// Edits to objects: the inspector's "Keep this value", and the level editor's moving, copying, placing and deleting.
// Each writes where the object was declared: a scene's `objects`, a prefab, or a map's cell and legend.
import { isDeepStrictEqual } from "node:util";
import { UserError } from "../../../../runtime/user-error.ts";
import type { Build, BuiltScene } from "../../../build/part.ts";
import type { LegendEntry } from "../../../build/parts/map/schema.ts";
import { rounded } from "../../../support/rounding.ts";
import {
  cellKey,
  type Declaration,
  declarationOf,
  findDeclaration,
  lineageOf,
  sceneId,
  sceneNamed,
} from "../declarations.ts";
import { type Draft, freeName, type Plan } from "./draft.ts";
import { EMPTY, MapDraft } from "./map-draft.ts";
import { type Keys, withValue } from "./yaml-edit.ts";

type Values = Record<string, unknown>;
type Placed = Declaration & Required<Pick<Declaration, "scene" | "placed">>;

const AXES = ["x", "y"];
const childKeys = (names: string[]): Keys => names.slice(1).flatMap((name) => ["children", name]);
const namesIn = ({ objects }: BuiltScene): string[] => objects.map(({ name }) => name);

/** A value that a scene's object inherits is overridden for that object alone. */
const keysOf = ({ scene, names }: Declaration): Keys => [
  ...(scene ? ["scenes", scene.name, "objects"] : ["prefabs"]),
  names[0],
  ...childKeys(names),
];

/** The scenes that list it, or its ancestor, in their own `objects`, nearest first. */
const listersOf = (draft: Draft, { scene, names }: Declaration): BuiltScene[] =>
  (scene ? lineageOf(draft.build, scene) : []).filter(
    ({ name }) => draft.get(["scenes", name, "objects", names[0]]) !== undefined,
  );

/** Whether a map's legend alone describes it. */
const isInLegend = (draft: Draft, declared: Declaration): declared is Placed =>
  !!declared.placed && !listersOf(draft, declared).length;

/** Naming a map's object in a scene would add an empty one to each scene that inherits that and has another map. */
const addsNothing = (before: Build, name: string) => (after: Build) => {
  const grown = after.scenes.find(({ objects }, index) => objects.length > before.scenes[index].objects.length);
  if (!grown) return;
  throw new UserError(
    `"${name}" comes from the map, and naming it in its scene would add it to "${grown.name}", which inherits that. Keep the value in its prefab, or set it in the map's editor.`,
  );
};

/** The entry for a cell at that corner, whose `x` and `y` are offsets from it. */
function entryWith(entry: LegendEntry, corner: number[], names: string[], values: Values): LegendEntry {
  return Object.entries(values).reduce((changed, [key, value]) => {
    const axis = names.length === 1 ? AXES.indexOf(key) : -1;
    return withValue(
      changed,
      [...childKeys(names), key],
      axis < 0 ? value : rounded(Number(value) - corner[axis]) || undefined,
    );
  }, entry);
}

/** Other cells with the same character stay as they are: this one gets a character of its own. Returns its new id. */
function setInLegend(draft: Draft, declared: Placed, values: Values, mayChangeCell: boolean): string {
  const { scene, names, placed } = declared;
  const map = new MapDraft(draft, scene);
  const wanted =
    mayChangeCell && names.length === 1 && map.emptyCellAt(placed.cell.layer, [values.x, values.y].map(Number));
  const cell = wanted || placed.cell;
  const entry = entryWith(placed.entry, map.cornerOf(cell), names, values);
  const inPlace = map.find(entry) ? undefined : map.soleUseOf(placed.character);
  for (const key of inPlace ? Object.keys(values) : []) {
    const keys = [...childKeys(names), key];
    draft.set(
      [...(inPlace ?? []), ...keys],
      keys.reduce((owner: unknown, part) => (owner as Values)[part], entry),
    );
  }
  map.put(placed.cell, EMPTY);
  map.put(cell, inPlace ? placed.character : map.characterFor(entry));
  map.finish();
  const isNamed = declared.id === sceneId(scene.name, ...names);
  return isNamed ? declared.id : sceneId(scene.name, cellKey(cell, entry), ...names.slice(1));
}

function setValues(draft: Draft, declared: Declaration, values: Values, mayChangeCell = false): Omit<Plan, "label"> {
  if (isInLegend(draft, declared)) return { made: setInLegend(draft, declared, values, mayChangeCell) };
  for (const [key, value] of Object.entries(values)) draft.set([...keysOf(declared), key], value);
  return { check: declared.scene && addsNothing(draft.build, declared.names[0]) };
}

/** Writes a value for the object `id`, or for its prefab if that is what `home` names. */
export function keepValue(draft: Draft, id: string, home: string, key: string, value: unknown): Plan {
  const declared = declarationOf(draft.build, home);
  const { check } = setValues(draft, declared, { [key]: value });
  const plan: Plan = {
    label: `setting ${key} of ${declared.object.name}`,
    text: `Wrote "${key}" to ${draft.changes.map(({ file }) => file).join(" and ")}.`,
    check(build) {
      check?.(build);
      const object = findDeclaration(build, id)?.object;
      if (id === home || !object || isDeepStrictEqual(object.spec[key], value)) return;
      plan.text += ` But "${object.name}" sets its own "${key}", which overrides the prefab's: keep it for the object too.`;
    },
  };
  return plan;
}

/** Takes a key out of the object's own entry, so that it has its prefab's value or the default. */
export function resetValue(draft: Draft, id: string, key: string): Plan {
  const declared = declarationOf(draft.build, id);
  const isOffset = declared.placed && AXES.includes(key);
  if (!isOffset) setValues(draft, declared, { [key]: undefined });
  if (!draft.changes.length) throw new UserError(`"${declared.object.name}" does not set "${key}" itself.`);
  return { label: `resetting ${key} of ${declared.object.name}` };
}

/** Its place, moved by that much. A child's is relative to its parent. */
function shifted({ object: { spec, parent } }: Declaration, by: number[]): Values {
  const keys = parent ? ["localX", "localY"] : AXES;
  return Object.fromEntries(keys.map((key, axis) => [key, rounded(Number(spec[key] ?? 0) + by[axis])]));
}

export function moveObject(draft: Draft, id: string, by: number[], size?: number[]): Plan {
  const declared = declarationOf(draft.build, id);
  const values = { ...(by.some(Boolean) && shifted(declared, by)), ...(size && { w: size[0], h: size[1] }) };
  return {
    label: `${size ? "resizing" : "moving"} ${declared.object.name}`,
    ...setValues(draft, declared, values, true),
  };
}

export function placeObject(draft: Draft, sceneName: string, stem: string, spec: Values): Plan {
  const name = freeName(stem, namesIn(sceneNamed(draft.build, sceneName)));
  draft.set(["scenes", sceneName, "objects", name], spec);
  return { label: `placing ${name}`, made: sceneId(sceneName, name) };
}

export function copyObject(draft: Draft, id: string, by: number[]): Plan {
  const declared = declarationOf(draft.build, id);
  const { scene, names, placed } = declared;
  if (!scene || names.length > 1) throw new UserError("A child is copied with its parent.");
  const place = shifted(declared, by);
  const label = `copying ${names[0]}`;
  if (placed && isInLegend(draft, declared) && placed.entry.name === undefined) {
    const map = new MapDraft(draft, scene);
    const cell = map.emptyCellAt(placed.cell.layer, Object.values(place) as number[]);
    if (cell) {
      map.put(cell, map.characterFor(entryWith(placed.entry, map.cornerOf(cell), names, place)));
      map.finish();
      return { label, made: sceneId(scene.name, cellKey(cell, placed.entry)) };
    }
  }
  const { name: _name, ...spec } = scene.spec.objects?.[names[0]] ?? {};
  return { ...placeObject(draft, scene.name, names[0], JSON.parse(JSON.stringify({ ...spec, ...place }))), label };
}

export function removeObject(draft: Draft, id: string): Plan {
  const declared = declarationOf(draft.build, id);
  const { scene, names, placed, object } = declared;
  if (scene && placed && names.length === 1) {
    const map = new MapDraft(draft, scene);
    map.put(placed.cell, EMPTY);
    map.finish();
  }
  if (draft.get(keysOf(declared)) !== undefined) draft.set(keysOf(declared), undefined);
  const check = (build: Build): void => {
    if (!findDeclaration(build, id)) return;
    throw new UserError(`"${object.name}" is inherited. Delete it where it is declared, or switch off its "active".`);
  };
  if (!draft.changes.length) check(draft.build);
  return { label: `deleting ${object.name}`, check };
}

/** All but its place becomes a prefab, which the object then inherits. */
export function makePrefab(draft: Draft, id: string): Plan {
  const declared = declarationOf(draft.build, id);
  const keys = keysOf(declared);
  const { x: _x, y: _y, name: _name, ...rest } = Object(draft.get(keys)) as Values;
  if (!declared.scene || declared.names.length > 1 || !Object.keys(rest).length)
    throw new UserError('Only an object with values of its own in a scene\'s "objects" can become a prefab.');
  const taken = [...draft.build.prefabs.keys()];
  const stem = declared.object.name.replace(/(?<=\D)\d+$/, "");
  const prefab = taken.includes(stem) ? freeName(stem, taken) : stem;
  draft.set(["prefabs", prefab], rest);
  draft.set([...keys, "inherit"], prefab);
  for (const key of Object.keys(rest)) if (key !== "inherit") draft.set([...keys, key], undefined);
  return { label: `making the prefab ${prefab}`, text: `Made the prefab "${prefab}".` };
}

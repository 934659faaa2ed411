// Every change that the page can ask to have made in the cart's files, and the plan that makes each.
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { UserError } from "../../../../runtime/user-error.ts";
import { sceneNamed } from "../declarations.ts";
import { type Draft, freeName, type Plan } from "./draft.ts";
import { EMPTY, MapDraft } from "./map-draft.ts";
import {
  copyObject,
  keepValue,
  makePrefab,
  moveObject,
  placeObject,
  removeObject,
  resetValue,
} from "./object-edits.ts";
import { addSprite, arrangeFrames, drawPixels } from "./sprite-edits.ts";

/** Cells or pixels along one side of what the editors can draw in. */
const LONGEST_SIDE = 2048;

const text = z.string();
const values = z.record(text, z.json());
const vector = z.array(z.number()).length(2);
const index = z.int().min(0).max(LONGEST_SIDE);
const points = z.array(z.array(index).length(2));
const kind = <Kind extends string, Shape extends z.ZodRawShape>(name: Kind, shape: Shape) =>
  z.object({ kind: z.literal(name), ...shape });

export const fileEdit = z.discriminatedUnion("kind", [
  kind("keep", { id: text, home: text, key: text, value: z.json() }),
  kind("reset", { id: text, key: text }),
  kind("move", { id: text, by: vector, size: vector.optional() }),
  kind("copy", { id: text, by: vector }),
  kind("remove", { id: text }),
  kind("makePrefab", { id: text }),
  kind("place", { scene: text, stem: text, spec: values }),
  // A brush is a character of the legend, or an entry that the legend is to have.
  kind("paint", { scene: text, layer: index, cells: points, brush: z.union([text, values]) }),
  kind("addScene", {}),
  kind("startIn", { scene: text }),
  kind("addSprite", { name: text }),
  kind("draw", { name: text, frame: index, points, color: text.regex(/^(#[\da-f]{6})?$/) }),
  kind("arrange", {
    name: text,
    count: z.int(),
    order: z.array(z.int()).min(1),
    size: z.array(index.min(1)).length(2),
  }),
  // `was` is the tone that the page showed, or absent for a new one.
  kind("tone", { name: text, tone: values, was: values.optional() }),
  kind("removeAsset", { name: text }),
]);

export type FileEdit = z.infer<typeof fileEdit>;
type EditOf<Kind> = Extract<FileEdit, { kind: Kind }>;

function newAssetName({ build }: Draft, typed: string, stem: string): string {
  const taken = build.assets.map(({ name }) => name);
  const name = typed.trim().normalize();
  if (taken.includes(name)) throw new UserError(`There is already an asset named "${name}".`);
  return name || freeName(stem, taken);
}

function paint(draft: Draft, { scene, layer, cells, brush }: EditOf<"paint">): Plan {
  const map = new MapDraft(draft, sceneNamed(draft.build, scene));
  const character = typeof brush === "string" ? brush || EMPTY : map.characterFor(brush);
  for (const [column, row] of cells) map.put({ layer, column, row }, character);
  map.finish();
  const shared = `These rows are written in "${map.owner.name}", which has changed too.`;
  return { label: `painting ${scene}`, made: character, text: map.owner.name === scene ? undefined : shared };
}

function keepTone(draft: Draft, { name: typed, tone, was }: EditOf<"tone">): Plan {
  const name = was ? typed : newAssetName(draft, typed, "sound");
  if (!was) draft.set(["assets", name], { tone });
  else if (!isDeepStrictEqual(draft.get(["assets", name, "tone"]), was))
    throw new UserError(`"${name}" has changed on disk meanwhile, so it has been left as it is.`);
  else
    for (const key of Object.keys({ ...tone, ...was }))
      if (tone[key] !== was[key]) draft.set(["assets", name, "tone", key], tone[key]);
  return { label: `keeping ${name}`, made: name, text: `Kept. Play it with playSound(${JSON.stringify(name)}).` };
}

function addScene(draft: Draft): Plan {
  const { scenes, manifest } = draft.build;
  const taken = scenes.map(({ name }) => name);
  const name = freeName("level", taken);
  // A cart that lists no scene has an empty one, which must stay the first.
  if (!Object.keys(manifest.scenes ?? {}).length) draft.set(["scenes", taken[0]], {});
  draft.set(["scenes", name], { background: "black", objects: {} });
  return { label: `adding ${name}`, made: name };
}

export function planEdit(draft: Draft, edit: FileEdit): Plan {
  switch (edit.kind) {
    case "keep":
      return keepValue(draft, edit.id, edit.home, edit.key, edit.value);
    case "reset":
      return resetValue(draft, edit.id, edit.key);
    case "move":
      return moveObject(draft, edit.id, edit.by, edit.size);
    case "copy":
      return copyObject(draft, edit.id, edit.by);
    case "remove":
      return removeObject(draft, edit.id);
    case "makePrefab":
      return makePrefab(draft, edit.id);
    case "place":
      return placeObject(draft, edit.scene, edit.stem, edit.spec);
    case "paint":
      return paint(draft, edit);
    case "addScene":
      return addScene(draft);
    case "startIn":
      draft.set(["start"], edit.scene);
      return { label: `starting in ${edit.scene}`, text: `The game now starts in "${edit.scene}".` };
    case "addSprite":
      return addSprite(draft, newAssetName(draft, edit.name, "sprite"));
    case "draw":
      return drawPixels(draft, edit.name, edit.frame, edit.points, edit.color);
    case "arrange":
      return arrangeFrames(draft, edit.name, edit.count, edit.order, edit.size);
    case "tone":
      return keepTone(draft, edit);
    case "removeAsset":
      draft.set(["assets", edit.name], undefined);
      return { label: `deleting ${edit.name}` };
  }
}

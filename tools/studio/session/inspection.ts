// What the scene tree and the inspector show.
import { properties } from "../../../runtime/abi/index.ts";
import type { Game } from "../../../runtime/game.ts";
import type { Declared } from "../protocol.ts";
import type { LiveGame } from "./live-game.ts";
import { Survey, type Surveyed } from "./survey.ts";

type Fields = Record<string, unknown>;

export interface TreeNode {
  slot: number;
  parent: number;
  enabled: boolean;
  name: string;
  tag: string;
  look: "image" | "text" | "shape" | "script";
  color: string;
}

export interface Details {
  slot: number;
  properties: Fields;
  /** A value that cannot be edited is `{ $: description }`. */
  fields: Fields;
  scripts: { path: string; variables: Fields }[];
  declared?: Declared;
}

export interface Inspection {
  scene: string;
  tree: TreeNode[];
  selected?: Details;
  /** The shared variables, while no object is selected. */
  shared?: Fields;
}

/** What `platformer` keeps on an object for itself. */
const INTERNAL_FIELDS = ["airTime", "sinceJumpKey"];

export function treeNodeOf(survey: Survey, object: Surveyed): TreeNode {
  const { row, parent, enabled } = object;
  const [name, tag, color] = ["name", "tag", "color"].map((key) => survey.value(object, key) as string);
  const look = row.blank ? "script" : row.image ? "image" : row.text ? "text" : "shape";
  return { slot: object.slot, parent, enabled, name, tag, color, look };
}

export const propertiesOf = (survey: Survey, object: Surveyed): Fields =>
  Object.fromEntries(Object.keys(properties).map((key) => [key, survey.value(object, key)]));

export function inspect(live: LiveGame, slot: number, variables: string[]): Inspection {
  const survey = new Survey(live.game);
  const objects = survey.objects();
  const tree = objects.map((object) => treeNodeOf(survey, object));
  const object = objects.find((one) => one.slot === slot);
  const selected = object && {
    slot,
    properties: propertiesOf(survey, object),
    declared: live.identities.declarationOf(object),
    ...(live.ask<Pick<Details, "fields" | "scripts"> | null>("inspect", slot) ?? {
      fields: survey.writtenFields(object),
      scripts: [],
    }),
  };
  if (selected && "climbing" in selected.fields) for (const name of INTERNAL_FIELDS) delete selected.fields[name];
  return { scene: survey.scene().name, tree, selected, shared: selected ? undefined : live.ask("shared", variables) };
}

/** What is drawn at a point of the screen or, failing that, the smallest object whose box holds it. */
export function pick(game: Game, x: number, y: number): number {
  const survey = new Survey(game);
  const [left, top] = survey.scene().camera;
  const boxes = survey.objects().flatMap((object) => {
    const [boxX, boxY, w, h] = ["x", "y", "w", "h"].map((key) => survey.value(object, key) as number);
    const [middleX, middleY, cos, sin] = survey.poseOf(object) ?? [boxX + w / 2, boxY + h / 2, 1, 0];
    const [dx, dy] = [x + left - middleX, y + top - middleY];
    const [inX, inY] = [w / 2 + dx * cos + dy * sin, h / 2 + dy * cos - dx * sin];
    return object.enabled && !object.row.blank && inX >= 0 && inX < w && inY >= 0 && inY < h
      ? [[w * h, object.slot]]
      : [];
  });
  return game.kernel.exports.objectAt(x, y) || (boxes.sort((a, b) => a[0] - b[0])[0]?.[1] ?? 0);
}

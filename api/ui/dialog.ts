import type { GameObject } from "../core/types.ts";
import { setParent } from "../objects/hierarchy.ts";
import { destroyObject, spawn } from "../objects/objects.ts";
import { onClick } from "./click.ts";

type Done = (choice: string, index: number) => void;

/**
 * Shows text in a box, a page at a time, and then any choices. `done` gets the one that was picked, and its index.
 * Returns the box, which is destroyed as it closes.
 */
export function showDialog(text: string, done?: () => void): GameObject;
export function showDialog(text: string, choices: string[], done?: Done): GameObject;
export function showDialog(text: string, second?: string[] | Done, third?: Done): GameObject {
  const [choices, done] = typeof second === "function" ? [[], second] : [second ?? [], third];
  const box = spawn({ widget: "dialog", text });
  const buttons = choices.map((choice) => spawn({ widget: "button", text: choice, visible: false }));
  for (const button of buttons) setParent(button, box);
  onClick(box, (_, clicked) => {
    const index = buttons.indexOf(clicked);
    destroyObject(box);
    done?.(choices[index], index);
  });
  return box;
}

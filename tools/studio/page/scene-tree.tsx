// The panel that lists the scene's objects as a tree.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TreeNode } from "../session/inspection.ts";
import { FilterBox } from "./filter-box.tsx";
import { Icon } from "./icons.tsx";
import { useSignal } from "./signal.ts";
import { studio } from "./studio.ts";

const MOST_ROWS = 300;

/** Each object after its parent, with its depth. */
function inOrder(tree: TreeNode[]): [TreeNode, number][] {
  const children = new Map<number, TreeNode[]>([[0, []], ...tree.map(({ slot }): [number, TreeNode[]] => [slot, []])]);
  for (const node of tree) (children.get(node.parent) ?? children.get(0))?.push(node);
  const below = (slot: number, depth: number): [TreeNode, number][] =>
    (children.get(slot) ?? []).flatMap((node) => [[node, depth] as [TreeNode, number], ...below(node.slot, depth + 1)]);
  return below(0, 0);
}

interface TreeProps {
  tree: TreeNode[];
  selected: number;
  /** Given a slot, or 0. */
  select(slot: number): void;
}

export function ObjectTree({ tree, selected, select }: TreeProps): JSX.Element {
  const [filter, setFilter] = useState("");
  const rows = inOrder(tree).filter(([{ name, tag }]) => `${name} ${tag}`.toLowerCase().includes(filter.toLowerCase()));
  const chosen = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void chosen.current?.scrollIntoView({ block: "nearest" }), [selected]);
  return (
    <>
      <FilterBox label="Find an object" placeholder="Find by name or tag" value={filter} set={setFilter} />
      <div class="scrolls list">
        {rows.slice(0, MOST_ROWS).map(([{ slot, name, tag, look, color, enabled }, depth]) => (
          <button
            key={slot}
            type="button"
            class={enabled ? "" : "inactive"}
            ref={slot === selected ? chosen : undefined}
            aria-pressed={slot === selected}
            style={{ paddingLeft: `${10 + 14 * depth}px` }}
            onClick={() => select(slot === selected ? 0 : slot)}
          >
            <Icon name={look} color={look === "shape" ? color : undefined} />
            <span>{name || `object ${slot}`}</span>
            {tag && tag !== name && <small>{tag}</small>}
          </button>
        ))}
        {rows.length > MOST_ROWS && <p class="hint">and {rows.length - MOST_ROWS} more</p>}
      </div>
    </>
  );
}

export function SceneTree(): JSX.Element {
  useSignal(studio.changed);
  const { scene = "", tree = [] } = studio.details ?? {};
  return (
    <aside class="tree" aria-label="Scene">
      <h2>
        Scene <b>{scene}</b>
        <span class="count">{tree.length}</span>
      </h2>
      <ObjectTree
        tree={tree}
        selected={studio.settings.selected}
        select={(selected) => studio.configure({ selected })}
      />
    </aside>
  );
}

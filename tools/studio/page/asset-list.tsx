// The list of a cart's sprites or sounds, in which one is opened, added or deleted.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon, IconButton } from "./icons.tsx";
import { studio } from "./studio.ts";
import { inTurn } from "./workbench.ts";

interface AssetListProps {
  kind: "sprite" | "sound";
  names: string[];
  opened?: string;
  open(name: string): void;
  /** Given the name that was typed, or "". Answers whether it was added. */
  add(name: string): Promise<boolean>;
  iconOf(name: string): JSX.Element;
}

export function AssetList({ kind, names, opened, open, add, iconOf }: AssetListProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    (document.activeElement as HTMLElement).blur();
    if (await add(typed)) setTyped((now) => (now === typed ? "" : now));
  };
  return (
    <aside class="tree" aria-label="Assets">
      <h2>
        {kind}s<span class="count">{names.length}</span>
        {opened !== undefined && (
          <IconButton
            icon="trash"
            label={`Delete ${opened}`}
            onClick={() => inTurn(() => studio.write({ kind: "removeAsset", name: opened }))}
          />
        )}
      </h2>
      <form class="adding" onSubmit={submit}>
        <input
          aria-label={`Name of the new ${kind}`}
          placeholder="Name (optional)"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="action">
          <Icon name="add" />
          New {kind}
        </button>
      </form>
      <div class="scrolls list">
        {names.map((name) => (
          <button key={name} type="button" aria-pressed={name === opened} onClick={() => open(name)}>
            {iconOf(name)}
            <span>{name}</span>
          </button>
        ))}
      </div>
    </aside>
  );
}

// The parts of an inspector, which the running game and the level editor each fill in their own way.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { topics } from "../../../runtime/abi/index.ts";
import type { Properties, Property } from "../../../runtime/abi/property.ts";
import type { Editor } from "../../build/editors.ts";
import { rounded } from "../../support/rounding.ts";
import type { Declared } from "../protocol.ts";
import { type Keys, ValueEditor } from "./editors.tsx";
import { studio } from "./studio.ts";

const TITLES: Record<string, string> = { core: "Object", graphics: "Look", ui: "UI" };

export interface FieldProps {
  name: string;
  value: unknown;
  editor?: Editor;
  readOnly?: boolean;
}

interface RowProps extends FieldProps {
  isEdited?: boolean;
  set(part: unknown, keys?: Keys): void;
  /** Its button. */
  children?: ComponentChildren;
}

export function withPart(whole: unknown, [key, ...rest]: Keys, part: unknown): unknown {
  if (key === undefined) return part;
  const owner = whole as Record<string, unknown>;
  return Object.assign(structuredClone(owner), { [key]: withPart(owner[key], rest, part) });
}

/** As the editors show it, which is to four decimals. */
export const asShown = (value: unknown): never =>
  JSON.parse(JSON.stringify(value), (_, item) => (typeof item === "number" ? rounded(item) : item)) as never;

export const declaredEditor = (name: string): Editor | undefined =>
  new Map(Object.entries(studio.build?.editors ?? {})).get(name);

export const matching = <T,>(values: Record<string, T>, filter: string): [string, T][] =>
  Object.entries(values).filter(([name]) => name.toLowerCase().includes(filter.toLowerCase()));

export const Row = ({ name, value, editor, readOnly, isEdited, set, children }: RowProps): JSX.Element => (
  <fieldset class={isEdited ? "row edited" : "row"} disabled={readOnly} title={editor?.doc}>
    <span class="key">{name}</span>
    <ValueEditor editor={editor} label={name} value={value} set={set} />
    {children}
  </fieldset>
);

export function Group({ title, children }: { title: ComponentChildren; children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(true);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}

/** A group for each of the engine's topics. `row` may leave a property out. */
export const propertyGroups = (
  filter: string,
  row: (name: string, property: Property) => JSX.Element | false,
): JSX.Element[] =>
  Object.entries(topics).flatMap(([topic, { properties }]) => {
    const rows = matching(properties as Properties, filter).map((entry) => row(...entry));
    const title = TITLES[topic] ?? topic[0].toUpperCase() + topic.slice(1);
    return rows.some(Boolean)
      ? [
          <Group key={title} title={title}>
            {rows}
          </Group>,
        ]
      : [];
  });

interface ChoiceProps {
  label: string;
  options: [value: string, title: string][];
  value: string;
  set(value: string): void;
}

/** Gives the keyboard back once it has been used. */
export const Choice = ({ label, options, value, set }: ChoiceProps): JSX.Element => (
  <label class="home">
    {label}
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => {
        set(currentTarget.value);
        currentTarget.blur();
      }}
    >
      {options.map(([one, title]) => (
        <option key={one} value={one}>
          {title}
        </option>
      ))}
    </select>
  </label>
);

/** The id of where an object's values go, and the control that chooses it. */
export function useHome(declared: Declared | undefined, label: string): [string | undefined, JSX.Element | false] {
  const [chosen, setChosen] = useState("");
  const homes = declared?.homes ?? [];
  const home = (homes.find(({ id }) => id === chosen) ?? homes[0])?.id;
  const options = homes.map(({ id, title }): [string, string] => [id, title]);
  return [home, !!home && <Choice key="home" label={label} options={options} value={home} set={setChosen} />];
}

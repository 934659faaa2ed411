// The inspector panel, which shows and edits the selected object's properties, fields and variables.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { topics } from "../../../runtime/abi/index.ts";
import type { Properties } from "../../../runtime/abi/property.ts";
import type { Editor } from "../../build/editors.ts";
import type { Home } from "../protocol.ts";
import type { Details } from "../session/inspection.ts";
import { editorOfProperty, holdsOpaque } from "./choose-editor.ts";
import { type Keys, ValueEditor } from "./editors.tsx";
import { FilterBox } from "./filter-box.tsx";
import { IconButton } from "./icons.tsx";
import { useSignal } from "./signal.ts";
import { SourceLink } from "./source-view.tsx";
import { studio } from "./studio.ts";

const TITLES: Record<string, string> = { core: "Object", graphics: "Look", ui: "UI" };
const GROUPS = Object.entries(topics)
  .map(([topic, { properties }]) => ({
    title: TITLES[topic] ?? topic[0].toUpperCase() + topic.slice(1),
    properties: properties as Properties,
  }))
  .filter(({ properties }) => Object.keys(properties).length);

interface RowProps {
  slot: number;
  /** Where to keep it. A variable has no place in the manifest. */
  home?: Home;
  name: string;
  value: unknown;
  editor?: Editor;
  /** For a variable: its script. */
  script?: string;
  /** A property is held by the kernel, and so is set whole. */
  isProperty?: boolean;
  readOnly?: boolean;
}

function withPart(whole: unknown, [key, ...rest]: Keys, part: unknown): unknown {
  if (key === undefined) return part;
  const owner = whole as Record<string, unknown>;
  return Object.assign(structuredClone(owner), { [key]: withPart(owner[key], rest, part) });
}

function Row({ slot, home, name, value, editor, script = "", isProperty, readOnly }: RowProps): JSX.Element {
  // The game may have moved on from what was entered, and that is the value to keep.
  const [entered, setEntered] = useState<unknown>();
  const set = async (part: unknown, keys: Keys = []): Promise<void> => {
    const whole = withPart(value, keys, part);
    const target = { slot, script, keys: isProperty ? [name] : [name, ...keys] };
    if (await studio.assign(target, isProperty ? whole : part)) setEntered(whole);
  };
  const keep = (): void => {
    const kept = JSON.parse(JSON.stringify(entered ?? value), (_, item) =>
      typeof item === "number" ? Number(item.toFixed(4)) : item,
    );
    if (home) studio.ask({ type: "keep", home, key: name, value: kept });
    setEntered(undefined);
  };
  return (
    <fieldset class={entered === undefined ? "row" : "row edited"} disabled={readOnly} title={editor?.doc}>
      <span class="key">{name}</span>
      <ValueEditor editor={editor} label={name} value={value} set={set} />
      {home && name !== "name" && !readOnly && !holdsOpaque(value) && (
        <IconButton icon="keep" label={`Keep this value of ${name}`} onClick={keep} />
      )}
    </fieldset>
  );
}

function Group({ title, children }: { title: ComponentChildren; children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(true);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}

const matching = <T,>(values: Record<string, T>, filter: string): [string, T][] =>
  Object.entries(values).filter(([name]) => name.toLowerCase().includes(filter.toLowerCase()));

/** For fields and variables, whose editors the cart may declare. */
function ownRows(entries: [string, unknown][], owner: Pick<RowProps, "slot" | "home" | "script">): JSX.Element[] {
  const declared = new Map(Object.entries(studio.build?.editors ?? {}));
  return entries.map(([name, value]) => (
    <Row key={name} name={name} value={value} editor={declared.get(name)} {...owner} />
  ));
}

/** Where its values can be kept: with the object itself, or with the prefab that it inherits. */
function homesOf({ home }: Details): Home[] {
  if (!home || !("scene" in home)) return home ? [home] : [];
  const heir = studio.build?.heirs.find(({ scene, name }) => scene === home.scene && name === home.names.join("/"));
  return heir ? [home, { prefab: heir.prefab, names: [] }] : [home];
}

const titleOf = (home: Home): string =>
  "scene" in home ? `this object, in ${home.scene}` : `the prefab ${[home.prefab, ...home.names].join(" › ")}`;

function ObjectGroups({ object, filter }: { object: Details; filter: string }): JSX.Element {
  const [chosen, setChosen] = useState(0);
  const { slot } = object;
  const homes = homesOf(object);
  const home = homes[chosen];
  const fields = matching(object.fields, filter);
  return (
    <>
      {home && (
        <label class="home">
          Keep values for
          <select
            value={chosen}
            onChange={({ currentTarget }) => {
              setChosen(currentTarget.selectedIndex);
              currentTarget.blur();
            }}
          >
            {homes.map(titleOf).map((title, index) => (
              <option key={title} value={index}>
                {title}
              </option>
            ))}
          </select>
        </label>
      )}
      <div class="scrolls">
        {fields.length > 0 && <Group title="Its own fields">{ownRows(fields, { slot, home })}</Group>}
        {object.scripts
          .filter(({ variables }) => !filter || matching(variables, filter).length)
          .map(({ path, variables }) => (
            <Group key={path} title={<SourceLink place={`${path}:1`} label={path} />}>
              {ownRows(matching(variables, filter), { slot, script: path })}
            </Group>
          ))}
        {GROUPS.filter(({ properties }) => matching(properties, filter).length).map(({ title, properties }) => (
          <Group key={title} title={title}>
            {matching(properties, filter).map(([name, property]) => (
              <Row
                key={name}
                slot={slot}
                home={home}
                name={name}
                value={object.properties[name]}
                editor={editorOfProperty(property)}
                readOnly={property.readOnly}
                isProperty
              />
            ))}
          </Group>
        ))}
      </div>
    </>
  );
}

export function Inspector(): JSX.Element {
  useSignal(studio.changed);
  const [filter, setFilter] = useState("");
  const object = studio.details?.selected;
  const shared = Object.entries(studio.details?.shared ?? {});
  return (
    <aside class="inspector" aria-label="Inspector">
      <h2>
        Inspector <b>{object && `${object.properties.name}`}</b>
        {object && <IconButton icon="close" label="Select nothing" onClick={() => studio.configure({ selected: 0 })} />}
      </h2>
      {object ? (
        <>
          <FilterBox label="Find a property" value={filter} set={setFilter} />
          <ObjectGroups key={`${object.slot} ${JSON.stringify(object.home)}`} object={object} filter={filter} />
        </>
      ) : (
        <div class="scrolls">
          <p class="hint">Click an object in the game or in the scene's list to see it, and to change it as it runs.</p>
          {shared.length > 0 && <Group title="Shared variables">{ownRows(shared, { slot: 0 })}</Group>}
        </div>
      )}
    </aside>
  );
}

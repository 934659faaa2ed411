// The inspector of the running game, which shows and edits the selected object's properties, fields and variables.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Details } from "../session/inspection.ts";
import { editorOfProperty, holdsOpaque } from "./choose-editor.ts";
import type { Keys } from "./editors.tsx";
import {
  asShown,
  declaredEditor,
  type FieldProps,
  Group,
  matching,
  propertyGroups,
  Row,
  useHome,
  withPart,
} from "./fields.tsx";
import { FilterBox } from "./filter-box.tsx";
import { IconButton } from "./icons.tsx";
import { useSignal } from "./signal.ts";
import { SourceLink } from "./source-view.tsx";
import { studio } from "./studio.ts";
import { inTurn } from "./workbench.ts";

interface LiveRowProps extends FieldProps {
  slot: number;
  /** Where to keep it. A variable has no place in the manifest. */
  home?: string;
  /** For a variable: its script. */
  script?: string;
  /** A property is held by the kernel, and so is set whole. */
  isProperty?: boolean;
}

function LiveRow({ slot, home, script = "", isProperty, ...field }: LiveRowProps): JSX.Element {
  const { name, value, readOnly } = field;
  const [entered, setEntered] = useState<string>();
  const assigning = useRef<Promise<unknown>>(undefined);
  const set = (part: unknown, keys: Keys = []): void => {
    const whole = withPart(value, keys, part);
    const target = { slot, script, keys: isProperty ? [name] : [name, ...keys] };
    assigning.current = studio
      .assign(target, isProperty ? whole : part)
      .then((isTaken) => isTaken && setEntered(JSON.stringify(asShown(whole))));
  };
  const keep = async (): Promise<void> => {
    // The click that asks for this may also have ended the typing of the value.
    await assigning.current;
    const object = studio.details?.selected;
    if (!home || !object?.declared || object.slot !== slot) return;
    const shown = asShown((isProperty ? object.properties : object.fields)[name]);
    const edit = { kind: "keep", id: object.declared.id, home, key: name, value: shown } as const;
    if (!(await inTurn(() => studio.write(edit))).failed) setEntered(undefined);
  };
  return (
    <Row {...field} set={set} isEdited={entered !== undefined && entered === JSON.stringify(asShown(value))}>
      {home && name !== "name" && !readOnly && !holdsOpaque(value) && (
        <IconButton icon="keep" label={`Keep this value of ${name}`} onClick={keep} />
      )}
    </Row>
  );
}

/** For fields and variables, whose editors the cart may declare. */
const ownRows = (entries: [string, unknown][], owner: Pick<LiveRowProps, "slot" | "home" | "script">): JSX.Element[] =>
  entries.map(([name, value]) => (
    <LiveRow key={name} name={name} value={value} editor={declaredEditor(name)} {...owner} />
  ));

function ObjectGroups({ object, filter }: { object: Details; filter: string }): JSX.Element {
  const { slot } = object;
  const [home, homeChoice] = useHome(object.declared, "Keep values for");
  const fields = matching(object.fields, filter);
  return (
    <>
      {homeChoice}
      <div class="scrolls">
        {fields.length > 0 && <Group title="Its own fields">{ownRows(fields, { slot, home })}</Group>}
        {object.scripts
          .filter(({ variables }) => !filter || matching(variables, filter).length)
          .map(({ path, variables }) => (
            <Group key={path} title={<SourceLink place={`${path}:1`} label={path} />}>
              {ownRows(matching(variables, filter), { slot, script: path })}
            </Group>
          ))}
        {propertyGroups(filter, (name, property) => (
          <LiveRow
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
          <ObjectGroups key={object.declared?.id ?? object.slot} object={object} filter={filter} />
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

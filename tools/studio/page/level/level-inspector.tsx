// The level editor's inspector. It shows an object as it is declared, and writes each change at once.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { properties } from "../../../../runtime/abi/index.ts";
import type { Editor } from "../../../build/editors.ts";
import type { Details } from "../../session/inspection.ts";
import { editorOfProperty } from "../choose-editor.ts";
import type { Keys } from "../editors.tsx";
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
} from "../fields.tsx";
import { FilterBox } from "../filter-box.tsx";
import { IconButton } from "../icons.tsx";
import { studio } from "../studio.ts";
import { level } from "./level.ts";

const FIRST = ["image", "color", "tag", "static", "trigger", "x", "y", "w", "h"];
/** A slider or a colour picker is written once it has rested this long, as one step to undo. */
const REST_MS = 200;

interface WrittenRowProps extends FieldProps {
  id: string;
  home: string;
  /** From what is shown to what is written. Undefined removes the key. */
  toWritten?(value: unknown): unknown;
}

function WrittenRow({ id, home, toWritten = asShown, ...field }: WrittenRowProps): JSX.Element {
  const { name: key } = field;
  const [draft, setDraft] = useState<{ value: unknown }>();
  const waiting = useRef<{ value: unknown }>(undefined);
  const shown = draft ? draft.value : field.value;
  const set = async (part: unknown, keys: Keys = []): Promise<void> => {
    const isQueued = !!waiting.current;
    waiting.current = { value: withPart(shown, keys, part) };
    setDraft(waiting.current);
    if (isQueued) return;
    await level.write(async () => {
      for (let seen: unknown; seen !== waiting.current; await new Promise((rest) => setTimeout(rest, REST_MS)))
        seen = waiting.current;
      const value = toWritten(waiting.current?.value) as never;
      waiting.current = undefined;
      return value === undefined ? { kind: "reset", id: home, key } : { kind: "keep", id, home, key, value };
    });
    setDraft(waiting.current);
  };
  return (
    <Row {...field} value={shown} set={set} isEdited={!!draft}>
      <IconButton
        icon="restart"
        label={`Reset ${key}`}
        onClick={() => level.write(() => ({ kind: "reset", id: home, key }))}
      />
    </Row>
  );
}

function scriptList(typed: unknown): unknown {
  const paths = `${typed}`.split(",").flatMap((path) => path.trim() || []);
  return paths.length > 1 ? paths : paths[0];
}

function Fields({ object, filter }: { object: Details; filter: string }): JSX.Element {
  const [home = "", homeChoice] = useHome(object.declared, "Write to");
  const owner = { id: object.declared?.id ?? "", home };
  const sprites = studio.build?.outline.sprites.map(({ name }) => name) ?? [];
  const propertyRow = (name: string): JSX.Element => {
    const editor: Editor =
      name === "image" ? { kind: "choice", choices: ["", ...sprites] } : editorOfProperty(properties[name]);
    return <WrittenRow key={name} name={name} value={object.properties[name]} editor={editor} {...owner} />;
  };
  const fields = matching(object.fields, filter);
  const scripts = object.scripts.map(({ path }) => path).join(", ");
  return (
    <>
      {homeChoice}
      <div class="scrolls">
        {FIRST.filter((name) => name.includes(filter.toLowerCase())).map(propertyRow)}
        {"script".includes(filter.toLowerCase()) && (
          <WrittenRow name="script" value={scripts} toWritten={scriptList} {...owner} />
        )}
        {fields.length > 0 && (
          <Group title="Its own fields">
            {fields.map(([name, value]) => (
              <WrittenRow key={name} name={name} value={value} editor={declaredEditor(name)} {...owner} />
            ))}
          </Group>
        )}
        {propertyGroups(filter, (name, { readOnly }) => !readOnly && !FIRST.includes(name) && propertyRow(name))}
      </div>
    </>
  );
}

export function LevelInspector(): JSX.Element {
  const [filter, setFilter] = useState("");
  const object = level.view?.selected;
  return (
    <aside class="inspector" aria-label="Inspector">
      <h2>
        Inspector <b>{object && `${object.properties.name}`}</b>
      </h2>
      {object ? (
        <>
          <FilterBox label="Find a property" value={filter} set={setFilter} />
          <Fields key={object.declared?.id} object={object} filter={filter} />
        </>
      ) : (
        <dl class="hint keys">
          <dt>Drag</dt>
          <dd>moves an object, or resizes it by a corner. With Alt it copies.</dd>
          <dt>Shift+drag</dt>
          <dd>paints a rectangle.</dd>
          <dt>Wheel, right drag</dt>
          <dd>move the view.</dd>
          <dt>Arrows</dt>
          <dd>move the object, the view or the brush. With Shift they resize.</dd>
          <dt>Space</dt>
          <dd>paints or places.</dd>
        </dl>
      )}
    </aside>
  );
}

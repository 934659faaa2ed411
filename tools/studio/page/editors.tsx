// One editor for each kind of value. Groups and lists are made of the others.
import type { JSX, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Editor } from "../../build/editors.ts";
import { rounded } from "../../support/rounding.ts";
import { editorOfValue, firstValueOf, holdsOpaque, isOpaque, suits } from "./choose-editor.ts";
import { IconButton } from "./icons.tsx";

export type Keys = (string | number)[];

interface Props<Value, Kind = Editor["kind"]> {
  editor: Editor & { kind: Kind };
  label: string;
  value: Value;
  /** `keys` lead to the part of the value that changed. */
  set(value: unknown, keys?: Keys): void;
}

const MASK_BITS = 32;

/** What is being typed is not overwritten by the running game. */
function Typed({ label, value, commit }: { label: string; value: string; commit(text: string): void }): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const isCancelled = useRef(false);
  return (
    <input
      aria-label={label}
      spellcheck={false}
      value={draft ?? value}
      onFocus={({ currentTarget }) => {
        isCancelled.current = false;
        setDraft(value);
        currentTarget.select();
      }}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={({ currentTarget }) => isCancelled.current || commit(currentTarget.value)}
      onKeyDown={({ key, currentTarget }) => {
        isCancelled.current = key === "Escape";
        if (key === "Enter" || key === "Escape") currentTarget.blur();
      }}
      onBlur={() => setDraft(undefined)}
    />
  );
}

function NumberEditor({ editor, label, value, set }: Props<number, "number" | "vector">): JSX.Element {
  const { min, max } = editor;
  const drag = useRef({ x: 0, value: 0, step: 1 });
  const commit = (text: string): void => {
    const typed = Number(text.replace(",", "."));
    if (text.trim() && Number.isFinite(typed)) set(typed);
  };
  const grab = ({ currentTarget, pointerId, clientX }: TargetedPointerEvent<HTMLElement>): void => {
    currentTarget.setPointerCapture(pointerId);
    drag.current = { x: clientX, value, step: editor.step ?? (value % 1 && Math.abs(value) < 4 ? 0.01 : 1) };
  };
  const pull = ({ currentTarget, pointerId, clientX }: TargetedPointerEvent<HTMLElement>): void => {
    const { x, value: from, step } = drag.current;
    const pulled = Math.min(Math.max(from + Math.round(clientX - x) * step, min ?? -Infinity), max ?? Infinity);
    if (currentTarget.hasPointerCapture(pointerId)) set(rounded(pulled));
  };
  return (
    <span class="number">
      <Typed label={label} value={`${rounded(value)}`} commit={commit} />
      {min !== undefined && max !== undefined && editor.kind === "number" ? (
        <input
          type="range"
          aria-label={`${label} slider`}
          min={min}
          max={max}
          step={editor.step ?? (max - min) / 100}
          value={value}
          onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
        />
      ) : (
        <span class="grip" title="Drag to change" onPointerDown={grab} onPointerMove={pull}>
          ↔
        </span>
      )}
    </span>
  );
}

function VectorEditor({ editor, label, value, set }: Props<Record<string, number>, "number" | "vector">): JSX.Element {
  return (
    <span class="vector">
      {(Array.isArray(value) ? [0, 1] : ["x", "y"]).map((axis) => (
        <NumberEditor
          key={axis}
          editor={editor}
          label={`${label} ${axis}`}
          value={Number(value[axis])}
          set={(to) => set(to, [axis])}
        />
      ))}
    </span>
  );
}

const colorReader = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** As #rrggbb, which is all that a picker takes, and is how a canvas gives any plain colour back. */
export function hexOf(color: string): string {
  colorReader.fillStyle = "#ffffff";
  colorReader.fillStyle = color;
  return /^#/.test(colorReader.fillStyle) ? colorReader.fillStyle : "#ffffff";
}

function ColorEditor({ label, value, set }: Props<string>): JSX.Element {
  return (
    <span class="color">
      <input
        type="color"
        aria-label={`${label} picker`}
        value={hexOf(value)}
        onInput={({ currentTarget }) => set(currentTarget.value)}
        onChange={({ currentTarget }) => currentTarget.blur()}
      />
      <Typed label={label} value={value} commit={set} />
    </span>
  );
}

function MaskEditor({ editor, label, value, set }: Props<number, "mask">): JSX.Element {
  const names = editor.bits ?? Array.from({ length: MASK_BITS }, () => "");
  return (
    <span class={editor.bits ? "mask named" : "mask"}>
      {[...names.entries()].map(([bit, name]) => (
        <button
          key={bit}
          type="button"
          aria-label={`${label} ${name || `bit ${bit}`}`}
          title={`${2 ** bit}`}
          aria-pressed={!!(value & (1 << bit))}
          onClick={() => set(value ^ (1 << bit))}
        >
          {name}
        </button>
      ))}
    </span>
  );
}

function parseLoosely(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function NestedEditor({ editor, label, value, set }: Props<object, "group" | "list">): JSX.Element {
  const items = editor.kind === "list" && !holdsOpaque(value) ? (value as unknown[]) : undefined;
  const newItem = (list: unknown[]): unknown => list.at(-1) ?? (editor.kind === "list" && firstValueOf(editor.of));
  return (
    <span class="nested">
      {Object.entries(value).map(([key, item], index) => (
        <span class="row" key={key}>
          <span class="key">{key}</span>
          <ValueEditor
            editor={editor.kind === "list" ? editor.of : editor.fields[key]}
            label={`${label} ${key}`}
            value={item}
            set={(to, keys = []) => set(to, [key, ...keys])}
          />
          {items && (
            <IconButton icon="close" label={`Remove ${label} ${key}`} onClick={() => set(items.toSpliced(index, 1))} />
          )}
        </span>
      ))}
      {items && <IconButton icon="add" label={`Add to ${label}`} onClick={() => set([...items, newItem(items)])} />}
    </span>
  );
}

/** Without an editor, or with one that does not suit the value, it goes by the value. */
export function ValueEditor(props: Omit<Props<unknown>, "editor"> & { editor?: Editor }): JSX.Element {
  const { label, value, set } = props;
  if (isOpaque(value) || value === null) return <span class="opaque">{value?.$ ?? "null"}</span>;
  const editor = props.editor && suits(props.editor, value) ? props.editor : editorOfValue(value);
  const shared = { label, set, value: value as never };
  switch (editor.kind) {
    case "number":
      return <NumberEditor editor={editor} {...shared} />;
    case "vector":
      return <VectorEditor editor={editor} {...shared} />;
    case "color":
      return <ColorEditor editor={editor} {...shared} />;
    case "mask":
      return <MaskEditor editor={editor} {...shared} />;
    case "flag":
      return (
        <input
          type="checkbox"
          aria-label={label}
          checked={!!value}
          onChange={({ currentTarget }) => set(currentTarget.checked)}
        />
      );
    case "choice":
      return (
        <select
          aria-label={label}
          value={`${value}`}
          onChange={({ currentTarget }) => {
            set(currentTarget.value);
            currentTarget.blur();
          }}
        >
          {[...new Set([...editor.choices, `${value}`])].map((choice) => (
            <option key={choice} value={choice}>
              {choice}
            </option>
          ))}
        </select>
      );
    case "text":
      return <Typed label={label} value={`${value}`} commit={set} />;
    case "json":
      return (
        <Typed
          label={label}
          value={typeof value === "string" ? value : JSON.stringify(value)}
          commit={(text) => set(parseLoosely(text))}
        />
      );
    default:
      return <NestedEditor editor={editor} {...shared} />;
  }
}

// The sprite editor, for pictures typed as text and for PNG files. Every stroke is written at once.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { SpriteInfo } from "../../protocol.ts";
import { AssetList } from "../asset-list.tsx";
import { hexOf } from "../editors.tsx";
import { Choice, Row } from "../fields.tsx";
import { IconButton } from "../icons.tsx";
import { useKeys } from "../keys.ts";
import { Notices } from "../notices.tsx";
import { useSignal } from "../signal.ts";
import { studio } from "../studio.ts";
import { Thumbnail } from "../thumbnail.tsx";
import { inTurn } from "../workbench.ts";
import { colorsOf, distinct, keyOf, SEE_THROUGH, STARTER_COLORS } from "./pixels.ts";
import { SpriteCanvas, type SpriteTool } from "./sprite-canvas.tsx";

const TOOLS: [SpriteTool, label: string, key: string][] = [
  ["pencil", "Pencil", "p"],
  ["eraser", "Eraser", "e"],
  ["line", "Line", "l"],
  ["fill", "Fill", "f"],
  ["dropper", "Pick a colour", "i"],
];
const MOST_COLORS = 64;
const LONGEST_SIDE = 512;
const BLANK_FRAME = -1;

let lastOpened = "";

function Preview({ sprite }: { sprite: SpriteInfo }): JSX.Element {
  const [chosen, setChosen] = useState("");
  const [step, setStep] = useState(0);
  const { animations } = sprite;
  const animation =
    animations.find(({ name }) => name === chosen) ?? animations.find(({ steps }) => steps.length > 1) ?? animations[0];
  const [frame, seconds] = animation?.steps[step % animation.steps.length] ?? [0, 1];
  useEffect(() => {
    const timer = setTimeout(() => setStep(step + 1), seconds * 1000);
    return () => clearTimeout(timer);
  }, [step, seconds]);
  return (
    <>
      <h2>Preview</h2>
      <div class="preview checkered" data-frame={frame}>
        <Thumbnail image={sprite.name} frame={frame} />
      </div>
      {animations.length > 1 && (
        <Choice
          label="Animation"
          options={animations.map(({ name }) => [name, name])}
          value={animation.name}
          set={setChosen}
        />
      )}
    </>
  );
}

function Colors({ sprite, color, set }: { sprite: SpriteInfo; color: string; set(color: string): void }): JSX.Element {
  const used = useMemo(() => distinct(sprite.frames.flatMap(colorsOf)).slice(0, MOST_COLORS), [sprite]);
  return (
    <>
      <h2>Colours</h2>
      <div class="swatches colors">
        {[SEE_THROUGH, ...distinct([...STARTER_COLORS, ...used])].map((one) => (
          <button
            key={one}
            type="button"
            aria-label={one || "See-through"}
            title={one || "See-through"}
            aria-pressed={keyOf(one) === keyOf(color)}
            onClick={() => set(one)}
          >
            <i class={one ? "thumbnail" : "thumbnail checkered"} style={{ backgroundColor: one }} />
          </button>
        ))}
      </div>
      <Row
        name="colour"
        value={color || "#000000"}
        editor={{ kind: "color" }}
        set={(typed) => set(hexOf(`${typed}`))}
      />
    </>
  );
}

function OpenSprite({ sprite }: { sprite: SpriteInfo }): JSX.Element {
  const [wantedFrame, setFrame] = useState(0);
  const [tool, setTool] = useState<SpriteTool>("pencil");
  const [color, setColor] = useState(STARTER_COLORS[6]);
  const { name, width, height, frames, readOnly, file } = sprite;
  const frame = Math.min(wantedFrame, frames.length - 1);
  const all = [...frames.keys()];
  const arrange = async (order: number[], size = [width, height]): Promise<void> => {
    const { failed } = await inTurn(() => studio.write({ kind: "arrange", name, count: all.length, order, size }));
    if (!failed && order.length > all.length) setFrame(all.length);
  };
  const side = (value: unknown): number => Math.min(Math.max(Math.round(Number(value)), 1), LONGEST_SIDE);
  useKeys({
    ...Object.fromEntries(TOOLS.map(([one, , key]) => [key, () => setTool(one)])),
    ",": () => setFrame(Math.max(0, frame - 1)),
    ".": () => setFrame(frame + 1),
  });
  const choose = (chosen: string): void => {
    setColor(chosen);
    if (tool === "eraser" || tool === "dropper") setTool("pencil");
  };
  return (
    <>
      <section class="stage" aria-label="Sprite">
        {frame >= 0 && (
          <SpriteCanvas key={frame} sprite={sprite} frame={frame} tool={tool} color={color} setColor={choose} />
        )}
        <div class="swatches frames scrolls">
          {all.map((index) => (
            <button
              key={index}
              type="button"
              aria-label={`Frame ${index}`}
              aria-pressed={index === frame}
              onClick={() => setFrame(index)}
            >
              <Thumbnail image={name} frame={index} />
              <small>{index}</small>
            </button>
          ))}
        </div>
        {readOnly && <p class="banner">{readOnly}</p>}
        <Notices />
      </section>
      <nav class="transport toolbar" aria-label="Tools">
        {TOOLS.map(([one, label, key]) => (
          <IconButton
            key={one}
            icon={one}
            label={label}
            shortcut={key.toUpperCase()}
            pressed={one === tool}
            onClick={() => setTool(one)}
          />
        ))}
        <span class="spacer" />
        <span class="key">Frames</span>
        <IconButton
          icon="add"
          label="Add a blank frame"
          disabled={!!readOnly}
          onClick={() => arrange([...all, BLANK_FRAME])}
        />
        <IconButton
          icon="copy"
          label="Copy this frame"
          disabled={!!readOnly}
          onClick={() => arrange([...all, frame])}
        />
        <IconButton
          icon="trash"
          label="Delete this frame"
          disabled={!!readOnly || all.length < 2}
          onClick={() => arrange(all.toSpliced(frame, 1))}
        />
      </nav>
      <aside class="inspector" aria-label="Inspector">
        <h2>
          Sprite <b>{name}</b>
          <small>{file}</small>
        </h2>
        <div class="scrolls">
          <Row
            name="width"
            value={`${width}`}
            readOnly={!!readOnly}
            set={(to) => arrange(all, [side(to) || width, height])}
          />
          <Row
            name="height"
            value={`${height}`}
            readOnly={!!readOnly}
            set={(to) => arrange(all, [width, side(to) || height])}
          />
          <Colors sprite={sprite} color={color} set={choose} />
          <Preview sprite={sprite} />
        </div>
      </aside>
    </>
  );
}

export function SpriteEditor(): JSX.Element {
  useSignal(studio.changed);
  const [opened, open] = useState(lastOpened);
  lastOpened = opened;
  const sprites = studio.build?.outline.sprites ?? [];
  const sprite = sprites.find(({ name }) => name === opened) ?? sprites.at(0);
  const add = async (name: string): Promise<boolean> => {
    const { made } = await inTurn(() => studio.write({ kind: "addSprite", name }));
    if (made) open(made);
    return !!made;
  };
  return (
    <>
      <AssetList
        kind="sprite"
        names={sprites.map(({ name }) => name)}
        opened={sprite?.name}
        open={open}
        add={add}
        iconOf={(name) => <Thumbnail image={name} />}
      />
      {sprite ? (
        <OpenSprite key={sprite.name} sprite={sprite} />
      ) : (
        <section class="stage empty">
          <p class="hint">This cart has no pictures yet. "New sprite" makes one.</p>
          <Notices />
        </section>
      )}
    </>
  );
}

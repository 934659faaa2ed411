// What can be painted and placed: the legend's tiles, the cart's prefabs, and any sprite as either.
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../icons.tsx";
import { studio } from "../studio.ts";
import { Thumbnail } from "../thumbnail.tsx";
import { level, SELECT, type Tool } from "./level.ts";

const PLAIN_COLOR = "#8a6642";
const MOST_FRAMES = 64;

const Swatch = ({ tool, label, children }: { tool: Tool; label: string; children: ComponentChildren }): JSX.Element => (
  <button
    type="button"
    aria-label={label}
    title={label}
    aria-pressed={level.tool.key === tool.key}
    onClick={() => level.update({ tool: level.tool.key === tool.key ? SELECT : tool })}
  >
    {children}
  </button>
);

function Tiles(): JSX.Element {
  const { sprites = [], prefabs = [] } = studio.build?.outline ?? {};
  const legend = Object.entries(level.map.legend);
  const [tileWidth, tileHeight] = level.map.tileSize;
  const unused = sprites
    .filter(({ width, height }) => width === tileWidth && height === tileHeight)
    .flatMap(({ name, frames }) => frames.slice(0, MOST_FRAMES).map((_, frame) => ({ image: name, frame })))
    .filter(({ image, frame }) => !legend.some(([, tile]) => tile.image === image && (tile.frame ?? 0) === frame));
  return (
    <div class="swatches">
      {legend.map(([character, tile]) => (
        <Swatch
          key={character}
          tool={{ kind: "paint", key: `tile ${character}`, brush: character }}
          label={`Paint ${character} (${tile.title})`}
        >
          <Thumbnail {...prefabs.find(({ name }) => name === tile.prefab)} {...tile} />
          <small>{character}</small>
        </Swatch>
      ))}
      {!legend.some(([, { color }]) => color === PLAIN_COLOR) && (
        <Swatch
          tool={{ kind: "paint", key: "block", brush: { solid: true, color: PLAIN_COLOR } }}
          label="Paint a plain solid tile"
        >
          <Thumbnail color={PLAIN_COLOR} />
          <small>+</small>
        </Swatch>
      )}
      {unused.map(({ image, frame }) => {
        const key = frame ? `${image}, frame ${frame},` : image;
        const brush = { solid: true, image, ...(frame && { frame }) };
        return (
          <Swatch key={key} tool={{ kind: "paint", key: `new ${key}`, brush }} label={`Paint ${key} as a solid tile`}>
            <Thumbnail image={image} frame={frame} />
            <small>+</small>
          </Swatch>
        );
      })}
    </div>
  );
}

function Things(): JSX.Element {
  const { sprites = [], prefabs = [] } = studio.build?.outline ?? {};
  const placing = (kind: string, stem: string, spec: Record<string, string | number | boolean>): Tool => ({
    kind: "place",
    key: `${kind} ${stem}`,
    stem,
    spec,
  });
  return (
    <div class="swatches">
      {prefabs.map(({ name, image, color }) => (
        <Swatch
          key={`prefab ${name}`}
          tool={placing("prefab", name, { inherit: name })}
          label={`Place the prefab ${name}`}
        >
          <Thumbnail image={image} color={color} />
        </Swatch>
      ))}
      {sprites.map(({ name }) => (
        <Swatch
          key={name}
          tool={placing("sprite", name, { image: name, static: true })}
          label={`Place the sprite ${name}`}
        >
          <Thumbnail image={name} />
          <small>+</small>
        </Swatch>
      ))}
      <Swatch tool={placing("plain", "box", { w: 16, h: 16, static: true })} label="Place a box">
        <Icon name="shape" />
      </Swatch>
      <Swatch tool={placing("plain", "label", { text: "Text" })} label="Place a text">
        <Icon name="text" />
      </Swatch>
    </div>
  );
}

export const Palette = (): JSX.Element => (
  <div class="palette scrolls">
    {typeof level.scene?.map !== "string" && (
      <>
        <h2>Paint</h2>
        <Tiles />
      </>
    )}
    <h2>Place</h2>
    <Things />
  </div>
);

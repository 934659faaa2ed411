// Composites an Aseprite file's layers into one picture for each frame.
import { checkLimit, tally } from "../limits.ts";
import type { ImportContext, Picture, Sprite } from "../model.ts";
import { blankPicture, crop, flip, paste } from "../picture.ts";
import { quote, refuse } from "../refuse.ts";
import { blend, scale } from "./blend.ts";
import type { TileGrid } from "./document.ts";
import { AsepriteDocument, type AsepriteFrame, type AsepriteLayer, type Bitmap, type Cel } from "./document.ts";
import { animationsOf } from "./tags.ts";

/** Flattens each frame as the editor shows it: the layers or groups in `names`, or else the visible ones. */
export function renderAseprite(bytes: Uint8Array, path: string, context: ImportContext, names?: string[]): Sprite {
  const document = new AsepriteDocument(bytes, path);
  const shown = shownLayers(document, names);
  const countPainted = tally("paintedPixels", "pixels to draw");
  return {
    width: document.width,
    height: document.height,
    frames: document.frames.map((frame) => ({
      picture: new FramePainter(document, frame, shown, countPainted).paint(null),
      duration: frame.milliseconds / 1000,
    })),
    animations: animationsOf(document.tags, document.frames.length, path, context),
  };
}

const fullName = (layer: AsepriteLayer): string => (layer.parent ? `${fullName(layer.parent)}/` : "") + layer.name;

function shownLayers({ layers, path }: AsepriteDocument, names?: string[]): Set<AsepriteLayer> {
  const isCalled = (layer: AsepriteLayer, name: string): boolean => layer.name === name || fullName(layer) === name;
  for (const name of names ?? []) {
    if (layers.some((layer) => isCalled(layer, name))) continue;
    refuse(path, `there is no layer ${quote(name)}. Its layers are ${layers.map(fullName).map(quote).join(", ")}`);
  }
  const isShown = (layer: AsepriteLayer | null): boolean => {
    if (!layer) return !names;
    return names?.some((name) => isCalled(layer, name)) || (layer.visible && isShown(layer.parent));
  };
  const shown = new Set<AsepriteLayer>();
  for (const layer of layers.filter(isShown)) {
    for (let part: AsepriteLayer | null = layer; part; part = part.parent) shown.add(part);
  }
  return shown;
}

class FramePainter {
  constructor(
    private readonly document: AsepriteDocument,
    private readonly frame: AsepriteFrame,
    private readonly shown: Set<AsepriteLayer>,
    private readonly countPainted: (place: string, pixels: number) => void,
  ) {}

  paint(group: AsepriteLayer | null, depth = 1): Picture {
    const { width, height, path } = this.document;
    checkLimit(path, depth * width * height, "pixels", "pixels in nested groups");
    const canvas = this.newPicture(width, height);
    for (const { layer, cel } of this.backToFront(group)) {
      if (layer.isGroup) {
        blend(canvas, this.paint(layer, depth + 1), 0, 0, layer.opacity, layer.mode);
      } else if (cel) {
        const opacity = scale(cel.opacity, layer.opacity);
        if ("masks" in cel.content) blend(canvas, this.layTiles(cel, cel.content, layer), 0, 0, opacity, layer.mode);
        else blend(canvas, this.colors(cel.content, layer), cel.x, cel.y, opacity, layer.mode);
      }
    }
    return canvas;
  }

  private newPicture(width: number, height: number): Picture {
    this.countPainted(this.document.path, width * height);
    return blankPicture(width, height);
  }

  /** A cel's z-index moves it by that many layers in this frame. */
  private backToFront(group: AsepriteLayer | null): { layer: AsepriteLayer; cel?: Cel }[] {
    const { layers, blendsGroups } = this.document;
    return layers
      .map((layer, index) => {
        const cel = this.frame.cels.get(index);
        return { layer, cel, index, zIndex: cel?.zIndex ?? 0 };
      })
      .filter(({ layer }) => this.shown.has(layer) && (blendsGroups ? layer.parent === group : !layer.isGroup))
      .sort((a, b) => a.index + a.zIndex - (b.index + b.zIndex) || a.zIndex - b.zIndex);
  }

  private colors({ width, height, bytes }: Bitmap, layer: AsepriteLayer): Picture {
    const { bytesPerPixel, transparentIndex, path } = this.document;
    this.countPainted(path, width * height);
    if (bytesPerPixel === 4) return { width, height, data: bytes };
    const picture = blankPicture(width, height);
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (bytesPerPixel === 2) {
        for (let channel = 0; channel < 3; channel++) picture.data[pixel * 4 + channel] = bytes[pixel * 2];
        picture.data[pixel * 4 + 3] = bytes[pixel * 2 + 1];
      } else if (bytes[pixel] !== transparentIndex || layer.isBackground) {
        for (let channel = 0; channel < 4; channel++) {
          picture.data[pixel * 4 + channel] = this.frame.palette[bytes[pixel] * 4 + channel];
        }
      }
    }
    return picture;
  }

  private layTiles(cel: Cel, { width, height, bytes, masks }: TileGrid, layer: AsepriteLayer): Picture {
    const place = `${this.document.path}: layer ${quote(layer.name)}`;
    const tileset = this.document.tilesets.get(layer.tileset ?? -1) ?? refuse(place, "its tileset is missing");
    const { tileWidth, tileHeight, count } = tileset;
    const strip = this.colors(tileset.strip ?? refuse(place, "a tileset in another file is not supported"), layer);
    this.countPainted(place, width * height);
    const canvas = this.newPicture(this.document.width, this.document.height);
    const cells = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let index = 0; index < width * height; index++) {
      const [x, y] = [cel.x + (index % width) * tileWidth, cel.y + Math.floor(index / width) * tileHeight];
      const cell = cells.getUint32(index * 4, true);
      const tile = (cell & masks.tile) >>> 0;
      if (tile >= count || x >= canvas.width || y >= canvas.height || x <= -tileWidth || y <= -tileHeight) continue;
      const picture = crop(strip, { x: 0, y: tile * tileHeight, width: tileWidth, height: tileHeight });
      const has = (mask: number): boolean => (cell & mask) !== 0;
      const flips = { flipX: has(masks.flipX), flipY: has(masks.flipY), diagonal: has(masks.diagonal) };
      paste(canvas, flip(picture, flips), x, y);
    }
    return canvas;
  }
}

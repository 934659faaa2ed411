// Reads Tiled's tilesets, and finds the tile that a cell's global id names.
import { Fields } from "../json.ts";
import { checkLimit } from "../limits.ts";
import type { CollisionShape, Frame, Picture, Point, Tile } from "../model.ts";
import { cellBox, cellsAlong, contains, crop, multiply, stretch } from "../picture.ts";
import { quote, refuse } from "../refuse.ts";
import { classOf } from "./document.ts";
import type { Located, TiledFiles } from "./files.ts";
import { tilesOf } from "./old-json.ts";
import { isometricProjection, type Projection } from "./orientation.ts";
import { readProperties } from "./properties.ts";
import { collisionShapes } from "./shapes.ts";

/** How a layer or an object shows a tile. */
export interface TileUse {
  /** Factors for red, green and blue. */
  tint: number[];
  /** The map's cell, for a tileset that is drawn at that size. Objects have a size of their own. */
  cell?: { width: number; height: number };
  /** For messages. */
  place: string;
}

const ALIGNMENT = /^(top|bottom|)(left|right|center|)$/;

export class Tileset {
  readonly name: string;
  private readonly fields: Fields;
  private readonly path: string;
  private readonly details = new Map<number, Fields>();
  private sheet?: Picture;

  constructor(
    { fields, path }: Located,
    private readonly key: string,
    private readonly files: TiledFiles,
  ) {
    this.name = fields.text("name", "");
    this.fields = fields.at(`${path}: tileset ${quote(this.name)}`);
    this.path = path;
    for (const tile of tilesOf(this.fields)) {
      this.details.set(tile.count("id"), tile.at(`${path}: ${this.label(tile.count("id"))}`));
    }
  }

  /** Which point of a tile object its position is, in fractions of its size. The usual one depends on the map. */
  anchor(usual: string): Point {
    const alignment = this.fields.text("objectalignment", "unspecified").replace("unspecified", usual);
    const [, vertical, horizontal] = ALIGNMENT.exec(alignment) ?? this.fields.expected("objectalignment", "a corner");
    return { x: { left: 0, right: 1 }[horizontal] ?? 0.5, y: { top: 0, bottom: 1 }[vertical] ?? 0.5 };
  }

  /** Whether a stretched tile keeps its proportions. */
  get keepsAspect(): boolean {
    return this.fields.text("fillmode", "stretch") === "preserve-aspect-fit";
  }

  className(id: number): string {
    return classOf(this.detailsOf(id));
  }

  /** The tile's index among the map's. */
  use(id: number, { tint, cell, place }: TileUse): number {
    const fitted = this.fields.text("tilerendersize", "tile") === "grid" ? cell : undefined;
    return this.files.parts.tileIndex(`${this.key} ${id} ${tint} ${!!fitted}`, () =>
      this.makeTile(id, { tint, cell: fitted, place }),
    );
  }

  private label(id: number): string {
    return `tile ${id} of ${quote(this.name)}`;
  }

  private detailsOf(id: number): Fields {
    return this.details.get(id) ?? new Fields({}, this.fields.place);
  }

  private makeTile(id: number, { tint, cell, place }: TileUse): Tile {
    const details = this.detailsOf(id);
    const original = this.picture(id, place);
    const room = cell ?? original;
    const scale = { x: room.width / original.width, y: room.height / original.height };
    if (this.keepsAspect) scale.x = scale.y = Math.min(scale.x, scale.y);
    const shown = (picture: Picture): Picture => {
      const [width, height] = [picture.width * scale.x, picture.height * scale.y].map((size) => Math.round(size) || 1);
      if (cell) this.files.parts.reservePicture(place, width, height);
      return multiply(stretch(picture, width, height), [...tint, 1]);
    };
    const picture = shown(original);
    const offset = this.fields.record("tileoffset", {});
    const steps = details.records("animation", []);
    checkLimit(details.place, steps.length, "frames", "frames");
    const frameOf = (step: Fields): Frame => ({
      picture: shown(this.picture(step.count("tileid"), details.place)),
      duration: step.count("duration") / 1000,
    });
    return {
      label: this.label(id),
      picture,
      offset: {
        x: Math.round(offset.number("x", 0) * scale.x + (room.width - picture.width) / 2),
        y: Math.round(offset.number("y", 0) * scale.y - (room.height - picture.height) / 2),
      },
      animation: steps.map(frameOf),
      className: classOf(details),
      properties: readProperties(details, { path: this.path }),
      shapes: this.shapes(details, scale, this.shapeProjection(original)),
    };
  }

  /** In a tileset with an isometric grid, collision shapes are drawn on a cell at the picture's bottom left. */
  private shapeProjection(picture: Picture): Projection | undefined {
    const grid = this.fields.record("grid", {});
    if (grid.text("orientation", "") !== "isometric") return undefined;
    const project = isometricProjection(grid.size("width"), grid.size("height"), 1);
    return (point) => ({ x: project(point).x, y: project(point).y + picture.height - grid.size("height") });
  }

  private shapes(details: Fields, scale: Point, project?: Projection): CollisionShape[] {
    const objects = details.record("objectgroup", {}).records("objects", []);
    this.files.parts.countObjects(details.place, objects.length);
    return objects.flatMap((object) => {
      const { fields } = this.files.instance({ fields: object, path: this.path });
      const shapes = collisionShapes(fields, scale, project);
      if (shapes.length === 0 && !fields.flag("point")) {
        this.files.parts.warn(`${details.place}: a collision shape that has no area or crosses itself is left out`);
      }
      return shapes;
    });
  }

  private picture(id: number, place: string): Picture {
    if (this.fields.text("image", "") || this.fields.flag("embedded")) return this.cutFromSheet(id, place);
    const details = this.details.get(id) ?? refuse(place, `there is no ${this.label(id)}`);
    const image = this.files.image({ fields: details, path: this.path });
    const [x, y] = [details.count("x", 0), details.count("y", 0)];
    const box = { x, y, width: details.size("width", image.width), height: details.size("height", image.height) };
    if (!contains(image, box)) refuse(details.place, `it lies outside its ${image.width}x${image.height} image`);
    this.files.parts.reservePicture(details.place, box.width, box.height);
    return crop(image, box);
  }

  private cutFromSheet(id: number, place: string): Picture {
    const { fields } = this;
    this.sheet ??= this.files.image({ fields, path: this.path });
    const grid = {
      width: fields.size("tilewidth"),
      height: fields.size("tileheight"),
      margin: fields.count("margin", 0),
      spacing: fields.count("spacing", 0),
    };
    const columns = cellsAlong(this.sheet.width, grid.width, grid);
    const count = columns * cellsAlong(this.sheet.height, grid.height, grid);
    const savedWidth = fields.count("imagewidth", 0);
    if (savedWidth > 0 && cellsAlong(savedWidth, grid.width, grid) !== columns) {
      const change = `its image was ${savedWidth} pixels wide and is now ${this.sheet.width}`;
      this.files.parts.warn(
        `${fields.place}: ${change}, so its tiles may have moved. Open the map in Tiled and save it`,
      );
    }
    if (id >= count) refuse(place, `there is no ${this.label(id)}, whose image holds ${count} tiles`);
    this.files.parts.reservePicture(fields.place, grid.width, grid.height);
    return crop(this.sheet, cellBox(grid, columns, id));
  }
}

/** Finds the tileset behind a global id, in a map or in a template. */
export class Tilesets {
  private readonly loaded = new Map<string, Tileset>();

  constructor(private readonly files: TiledFiles) {}

  find(gid: number, references: Fields[], path: string, place: string): { tileset: Tileset; id: number } {
    const first = (reference: Fields): number => reference.size("firstgid");
    const candidates = references.filter((reference) => first(reference) <= gid);
    if (candidates.length === 0) refuse(place, `tile ${gid} is in none of the tilesets`);
    const fields = candidates.reduce((a, b) => (first(b) >= first(a) ? b : a));
    const external = fields.has("source") ? this.files.document(path, fields.text("source"), "tileset") : null;
    const key = external?.path ?? `${path}#${first(fields)}`;
    const tileset = this.loaded.get(key) ?? new Tileset(external ?? { fields, path }, key, this.files);
    this.loaded.set(key, tileset);
    return { tileset, id: gid - first(fields) };
  }
}

// Turns a Tiled map's objects into map objects.
import type { Fields } from "../json.ts";
import { editorColor, uniqueNames } from "../map-parts.ts";
import type { Box, MapObject, ObjectText, Picture, Point, Tile } from "../model.ts";
import { CELL_DIAGONAL, CELL_FLIP_X, CELL_FLIP_Y, CELL_TILE_MASK } from "../model.ts";
import { quote } from "../refuse.ts";
import { classOf } from "./document.ts";
import type { Instance, Located, TiledFiles } from "./files.ts";
import type { Projection } from "./orientation.ts";
import { type PropertyScope, readProperties } from "./properties.ts";
import { centred, readShape } from "./shapes.ts";
import type { Tileset, Tilesets } from "./tileset.ts";

interface Entry extends Instance {
  name: string;
  className: string;
  gid: number;
  source: { tileset: Tileset; id: number } | null;
}

/** All objects of a map. They are named together and first, because properties refer to one another. */
export class TiledObjects {
  readonly scope: PropertyScope;
  private readonly entries: Map<Fields, Entry[]>;

  constructor(
    layers: Fields[],
    private readonly map: Located,
    private readonly files: TiledFiles,
    private readonly tilesets: Tilesets,
    private readonly project?: Projection,
  ) {
    this.entries = new Map(layers.map((layer) => [layer, layer.records("objects", []).map((o) => this.entryOf(o))]));
    const all = [...this.entries.values()].flat();
    const namesById = new Map<number, string>();
    for (const [index, name] of uniqueNames(all, files.parts.objectNames).entries()) {
      all[index].name = name;
      namesById.set(all[index].own.fields.integer("id", -1), name);
    }
    this.scope = { path: map.path, objectName: (id) => namesById.get(id) ?? null };
  }

  /** Tile objects in the order in which the editor draws them, and the rest in that in which they were made. */
  of(layer: Fields, offset: Point, tint: number[]): MapObject[] {
    const all = this.entries.get(layer) ?? [];
    const tiles = all.filter(({ source }) => source).sort((a, b) => this.positionOf(a).y - this.positionOf(b).y);
    const isTopDown = layer.text("draworder", "topdown") === "topdown";
    const entries = isTopDown ? [...all.filter(({ source }) => !source), ...tiles] : all;
    return entries.map((entry) => this.objectOf(entry, offset, tint));
  }

  private positionOf({ fields }: Entry): Point {
    const position = { x: fields.number("x", 0), y: fields.number("y", 0) };
    return this.project?.(position) ?? position;
  }

  private entryOf(object: Fields): Entry {
    const label = object.text("name", "") ? quote(object.text("name")) : object.text("id", "");
    const place = `${object.place}: object ${label}`.trimEnd();
    this.files.parts.countObjects(this.map.path, 1);
    const instance = this.files.instance({ fields: object.at(place), path: this.map.path });
    const { fields, template } = instance;
    const gid = fields.integer("gid", 0);
    // A template's id counts in the template's own tileset.
    const [references, path] =
      template && gid && !object.has("gid")
        ? [[template.fields.record("tileset")], template.path]
        : [this.map.fields.records("tilesets", []), this.map.path];
    const source = gid & CELL_TILE_MASK ? this.tilesets.find(gid & CELL_TILE_MASK, references, path, place) : null;
    const className =
      classOf(object) || classOf(template?.fields.record("object") ?? object) || source?.tileset.className(source.id);
    return { ...instance, gid, source, name: fields.text("name", ""), className: className ?? "" };
  }

  private objectOf(entry: Entry, offset: Point, tint: number[]): MapObject {
    const { fields, own, template, source, gid } = entry;
    const index = source?.tileset.use(source.id, { tint, place: fields.place }) ?? null;
    const tile = index === null ? null : this.files.parts.tiles[index];
    const { box, shape } = readShape(fields, tile || fields.has("text") ? undefined : this.project);
    const { x, y } = this.positionOf(entry);
    const position = { x: x + offset.x, y: y + offset.y };
    const alignment = this.project ? "bottom" : "bottomleft";
    const rotation = fields.number("rotation", 0);
    const [flipX, flipY, diagonal] = [CELL_FLIP_X, CELL_FLIP_Y, CELL_DIAGONAL].map((bit) => (gid & bit) !== 0);
    return {
      name: entry.name,
      className: entry.className,
      ...centred(tile && source ? tileBox(box, tile, source.tileset, alignment, diagonal) : box, position, rotation),
      // A diagonal flip is a quarter turn of the mirrored tile.
      ...(diagonal ? { rotation: rotation + 90, flipX: flipY, flipY: !flipX } : { rotation, flipX, flipY }),
      visible: fields.flag("visible", true),
      opacity: fields.number("opacity", 1),
      shape,
      properties: {
        ...tile?.properties,
        ...(template && readProperties(template.fields.record("object"), { path: template.path })),
        ...readProperties(own.fields, this.scope),
      },
      tile: index,
      text: fields.has("text") ? readText(fields.record("text")) : null,
    };
  }
}

/** Where the tile is drawn, from the object's position. */
function tileBox(size: Box, tile: Tile, tileset: Tileset, alignment: string, diagonal: boolean): Box {
  const [anchor, keepsAspect] = [tileset.anchor(alignment), tileset.keepsAspect];
  const picture = tile.picture as Picture;
  const room = { width: size.width || picture.width, height: size.height || picture.height };
  const scale = { x: room.width / picture.width, y: room.height / picture.height };
  if (keepsAspect) scale.x = scale.y = Math.min(scale.x, scale.y);
  const { width, height } = keepsAspect ? { width: picture.width * scale.x, height: picture.height * scale.y } : room;
  // Turned by its diagonal bit, a tile keeps its bottom left corner.
  const shift = diagonal ? (height - width) / 2 : 0;
  return {
    x: (room.width - width) / 2 - anchor.x * room.width + tile.offset.x * scale.x + shift,
    y: (room.height - height) / 2 - anchor.y * room.height + tile.offset.y * scale.y + shift,
    width,
    height,
  };
}

function readText(text: Fields): ObjectText {
  const align = text.text("halign", "left");
  return {
    text: text.text("text", ""),
    color: editorColor(text.text("color", ""), text.place) ?? "#000000",
    align: align === "center" || align === "right" ? align : "left",
    wrap: text.flag("wrap"),
  };
}

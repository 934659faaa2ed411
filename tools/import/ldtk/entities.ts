// Turns an LDtk level's entities into map objects.
import { Fields, plainValue } from "../json.ts";
import { editorColor, plainTile, uniqueNames } from "../map-parts.ts";
import type { MapObject, Picture, Point, Properties, Property } from "../model.ts";
import { beside } from "../paths.ts";
import { blankPicture, paste, resampled, stretch } from "../picture.ts";
import { quote } from "../refuse.ts";
import { numbersOf, type Project } from "./project.ts";

/** The entities and fields of one level. Entities are named together and first, because fields refer to them. */
export class Entities {
  private readonly names = new Map<object, string>();
  private readonly namesById = new Map<string, string>();

  constructor(
    layers: Fields[],
    private readonly project: Project,
  ) {
    const all = layers.flatMap((layer) => layer.records("entityInstances", []));
    project.parts.countObjects(project.path, all.length);
    const named = all.map((entity) => ({ name: givenName(entity), className: entity.text("__identifier") }));
    for (const [index, name] of uniqueNames(named).entries()) {
      this.names.set(all[index].values, name);
      this.namesById.set(all[index].text("iid", ""), name);
    }
  }

  of(layer: Fields, offset: Point): MapObject[] {
    return layer.records("entityInstances", []).map((record) => {
      const name = this.names.get(record.values) as string;
      const entity = record.at(`${layer.place}: entity ${quote(name)}`);
      const [width, height] = [entity.size("width"), entity.size("height")];
      const [x, y] = numbersOf(entity, "px", 2);
      const [pivotX, pivotY] = numbersOf(entity, "__pivot", 2);
      const definition = this.project.definition("entities", entity.integer("defUid"), entity.place);
      const tags = plainValue(entity.list("__tags", []), entity.place) as Property[];
      return {
        name,
        className: entity.text("__identifier"),
        x: x + offset.x - pivotX * width,
        y: y + offset.y - pivotY * height,
        width,
        height,
        rotation: 0,
        visible: true,
        opacity: 1,
        shape: { kind: definition.text("renderMode", "") === "Ellipse" ? "ellipse" : "box" },
        properties: { ...(tags.length > 0 && { tags }), ...this.fieldsOf(entity, layer.size("__gridSize"), offset) },
        tile: this.tileOf(entity, definition, { x: pivotX, y: pivotY }),
        flipX: false,
        flipY: false,
        text: null,
      };
    });
  }

  /** A point field counts cells of size `grid` from `offset`. */
  fieldsOf(owner: Fields, grid: number, offset: Point): Properties {
    const entries = owner.records("fieldInstances", []).map((field) => {
      const name = field.text("__identifier");
      const place = `${owner.place}: field ${quote(name)}`;
      const type = field.text("__type").replace(/^Array<|>$/g, "");
      const convert = (value: unknown): Property => {
        const holder = new Fields({ value }, place);
        if (!holder.has("value")) return null;
        if (type === "Color") return editorColor(holder.text("value"), place);
        if (type === "FilePath") return beside(this.project.path, holder.text("value"));
        if (type === "EntityRef") {
          const id = holder.record("value").text("entityIid");
          return this.namesById.get(id) ?? id;
        }
        if (type !== "Point") return plainValue(value, place);
        const cell = holder.record("value");
        return { x: offset.x + cell.number("cx") * grid, y: offset.y + cell.number("cy") * grid };
      };
      const value = field.get("__value");
      return [name, Array.isArray(value) ? value.map(convert) : convert(value)];
    });
    return Object.fromEntries(entries);
  }

  private tileOf(entity: Fields, definition: Fields, pivot: Point): number | null {
    if (!entity.has("__tile")) return null;
    const { project } = this;
    const rect = entity.record("__tile");
    const tileset = project.definition("tilesets", rect.integer("tilesetUid"), entity.place);
    const box = { x: rect.count("x"), y: rect.count("y"), width: rect.size("w"), height: rect.size("h") };
    const size = { width: entity.size("width"), height: entity.size("height") };
    if (!tileset.has("relPath")) {
      project.warnOfMissingImage(tileset);
      return null;
    }
    return project.parts.tileIndex(
      JSON.stringify([tileset.integer("uid"), box, size, entity.integer("defUid")]),
      () => {
        const source = project.cutOut(tileset, box, entity.place) as Picture;
        const reserve = (width: number, height: number): void =>
          project.parts.reservePicture(entity.place, width, height);
        reserve(size.width, size.height);
        return plainTile(
          `entity ${quote(entity.text("__identifier"))}`,
          fitted(source, size, definition, pivot, reserve),
        );
      },
    );
  }
}

/** LDtk has no names for entities, so people add a text field. */
function givenName(entity: Fields): string {
  const field = entity.records("fieldInstances", []).find((one) => /^name$/i.test(one.text("__identifier")));
  const value = field?.get("__value");
  return typeof value === "string" ? value : "";
}

/** The tile as the entity's "tileRenderMode" lays it out in its box. */
function fitted(
  tile: Picture,
  { width, height }: { width: number; height: number },
  definition: Fields,
  pivot: Point,
  reserve: (width: number, height: number) => void,
): Picture {
  const mode = definition.text("tileRenderMode", "FitInside");
  if (mode === "Stretch") return stretch(tile, width, height);
  if (mode === "Repeat" || mode === "NineSlice") {
    const [top, right, bottom, left] = mode === "Repeat" ? [0, 0, 0, 0] : numbersOf(definition, "nineSliceBorders", 4);
    const along = (at: number, length: number, source: number, start: number, end: number): number => {
      if (at >= length - end) return source - (length - at);
      return at < start ? at : start + ((at - start) % Math.max(1, source - start - end));
    };
    const sourceOf = (x: number, y: number): number =>
      along(y, height, tile.height, top, bottom) * tile.width + along(x, width, tile.width, left, right);
    return resampled(tile, width, height, sourceOf);
  }
  const ratios = [width / tile.width, height / tile.height];
  const scale = mode === "FitInside" ? Math.min(...ratios) : mode === "Cover" ? Math.max(...ratios) : 1;
  const [scaledWidth, scaledHeight] = [tile.width, tile.height].map((size) => Math.round(size * scale) || 1);
  reserve(scaledWidth, scaledHeight);
  const picture = blankPicture(width, height);
  const [x, y] = [(width - scaledWidth) * pivot.x, (height - scaledHeight) * pivot.y].map(Math.round);
  paste(picture, stretch(tile, scaledWidth, scaledHeight), x, y);
  return picture;
}

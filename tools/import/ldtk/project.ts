// Reads an LDtk project's file, and the definitions that its levels share.
import { decodeText } from "../../support/text.ts";
import { type Fields, isRecord, parseJson, plainValue } from "../json.ts";
import type { MapParts } from "../map-parts.ts";
import type { Box, Picture, Properties, Property } from "../model.ts";
import { beside, namedBy } from "../paths.ts";
import { contains, crop } from "../picture.ts";
import { quote, refuse } from "../refuse.ts";

/** The definitions that an LDtk project's levels share. */
export class Project {
  constructor(
    private readonly fields: Fields,
    readonly path: string,
    readonly parts: MapParts,
  ) {
    const version = fields.text("jsonVersion", "1");
    if (!version.startsWith("1")) {
      refuse(path, `LDtk ${quote(version)} is not supported. Save the project with a release numbered 1.x`);
    }
  }

  /** The first level if there is no `name`. In a project of several worlds, `World/Level` also works. */
  level(name?: string): Fields {
    const levels = [this.fields, ...this.fields.records("worlds", [])].flatMap((world) =>
      world.records("levels", []).map((level) => ({ level, world: world.text("identifier", "") })),
    );
    const nameOf = (level: Fields): string => level.text("identifier");
    if (levels.length === 0) refuse(this.path, "the project has no levels");
    const found = levels.find(
      ({ level, world }) => !name || [nameOf(level), `${world}/${nameOf(level)}`].includes(name),
    );
    if (!found) {
      const names = levels.map(({ level }) => quote(nameOf(level))).join(", ");
      refuse(this.path, `there is no level ${quote(name)}. Its levels are ${names}`);
    }
    const { level } = found;
    if (level.has("layerInstances")) return level.at(`${this.path}: level ${quote(nameOf(level))}`);
    const path = beside(this.path, level.text("externalRelPath"));
    return namedBy(this.path, () => parseJson(decodeText(this.parts.context.read(path)), path));
  }

  definition(kind: "layers" | "entities" | "tilesets", uid: number, place: string): Fields {
    const definitions = this.fields.record("defs").records(kind, []);
    return (
      definitions.find((one) => one.integer("uid") === uid) ?? refuse(place, `the project's ${kind} lack number ${uid}`)
    );
  }

  warnOfMissingImage(tileset: Fields): void {
    const reason = tileset.has("embedAtlas") ? "is built into LDtk" : "has no image";
    this.parts.warn(`${this.path}: the tileset ${quote(tileset.text("identifier"))} ${reason}, so it is not drawn`);
  }

  /** Null for the editor's built-in icons, which are in no file. */
  cutOut(tileset: Fields, box: Box, place: string): Picture | null {
    if (!tileset.has("relPath")) {
      this.warnOfMissingImage(tileset);
      return null;
    }
    const path = beside(this.path, tileset.text("relPath"));
    const atlas = this.parts.pictureFile(path, this.path);
    // LDtk counts a last column or row that the image only partly fills.
    if (!contains(atlas, { ...box, width: 1, height: 1 })) {
      refuse(place, `the tile at ${box.x}, ${box.y} lies outside ${path}, which is ${atlas.width}x${atlas.height}`);
    }
    this.parts.reservePicture(place, box.width, box.height);
    return crop(atlas, box);
  }
}

/** A tile's custom data, and its enum tags as properties that are true. The first tag is its class. */
export function tileMeaning(tileset: Fields, id: number): { className: string; properties: Properties } {
  const tagged = tileset.records("enumTags", []).filter((tag) => tag.list("tileIds").includes(id));
  const tags = tagged.map((tag) => tag.text("enumValueId"));
  const custom = tileset.records("customData", []).find((entry) => entry.integer("tileId") === id);
  const properties = {
    ...Object.fromEntries(tags.map((tag) => [tag[0]?.toLowerCase() + tag.slice(1), true])),
    ...(custom && customProperties(custom.text("data"), custom.place)),
  };
  return { className: tags[0] ?? "", properties };
}

/** Custom data is free text. A JSON record, or lines of `name: value`, `name = value` or a bare name, are understood. */
function customProperties(text: string, place: string): Properties {
  const parsed = (source: string): Property => {
    let value: unknown = source;
    try {
      value = JSON.parse(source);
    } catch {
      // What is not JSON stays text.
    }
    return plainValue(value, place);
  };
  const whole = parsed(text);
  if (isRecord(whole)) return whole as Properties;
  const lines = text.split("\n").filter((line) => line.trim());
  const pairs = lines.map((line) => /^(\w+)(?:\s*[:=](.*))?$/.exec(line.trim()));
  if (!pairs.every((pair) => pair !== null)) return { data: text };
  return Object.fromEntries(pairs.map(([, name, value = "true"]) => [name, parsed(value.trim())]));
}

/** A pair such as "px": [x, y]. */
export function numbersOf(fields: Fields, key: string, count: number): number[] {
  const list = fields.list(key);
  const isNumber = (value: unknown): value is number => typeof value === "number" && Math.abs(value) < 2 ** 32;
  return list.length === count && list.every(isNumber) ? list : fields.expected(key, `${count} numbers`);
}

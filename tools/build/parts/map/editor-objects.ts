// Turns the objects of a Tiled or LDtk map into scene objects, as if they had been written in cart.yaml.
import { properties as engineProperties } from "../../../../runtime/abi/index.ts";
import type { MapObject, ObjectLayer, Picture, Properties, Tile, TileMap } from "../../../import/model.ts";
import { canRead } from "../../../import/paths.ts";
import { outlineOf } from "../../../import/polygon.ts";
import { quote } from "../../../import/refuse.ts";
import type { Place } from "../../../support/diagnostics.ts";
import { closest } from "../../../support/suggest.ts";
import { validate } from "../../../yaml/validate.ts";
import { writtenAt } from "../../../yaml/yaml-file.ts";
import type { ObjectSpec } from "../../object-schema.ts";
import type { Build, BuiltScene } from "../../part.ts";
import { objectSchema } from "../../schema.ts";
import { piecesOf, plainShapeOf } from "./editor-shapes.ts";
import { roleIn } from "./tiles.ts";

const TILE_ANIMATION = "tile";
const OTHER_LANGUAGES = /\.(lua|gd|py|rb|cs|hx|java|kt|nut|wren|gml|c|cpp|ink|yarn|json|xml)$/i;

export class EditorObjects {
  constructor(
    private readonly path: string,
    private readonly map: TileMap,
    private readonly scene: BuiltScene,
    private readonly build: Build,
  ) {}

  isDrawn(object: MapObject): boolean {
    return object.tile !== null || object.text !== null || this.isDefinedElsewhere(object);
  }

  /** The object, and after it the pieces of an outline that one object cannot hold. */
  specsOf(object: MapObject, layer: ObjectLayer): [string, ObjectSpec][] {
    const place = { file: `${this.path}: object ${quote(object.name)}` };
    const prefab = this.prefabOf(object);

    const tile = object.tile === null ? null : this.map.tiles[object.tile];
    const own = this.usable(fieldsOf(object.properties), object, place);
    const written: ObjectSpec = { ...own, ...this.scene.spec.objects?.[object.name] };
    const inherited = this.build.prefabs.get(String(written.inherit ?? prefab))?.[0].spec ?? {};
    const { className } = object;
    const defaults: ObjectSpec = {
      ...(className && { type: className, ...(!prefab && { tag: className }) }),
      ...(layer.properties.layer !== 0 && { layer: layer.properties.layer }),
      ...(layer.properties.tag !== undefined && { tag: layer.properties.tag }),
      ...(tile && written.image === undefined && inherited.image === undefined && this.lookOf(object, tile, place)),
    };
    const placed: ObjectSpec = {
      ...Object.fromEntries(Object.entries(defaults).filter(([key]) => inherited[key] === undefined)),
      ...placementOf(object, layer),
    };
    const finish = (spec: ObjectSpec): ObjectSpec =>
      validate(objectSchema, writtenAt({ ...spec, ...own }, place), place.file, this.build.diagnostics) ?? {};
    const shape = plainShapeOf(object);
    if (this.isDefinedElsewhere(object)) {
      if (!shape && object.shape.kind === "polygon") {
        this.build.diagnostics.warn(place, "only a convex polygon can be the shape of one object, so its box is used.");
      }
      if (
        object.rotation % 180 !== 0 &&
        object.width !== object.height &&
        (written.collision ?? inherited.collision) !== false
      ) {
        this.build.diagnostics.warn(place, "it is drawn turned, but collides as it was before turning.");
      }
      return [[object.name, finish({ ...(prefab && { inherit: prefab }), ...placed, ...shape })]];
    }

    const meant = className && closest(className, [...this.build.prefabs.keys()], 1);
    if (meant)
      this.build.diagnostics.warn(place, `its class ${quote(className)} names no prefab. Did you mean "${meant}"?`);
    const hasLook = tile || object.text || own.color !== undefined || own.image !== undefined || own.text !== undefined;
    const marker = { static: true, collision: false, ...(!hasLook && { visible: false }), ...placed, ...shape };
    const ownRole = roleIn(object.properties);
    const role = ownRole ?? roleIn(layer.properties) ?? (tile?.shapes.length && ownRole === undefined ? "solid" : null);
    if (!role) return [[object.name, finish(marker)]];
    const body = { collision: true, ...(role !== "solid" && { [role]: true }) };
    const pieces = piecesOf(object, tile);
    if (!pieces) return [[object.name, finish({ ...marker, ...body })]];
    const { script, x, y, w, h, ...shared } = own;
    const pieceOf = (piece: ObjectSpec): ObjectSpec =>
      writtenAt({ static: true, tag: placed.tag, ...body, ...shared, visible: false, ...piece }, place);
    const named = pieces.map((piece, index): [string, ObjectSpec] => [`${object.name}#${index + 1}`, pieceOf(piece)]);
    const whole = finish(marker);
    return [[object.name, whole], ...(this.build.diagnostics.failed ? [] : named)];
  }

  /** A map that was made for another engine has properties that only share a name with one of ours. */
  private usable(fields: ObjectSpec, object: MapObject, place: Place): ObjectSpec {
    const { assets, diagnostics } = this.build;
    const advice = (key: string, other: string): string =>
      `To keep it as the object's own field, rename the property "${key}" in the editor, for example to "${other}".`;
    const isForeign = (key: string, value: unknown): boolean => {
      if (key === "script") return typeof value === "string" && this.isForeignScript(value);
      return (
        (key === "image" || key === "font") &&
        /\.[a-z]+$/i.test(`${value}`) &&
        !assets.some(({ name }) => name === value)
      );
    };
    const kept = Object.entries(fields).filter(([key, value]) => {
      if (!isForeign(key, value)) return true;
      const wanted = key === "script" ? "a JavaScript or TypeScript file" : "the name of an asset";
      diagnostics.warn(
        place,
        `its ${key} ${quote(value)} is not ${wanted}, so it is left out. ${advice(key, `${key}File`)}`,
      );
      return false;
    });
    if (fields.text !== undefined && !object.text) {
      diagnostics.warn(place, `its property "text" is drawn on the map. ${advice("text", "message")}`);
    }
    return Object.fromEntries(kept);
  }

  /** A script's name may end in anything, so one of an unknown ending counts as ours if it is there. */
  private isForeignScript(path: string): boolean {
    if (/\.[cm]?[jt]s$/i.test(path)) return false;
    return OTHER_LANGUAGES.test(path) || !canRead(path, this.build.importContext);
  }

  /** LDtk gives every class a capital. */
  private prefabOf({ className }: MapObject): string | undefined {
    const names = [...this.build.prefabs.keys()];
    return (
      names.find((name) => name === className) ?? names.find((name) => name.toLowerCase() === className.toLowerCase())
    );
  }

  /**
   * If the scene or a prefab defines the object, the map only gives its place, and it is not treated as a bare marker.
   */
  private isDefinedElsewhere(object: MapObject): boolean {
    const inScene = Object.hasOwn(this.scene.spec.objects ?? {}, object.name);
    return inScene || this.prefabOf(object) !== undefined || "inherit" in object.properties;
  }

  /** Makes the tile an image of the cart, scaled about its centre to fill the box. */
  private lookOf(object: MapObject, tile: Tile, place: Place): ObjectSpec {
    const picture = tile.picture as Picture;
    const { width, height } = picture;
    const name = `${this.path}#${object.tile}`;
    const steps = tile.animation.filter((frame) => frame.picture.width === width && frame.picture.height === height);
    if (steps.length < tile.animation.length) {
      this.build.diagnostics.warn(place, `frames of ${tile.label} that are not of its size are left out.`);
    }
    if (!this.build.assets.some((asset) => asset.name === name)) {
      const animations = steps.length ? [{ name: TILE_ANIMATION, frames: [...steps.keys()], loop: true }] : [];
      const sprite = { width, height, frames: steps.length ? steps : [{ picture, duration: 1 }], animations };
      this.build.assets.push({ name, options: { file: this.path }, place, sprite });
    }
    const isStretched = object.width !== width || object.height !== height;
    return {
      image: name,
      ...(steps.length > 0 && { animation: TILE_ANIMATION }),
      ...(isStretched && {
        scaleX: object.width / width,
        scaleY: object.height / height,
        imageOffset: [(object.width - width) / 2, (object.height - height) / 2],
      }),
    };
  }
}

/** Only what the editor changed, so that a prefab's own values stand for the rest. */
function placementOf(object: MapObject, layer: ObjectLayer): ObjectSpec {
  const { x, y, width, height, rotation, flipX, flipY, shape, text } = object;
  const opacity = object.opacity * layer.opacity;
  const isShown = object.tile !== null || text !== null;
  return {
    x,
    y,
    ...((width > 0 || height > 0) && { w: width, h: height }),
    ...(rotation !== 0 && { rotation }),
    ...(flipX && { flipX }),
    ...(flipY && { flipY }),
    // People hide and dim layers of plain shapes to see the map beneath; that says nothing about the game.
    ...(isShown && opacity !== 1 && { opacity }),
    ...(isShown && !(object.visible && layer.visible) && { visible: false }),
    ...("points" in shape && { points: outlineOf(shape, object) }),
    ...(text && { text: text.text, color: text.color, textAlign: text.align, textWrap: text.wrap }),
  };
}

/**
 * An editor writes out properties that were never set, and Tiled makes each one text unless told otherwise. So for the
 * engine's own keys an empty value is dropped, and "true" or "12" is read as what it spells.
 */
function fieldsOf(properties: Properties): ObjectSpec {
  const entries = Object.entries(properties).flatMap(([key, value]) => {
    const kind = Object.hasOwn(engineProperties, key) ? engineProperties[key].kind : undefined;
    if (!kind && key !== "script" && key !== "inherit") return [[key, value]];
    if (value === null || value === "") return [];
    return [[key, typeof value === "string" && kind && kind !== "text" ? spelled(value) : value]];
  });
  return Object.fromEntries(entries);
}

function spelled(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

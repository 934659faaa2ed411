// Turns Tiled's XML into the records of its JSON, so that one reader serves both. Values stay text.
import type { XmlElement } from "@rgrove/parse-xml";
import { checkLimit } from "../limits.ts";
import { childrenOf, readXml } from "../xml.ts";

type Values = Record<string, unknown>;

const LAYER_TYPES: Record<string, string> = {
  layer: "tilelayer",
  objectgroup: "objectgroup",
  imagelayer: "imagelayer",
  group: "group",
};

export function tiledXmlToJson(text: string, path: string): Values {
  const root = readXml(text, path);
  checkNesting(root, 0, path);
  return { ...convert(root), type: root.name };
}

/** A nested property takes two elements a level. */
function checkNesting(element: XmlElement, depth: number, path: string): void {
  checkLimit(path, Math.floor(depth / 2), "nesting", "levels of nesting");
  for (const child of childrenOf(element)) checkNesting(child, depth + 1, path);
}

function convert(element: XmlElement): Values {
  const values: Values = { ...element.attributes };
  const lists: Record<string, unknown[]> = {};
  const append = (key: string, item: unknown): void => {
    lists[key] ??= [];
    lists[key].push(item);
  };
  for (const child of childrenOf(element)) {
    const { name, attributes } = child;
    if (element.name === "template" || (element.name === "tile" && name === "objectgroup"))
      values[name] = convert(child);
    else if (Object.hasOwn(LAYER_TYPES, name)) append("layers", { ...convert(child), type: LAYER_TYPES[name] });
    else if (name === "tileset" || name === "tile" || name === "object") append(`${name}s`, convert(child));
    else if (name === "properties") values.properties = childrenOf(child, "property").map(convertProperty);
    else if (name === "animation") values.animation = childrenOf(child, "frame").map((frame) => frame.attributes);
    else if (name === "tileoffset" || name === "grid") values[name] = attributes;
    else if (name === "ellipse" || name === "capsule" || name === "point") values[name] = true;
    else if (name === "polygon" || name === "polyline") values[name] = convertPoints(attributes.points ?? "");
    else if (name === "text") values.text = { ...attributes, text: child.text };
    else if (name === "image") Object.assign(values, convertImage(child));
    else if (name === "data") Object.assign(values, convertData(child));
  }
  return { ...values, ...lists };
}

/** A class's members keep their types, which the JSON form does not give. */
function convertProperty(element: XmlElement): Values {
  const { attributes } = element;
  if (attributes.type === "list") return { ...attributes, value: childrenOf(element, "item").map(convertProperty) };
  if (attributes.type === "class") return { ...attributes, properties: convert(element).properties ?? [] };
  return { value: element.text, ...attributes };
}

function convertPoints(points: string): Values[] {
  return (points.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(",");
    return { x, y };
  });
}

function convertImage(image: XmlElement): Values {
  const { source, width, height, trans } = image.attributes;
  const embedded = childrenOf(image, "data").length > 0;
  return { image: source, imagewidth: width, imageheight: height, transparentcolor: trans, embedded };
}

function convertData(data: XmlElement): Values {
  const { encoding, compression } = data.attributes;
  const cellsOf = (element: XmlElement): unknown =>
    encoding ? element.text : childrenOf(element, "tile").map((tile) => tile.attributes.gid ?? 0);
  const chunks = childrenOf(data, "chunk").map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk) }));
  return chunks.length > 0 ? { encoding, compression, chunks } : { encoding, compression, data: cellsOf(data) };
}

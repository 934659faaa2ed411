// The XML atlas of Sparrow and Starling, which Adobe Animate, TexturePacker and Kenney's packs also use.
import { Fields } from "../json.ts";
import type { ImportContext, Picture, Sprite } from "../model.ts";
import { quote } from "../refuse.ts";
import { childrenOf, readXml } from "../xml.ts";
import { readPage } from "./page.ts";
import { numbered, type Region, spriteOfRegions } from "./regions.ts";

export function readSparrowAtlas(text: string, path: string, context: ImportContext): Sprite {
  const root = readXml(text, path);
  let picture: Picture | undefined;
  const page = (): Picture => (picture ??= readPage(path, root.attributes.imagePath ?? "", context));
  const regions = childrenOf(root, "SubTexture").map(({ attributes }): Region => {
    const { name = "" } = attributes;
    const fields = new Fields(attributes, `${path}: frame ${quote(name)}`);
    const whole = (key: string, fallback?: number): number => Math.round(fields.number(key, fallback));
    const box = { x: whole("x"), y: whole("y"), width: fields.count("width"), height: fields.count("height") };
    // A rotated frame lies in the atlas turned a quarter clockwise.
    const rotated = fields.flag("rotated");
    return {
      ...numbered(name),
      place: fields.place,
      page,
      box,
      turn: { diagonal: rotated, flipY: rotated },
      width: whole("frameWidth", 0) || (rotated ? box.height : box.width),
      height: whole("frameHeight", 0) || (rotated ? box.width : box.height),
      offset: { x: -whole("frameX", 0), y: -whole("frameY", 0) },
    };
  });
  return spriteOfRegions(regions, path);
}

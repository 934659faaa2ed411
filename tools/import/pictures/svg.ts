// Draws an SVG at its own size, or at a given one.
import type { XmlElement } from "@rgrove/parse-xml";
import { decodeText } from "../../support/text.ts";
import { checkLimit, checkPictureSize } from "../limits.ts";
import type { ImportContext, Picture } from "../model.ts";
import { quote, refuse } from "../refuse.ts";
import { decodeInWorker } from "../worker/client.ts";
import { childrenOf, readXml } from "../xml.ts";

/** With one of them, the other follows from the picture's proportions. */
export interface SvgSize {
  width?: number;
  height?: number;
}

const PIXELS_IN: Record<string, number> = {
  "": 1,
  px: 1,
  pt: 4 / 3,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  em: 16,
};
const DEEPEST = 256;

/** Undefined for a percentage. */
function pixelsOf(length = ""): number | undefined {
  const [, number, unit] = /^\s*([\d.e+-]+?)\s*([a-z]*)\s*$/.exec(length) ?? [];
  return Number(number) * PIXELS_IN[unit] || undefined;
}

const linkOf = ({ attributes }: XmlElement): string => attributes.href ?? attributes["xlink:href"] ?? "";

/** Warns of what cannot be drawn faithfully, and refuses references that multiply the work past the limit. */
function survey(root: XmlElement, path: string, context: ImportContext): void {
  const byId = new Map<string, XmlElement>();
  const warnings = new Set<string>();
  const visit = (element: XmlElement, depth: number): void => {
    if (depth > DEEPEST) refuse(path, `its elements are nested more than ${DEEPEST} deep`);
    const { name, attributes } = element;
    if (attributes.id) byId.set(attributes.id, element);
    if (name === "text") warnings.add("its text is drawn in this machine's fonts. Convert the text to paths");
    if (name.startsWith("animate")) warnings.add("its animation is left out");
    if (name === "image" && !linkOf(element).startsWith("data:")) {
      warnings.add(`the linked picture ${quote(linkOf(element))} is left out. Embed it in the SVG`);
    }
    for (const child of childrenOf(element)) visit(child, depth + 1);
  };
  visit(root, 0);
  let drawn = 0;
  const count = (element: XmlElement, depth: number): void => {
    checkLimit(path, ++drawn, "svgElements", "elements or more");
    if (depth > DEEPEST) refuse(path, "one of its elements refers to itself");
    const painted = [
      ...Object.values(element.attributes)
        .join()
        .matchAll(/url\(["']?#([^)"']{1,200})/g),
    ];
    const ids = [...(element.name === "use" ? [linkOf(element).slice(1)] : []), ...painted.map(([, id]) => id)];
    for (const next of [...childrenOf(element), ...ids.flatMap((id) => byId.get(id) ?? [])]) count(next, depth + 1);
  };
  count(root, 0);
  for (const warning of warnings) context.warn(`${path}: ${warning}`);
}

const escaped = (text: string): string => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

function written(element: XmlElement, attributes = element.attributes): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const inner = element.children.map((child) =>
    "children" in child ? written(child as XmlElement) : "text" in child ? escaped(child.text) : "",
  );
  return `<${element.name}${pairs.join("")}>${inner.join("")}</${element.name}>`;
}

export function drawSvg(bytes: Uint8Array, path: string, size: SvgSize, context: ImportContext): Picture {
  // Illustrator names its namespaces by entities of its own.
  const root = readXml(decodeText(bytes), path, { ignoreUndefinedEntities: true });
  survey(root, path, context);
  const { viewBox = "", ...attributes } = root.attributes;
  const [, , boxWidth, boxHeight] = viewBox
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const [givenWidth, givenHeight] = [pixelsOf(attributes.width), pixelsOf(attributes.height)];
  const ownWidth = givenWidth ?? (givenHeight ? (givenHeight * boxWidth) / boxHeight : boxWidth);
  const ownHeight = givenHeight ?? (ownWidth * boxHeight) / boxWidth;
  const hasSize = ownWidth > 0 && ownHeight > 0;
  const width = size.width ?? (size.height ? (size.height * ownWidth) / ownHeight : ownWidth);
  const height = size.height ?? (width * ownHeight) / ownWidth;
  if (!(width > 0 && height > 0)) refuse(path, 'the SVG has no size of its own. Give its "width" and "height"');
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side)));
  checkPictureSize(path, across, down);
  const resized = written(root, {
    ...attributes,
    xmlns: "http://www.w3.org/2000/svg",
    width: String(across),
    height: String(down),
    viewBox: boxWidth > 0 ? viewBox : `0 0 ${hasSize ? `${ownWidth} ${ownHeight}` : `${across} ${down}`}`,
  });
  return decodeInWorker("picture", { bytes: Buffer.from(resized) }, path, "the SVG");
}

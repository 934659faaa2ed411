// Reads the four forms of AngelCode's BMFont description (text, XML, binary and JSON) as the same records.
import { decodeText } from "../../support/text.ts";
import { ByteReader } from "../bytes.ts";
import { Fields, parseJson } from "../json.ts";
import { refuse } from "../refuse.ts";
import { formatOf, rootElementOf } from "../signature.ts";
import { childrenOf, readXml } from "../xml.ts";

export interface BmFont {
  common: Fields;
  /** File names, by their ids. */
  pages: Map<number, string>;
  chars: Fields[];
}

const pagesOf = (pages: Fields[]): BmFont["pages"] =>
  new Map(pages.map((page) => [page.integer("id", 0), page.text("file")]));

function fromText(text: string, path: string): BmFont {
  const lines = text.split("\n").map((line, index) => {
    const pairs = [...line.slice(0, 1000).matchAll(/\s(\w+)=(?:"([^"]*)"|(\S*))/g)];
    const values = Object.fromEntries(pairs.map(([, key, quoted, plain]) => [key, quoted ?? plain]));
    return { tag: /\w+/.exec(line)?.[0], fields: new Fields(values, `${path}:${index + 1}`) };
  });
  const all = (wanted: string): Fields[] => lines.filter(({ tag }) => tag === wanted).map(({ fields }) => fields);
  const common = all("common")[0] ?? refuse(path, 'the font has no "common" line');
  const chars = all("char");
  // Some tools count one too many.
  if (chars.length + 1 < (all("chars")[0]?.count("count", 0) ?? 0)) refuse(path, "the font is cut short");
  return { common, pages: pagesOf(all("page")), chars };
}

function fromXml(text: string, path: string): BmFont {
  const parts = childrenOf(readXml(text, path)).flatMap((element) => [element, ...childrenOf(element)]);
  const all = (wanted: string): Fields[] =>
    parts.filter(({ name }) => name === wanted).map(({ attributes }) => new Fields(attributes, path));
  const common = all("common")[0] ?? refuse(path, 'the font has no "common" element');
  return { common, pages: pagesOf(all("page")), chars: all("char") };
}

function fromJson(font: Fields): BmFont {
  const pages = new Map(font.list("pages").map((file, id) => [id, String(file)]));
  return { common: font.record("common"), pages, chars: font.records("chars") };
}

const [COMMON_BLOCK, PAGES_BLOCK, CHARS_BLOCK] = [2, 3, 4];

function fromBinary(file: ByteReader): BmFont {
  file.skip(4);
  const blocks = new Map<number, ByteReader>();
  while (file.remaining > 0) blocks.set(file.u8(), file.section(file.u32()));
  const [common, pages, glyphs] = [COMMON_BLOCK, PAGES_BLOCK, CHARS_BLOCK].map(
    (kind) => blocks.get(kind) ?? refuse(file.place, "the font is cut short or damaged"),
  );
  const [lineHeight, base] = [common.u16(), common.u16()];
  common.skip(6);
  const chars: Fields[] = [];
  while (glyphs.remaining > 0) {
    const box = { id: glyphs.u32(), x: glyphs.u16(), y: glyphs.u16(), width: glyphs.u16(), height: glyphs.u16() };
    const pen = { xoffset: glyphs.i16(), yoffset: glyphs.i16(), xadvance: glyphs.i16() };
    chars.push(new Fields({ ...box, ...pen, page: glyphs.u8(), chnl: glyphs.u8() }, file.place));
  }
  return {
    common: new Fields({ lineHeight, base, packed: (common.u8() & 0x81) !== 0 }, file.place),
    pages: new Map(pages.text(pages.remaining).split("\0").slice(0, -1).entries()),
    chars,
  };
}

/** Undefined if the file is not a BMFont. */
export function readBmFontFile(bytes: Uint8Array, path: string): BmFont | undefined {
  const format = formatOf(bytes);
  if (format) return format === "BMFont" ? fromBinary(new ByteReader(bytes, path)) : undefined;
  const text = decodeText(bytes);
  if (/^\s*(info|common)\s+\w+=/.test(text)) return fromText(text, path);
  if (rootElementOf(text) === "font") return fromXml(text, path);
  return /^\s*\{/.test(text) ? fromJson(parseJson(text, path)) : undefined;
}

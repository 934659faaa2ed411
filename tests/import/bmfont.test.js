// A BMFont of two pages in each of its forms, against what the parse-bmfont packages read from the same bytes.
import parseText from "parse-bmfont-ascii";
import parseBinary from "parse-bmfont-binary";
import parseXml from "parse-bmfont-xml";
import { importFont } from "../../tools/import/font.ts";
import { CLEAR, contextOf, pack, paint, pngOf, RED } from "./support.js";

const isInk = (page, x, y) => (x * x + 3 * y * y + x * y + page) % 5 < 2;
const PAGES = ["my font_0.png", "my font_1.png"];
const pictures = Object.fromEntries(
  PAGES.map((name, page) => [name, pngOf(paint(300, 64, (x, y) => (isInk(page, x, y) ? RED : CLEAR)))]),
);
const CHARS = [..."AVgj.é€日"].map((letter, n) => ({
  id: letter.codePointAt(0),
  ...{ x: 41 * n, y: 7 * n, width: 9 - n, height: 3 + n },
  ...{ xoffset: n - 3, yoffset: 5 - n, xadvance: 4 + n, page: n % 2, chnl: 15 },
}));
const COMMON = { lineHeight: 14, base: 11, scaleW: 300, scaleH: 64, pages: 2, packed: 0 };
const KERNING = { first: 65, second: 86, amount: -1 };

const pairs = (values, mark = "") =>
  Object.entries(values)
    .map(([key, value]) => (typeof value === "string" ? `${key}="${value}"` : `${key}=${mark}${value}${mark}`))
    .join(" ");
const line = (tag, values) => `${tag} ${pairs(values)}\r\n`;
const element = (tag, values) => `<${tag} ${pairs(values, '"')} />`;
const block = (kind, ...parts) => pack(["u8", kind], ["u32", pack(...parts).length], ...parts);

const TEXT = [
  line("info", { face: "My font", size: 12 }),
  line("common", COMMON),
  ...PAGES.map((file, id) => line("page", { id, file })),
  line("chars", { count: CHARS.length }),
  ...CHARS.map((char) => line("char", char)),
  line("kernings", { count: 1 }),
  line("kerning", KERNING),
].join("");

const XML = `<?xml version="1.0"?><font>${element("info", { face: "My font", size: 12 })}${element("common", COMMON)}
<pages>${PAGES.map((file, id) => element("page", { id, file })).join("")}</pages>
<chars count="${CHARS.length}">${CHARS.map((char) => element("char", char)).join("")}</chars>
<kernings count="1">${element("kerning", KERNING)}</kernings></font>`;

const BINARY = pack(
  "BMF\x03",
  block(1, ["i16", 12], Buffer.alloc(12), "My font\0"),
  block(2, ["u16", ...Object.values(COMMON).slice(0, 5)], Buffer.alloc(5)),
  block(3, ...PAGES.map((file) => `${file}\0`)),
  block(
    4,
    ...CHARS.map(({ id, page, chnl, ...box }) => pack(["u32", id], ["i16", ...Object.values(box)], ["u8", page, chnl])),
  ),
  block(5, ["u32", KERNING.first, KERNING.second], ["i16", KERNING.amount]),
);

test.each([
  ["text", TEXT, parseText],
  ["text with tabs", TEXT.replace(/ (?=\w+=)/g, "\t"), parseText],
  ["XML", XML, parseXml],
  ["binary", BINARY, parseBinary],
])("a BMFont as %s has the letters that another reader finds", (_, file, parse) => {
  const { common, chars } = parse(file);
  const characters = String.fromCodePoint(...chars.map(({ id }) => id));
  const font = importFont("font", { characters }, contextOf({ font: file, ...pictures }));
  expect([chars.length, font.lineHeight, font.ascent]).toEqual([CHARS.length, common.lineHeight, common.base]);
  for (const { id, x, y, width, height, xoffset, yoffset, xadvance, page } of chars) {
    const pixels = Uint8Array.from({ length: width * height }, (_, at) =>
      isInk(page, x + (at % width), y + Math.floor(at / width)),
    );
    expect(font.glyphs.get(id)).toEqual({ width, height, left: xoffset, top: yoffset, advance: xadvance, pixels });
  }
});

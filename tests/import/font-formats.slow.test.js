// WOFF, WOFF2 and BMFont, and the letters that a cart's fonts are baked with.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { isInBuiltInFont } from "../../runtime/abi/font.ts";
import { readCart } from "../../runtime/cart/cart-file.ts";
import { builtInFont } from "../../toolchain/rom/graphics-font.ts";
import { importFont } from "../../tools/import/font.ts";
import { oneScene, play } from "../support/carts.js";
import { describeWith, hasProgram } from "../support/needs.js";
import { PIXEL_L, trueTypeFile } from "./font-fixtures.js";
import { workshop } from "./programs.js";
import { CLEAR, contextOf, pack, paint, pngOf } from "./support.js";

const DEJA_VU = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf";
const hasTools = ["woff2_compress", "sfnt2woff"].every(hasProgram);
const load = (font, options = {}, files = {}) => importFont("font", options, contextOf({ font, ...files }));
const rowsOf = ({ width, pixels }) => pixels.join("").match(RegExp(`.{${width}}`, "g"));

describeWith("woff2, woff-tools and fonts-dejavu-core", hasTools)("an outline font", () => {
  test.each([
    ["woff", "sfnt2woff a.ttf"],
    ["woff2", "woff2_compress a.ttf"],
  ])("as %s has the letters of its TTF, and is refused if cut short", (ending, command) => {
    const shop = workshop({ "a.ttf": readFileSync(DEJA_VU) });
    shop.run(command);
    const [file, options] = [shop.read(`a.${ending}`), { characters: "AgéЖ" }];
    expect(load(file, options)).toEqual(load(shop.read("a.ttf"), options));
    expect(() => load(file.subarray(0, file.length >> 1))).toThrow("font: the file is cut short");
  });

  const cartOf = (objects, script, font = {}) =>
    oneScene(
      { objects: { ...objects, it: { script: "it.js" } } },
      { "a.ttf": readFileSync(DEJA_VU), "it.js": script },
      { assets: { mono: { file: "a.ttf", ...font } } },
    );

  test("is baked with the letters of the cart's objects and scripts", async () => {
    const script = "function Start(o) { o.text = `It’s “fine” ж`.toUpperCase(); }";
    const { cart, warnings } = await play(cartOf({ sign: { text: "Привет Łódź", font: "mono" } }, script));
    const codes = readCart(cart).fonts[0].glyphs.map(({ code }) => code);
    expect([String.fromCodePoint(...codes.filter((code) => code > 255)), warnings]).toEqual([
      expect.stringMatching(/^Ł.*ź.*Ж.*П.*вежи.*рт’“”$/),
      [],
    ]);
  });

  test("warns of a letter that it lacks", async () => {
    const objects = { a: { text: "日本", font: "mono" }, b: { text: "Жé’" } };
    expect((await play(cartOf(objects, 'function Start(o) { o.text = "語"; }'))).warnings).toEqual([
      expect.stringMatching(/^cart.yaml:\d+:\d+: warning: the font "mono" has no "日本"/),
      expect.stringContaining('the built-in font has no "Ж"'),
      expect.stringContaining('the scripts use "語", which the font "mono" lacks'),
    ]);
    const { warnings } = await play(cartOf({ a: { text: "AB", font: "mono" } }, "", { characters: "A" }));
    expect(warnings).toEqual([expect.stringMatching(/has no "B".*Add them to its "characters"/)]);
  });
});

test("a script's names for tiles are not taken for text", async () => {
  const scene = { map: { legend: { "┌": {} }, rows: "┌" }, objects: { it: { text: "a", script: "it.js" } } };
  expect((await play(oneScene(scene, { "it.js": 'function Start() { setTile(0, 0, "┌"); }' }))).warnings).toEqual([]);
});

test("the builder knows which letters the built-in font has", () => {
  const known = Array.from({ length: 0x10000 }, (_, code) => code).filter(isInBuiltInFont);
  expect(known).toEqual(builtInFont().glyphs.map(({ code }) => code));
});

test("a WOFF that unpacks to more than it says is refused", () => {
  const data = deflateSync(Buffer.alloc(1 << 20));
  const numbers = (...values) => pack(["u32", ...values]).swap32();
  const woff = (size) => pack("wOFF", numbers(0, 0, 1 << 16, 0, 0, 0, 0, 0, 0, 0, 0, 64, data.length, size, 0), data);
  expect(() => load(woff(5000))).toThrow("holds more than the 5000 bytes");
  expect(() => load(woff(1 << 30))).toThrow("bytes of unpacked font is over the limit");
});

test.each([
  ["a corner that is one unit off", PIXEL_L.with(3, [100, 101])],
  ["overlapping squares", PIXEL_L.map(([x, y]) => [x, y === 300 ? 304 : y])],
])("a pixel font with %s still comes out at its own size", (_, points) => {
  const font = load(trueTypeFile(points));
  expect([font.lineHeight, rowsOf(font.glyphs.get(76))]).toEqual([8, ["100", "100", "111"]]);
});

test("a colour font gives its plain outlines, with a warning", () => {
  const context = contextOf({
    font: trueTypeFile(PIXEL_L, { COLR: pack(["u8", 0, 1], Buffer.alloc(32)), CPAL: Buffer.alloc(12) }),
  });
  expect(rowsOf(importFont("font", {}, context).glyphs.get(76))).toEqual(["100", "100", "111"]);
  expect(context.warnings).toEqual([expect.stringContaining("a font has one colour")]);
});

describe("a BMFont", () => {
  const [WHITE, BLACK] = [255, 0].map((shade) => [shade, shade, shade, 255]);
  const L = ["00000", "01000", "01000", "01110", "00000"];
  const isInk = (x, y) => L[y]?.[x - 2] === "1";
  const isNearInk = (x, y) => [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => isInk(x + dx, y + dy)));
  const page = (ink, around) => ({ "page.png": pngOf(paint(8, 5, (x, y) => (isInk(x, y) ? ink : around(x, y)))) });
  const char = { id: 76, x: 2, y: 0, width: 5, height: 5, xoffset: -1, yoffset: 2, xadvance: 4, page: 0, chnl: 15 };
  const pairs = (mark) =>
    Object.entries(char)
      .map(([key, value]) => `${key}=${mark}${value}${mark}`)
      .join(" ");
  const block = (kind, body) => pack(["u8", kind], ["u32", body.length], body);
  const TEXT = `info face="My font" size=8\ncommon lineHeight=9 base=6\npage id=0 file="page.png"\nchars count=1\nchar ${pairs("")}\n`;

  test.each([
    ["text", TEXT, 50],
    [
      "XML",
      `<font><common lineHeight="9" base="6"/><pages><page id="0" file="page.png"/></pages><chars><char ${pairs('"')}/></chars></font>`,
      50,
    ],
    ["JSON", JSON.stringify({ pages: ["page.png"], common: { lineHeight: 9, base: 6 }, chars: [char] }), 50],
    [
      "binary",
      pack(
        "BMF\x03",
        block(2, pack(["u16", 9, 6, 8, 5, 1], Buffer.alloc(5))),
        block(3, pack("page.png\0")),
        block(4, pack(["u32", 76], ["i16", 2, 0, 5, 5, -1, 2, 4], ["u8", 0, 15])),
      ),
      5,
    ],
  ])("as %s has its letters and measures, and is refused if cut short", (_, file, cut) => {
    const files = page(BLACK, () => CLEAR);
    const { lineHeight, glyphs } = load(file, {}, files);
    expect([lineHeight, rowsOf(glyphs.get(76))]).toEqual([9, L]);
    expect(glyphs.get(76)).toMatchObject({ advance: 4, left: -1, top: 2 });
    expect(() => load(file.slice(0, -cut), {}, files)).toThrow(/^font(:\d+)?: /);
  });

  test.each([
    ["white on black", page(WHITE, () => BLACK)],
    ["black on white", page(BLACK, () => WHITE)],
    ["white with a black outline", page(WHITE, (x, y) => (isNearInk(x, y) ? BLACK : CLEAR))],
  ])("drawn %s keeps its letters' shape", (_, files) => {
    expect(rowsOf(load(TEXT, {}, files).glyphs.get(76))).toEqual(L);
  });

  test("in an .xml file is a font of the cart", async () => {
    const xml = `<font><common lineHeight="9"/><chars><char ${pairs('"')}/></chars></font>`;
    const files = { "page.xml": xml, ...page(WHITE, () => CLEAR) };
    const run = await play(
      oneScene({ objects: { it: { text: "L", font: "a" } } }, files, { assets: { a: "page.xml" } }),
    );
    expect([run.step().game.render().filter(Boolean).length, run.warnings]).toEqual([5, []]);
  });
});

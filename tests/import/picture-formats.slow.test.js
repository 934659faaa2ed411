// JPEG, GIF, BMP, WebP and SVG, against ImageMagick's and librsvg's reading of them.
import { importSprite } from "../../tools/import/sprite.ts";
import { oneScene, play } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { workshop } from "./programs.js";
import { contextOf, differences, paint, pngOf } from "./support.js";

const { abs, max } = Math;
const SOURCE = pngOf(paint(37, 22, (x, y) => [x * 6, y * 11, 255 - x * 3 - y * 4, 255]));
const HOLED = pngOf(paint(37, 22, (x, y) => [x * 6, y * 11, 90, (x + y) % 5 ? 255 : 0]));

/** The largest difference in any channel, of the pixels that are not clear in both. */
const worst = ({ data }, expected) =>
  data.length === expected.length
    ? data.reduce(
        (most, value, at) => (data[at | 3] || expected[at | 3] ? max(most, abs(value - expected[at])) : most),
        0,
      )
    : Number.POSITIVE_INFINITY;
const refusal =
  (bytes, options = {}) =>
  () =>
    importSprite("bad", options, contextOf({ bad: bytes }));

describeWithPrograms(
  "convert",
  "cwebp",
  "rsvg-convert",
)("a picture", () => {
  test.each([
    ["JPEG", "convert in.png -quality 90 jpg:out", 3],
    ["progressive JPEG", "convert in.png -interlace plane jpg:out", 3],
    ["grey JPEG", "convert in.png -colorspace gray jpg:out", 1],
    ["BMP", "convert in.png bmp3:out", 0],
    ["OS/2 BMP", "convert in.png bmp2:out", 0],
    ["BMP with alpha", "convert holed.png bmp:out", 0],
    ["run-length BMP", "convert in.png -colors 200 -compress rle bmp3:out", 0],
    ["one-bit BMP", "convert in.png -monochrome bmp3:out", 0],
    ["lossy WebP", "cwebp -quiet in.png -o out", 3],
    ["lossless WebP", "cwebp -quiet -lossless holed.png -o out", 0],
    ["lossy WebP with alpha", "cwebp -quiet holed.png -o out", 3],
    ["GIF", "convert holed.png gif:out", 0],
    ["interlaced GIF", "convert in.png -interlace line -set comment hello gif:out", 0],
  ])("as %s has ImageMagick's pixels, and is refused if cut short", (_, command, tolerance) => {
    const shop = workshop({ "in.png": SOURCE, "holed.png": HOLED });
    const expected = shop.run(`${command} && convert out -depth 8 rgba:-`);
    const context = shop.context();
    const { width, height, frames } = importSprite("out", {}, context);
    expect([width, height, frames.length, context.warnings]).toEqual([37, 22, 1, []]);
    expect(worst(frames[0].picture, expected)).toBeLessThanOrEqual(tolerance);
    const file = shop.read("out");
    for (const length of [20, file.length - 12]) expect(refusal(file.subarray(0, length))).toThrow(/^bad: .*cut short/);
  });

  test.each(["none", "background", "previous"])("as a GIF whose frames are disposed to %s is animated", (disposal) => {
    const shop = workshop({ "holed.png": HOLED });
    const patches = "-delay 25 -page +3+4 -size 9x7 xc:red -delay 0 -page +20+9 xc:lime -delay 7 -page +8+6 xc:blue";
    const expected = shop.run(
      `convert -delay 50 holed.png -dispose ${disposal} ${patches} -loop 0 gif:out && convert out -coalesce -depth 8 rgba:-`,
    );
    const { frames } = importSprite("out", {}, shop.context());
    expect(frames.map(({ duration }) => duration)).toEqual([0.5, 0.25, 0.1, 0.07]);
    expect(worst({ data: Buffer.concat(frames.map(({ picture }) => picture.data)) }, expected)).toBe(0);
  });

  const SVG = `<?xml version="1.0"?>\n<!-- ${"a long comment ".repeat(40)} -->
<svg xmlns="http://www.w3.org/2000/svg" SIZE><style>.a > rect { fill: #08f }</style>
<g class="a"><rect width="20" height="5"/></g><path d="M0 5h10v5H0z" fill="red"/></svg>`;

  test.each([
    ['viewBox="0 0 20 10"', {}, ""],
    ['width="20" height="10"', { width: 60 }, "-w 60"],
    ['width="100%" height="100%" viewBox="0 0 20 10"', { height: 40 }, "-h 40"],
    ['width="30pt" height="15pt" viewBox="0 0 20 10"', {}, ""],
  ])("as an SVG with %s and %j has librsvg's pixels", (size, options, flags) => {
    const shop = workshop({ "in.svg": SVG.replace("SIZE", size) });
    const expected = shop.run(`rsvg-convert ${flags} in.svg | convert - -depth 8 rgba:-`);
    expect(worst(importSprite("in.svg", options, shop.context()).frames[0].picture, expected)).toBe(0);
    expect(refusal(shop.read("in.svg").subarray(0, -20))).toThrow(/^bad:\d+: this is not valid XML/);
  });

  test("is refused for its size before it is decoded", () => {
    const shop = workshop({ "in.png": SOURCE });
    shop.run("convert in.png a.jpg && convert in.png a.bmp && convert in.png a.gif && cwebp -quiet in.png -o a.webp");
    const [jpeg, bmp, gif, webp] = ["jpg", "bmp", "gif", "webp"].map((ending) => shop.read(`a.${ending}`));
    jpeg.writeUInt16BE(9000, jpeg.indexOf(Buffer.of(0xff, 0xc0)) + 5);
    bmp.writeUInt16LE(9000, 18);
    gif.writeUInt16LE(9000, 6);
    webp.writeUInt16LE(9000, 26);
    for (const file of [jpeg, bmp, gif, webp, SVG.replace("SIZE", 'width="9000" height="2"')]) {
      expect(refusal(file)).toThrow("9,000 pixels along one side is over the limit");
    }
    const doubled = Array.from({ length: 40 }, (_, n) => `<g id="g${n + 1}">${`<use href="#g${n}"/>`.repeat(2)}</g>`);
    expect(refusal(`<svg width="9" height="9">${doubled.join("")}</svg>`)).toThrow("over the limit of 100,000");
  });

  test("is scaled down as ImageMagick averages it, frame by frame", () => {
    const shop = workshop({ "in.png": pngOf(paint(48, 24, (x, y) => [x * 5, (x * y * 7) % 256, y * 10, 255])) });
    const expected = shop.run("convert in.png -crop 24x24 +repage -scale 8x8 -depth 8 rgba:-");
    const { frames } = importSprite("in.png", { frameWidth: 24, downscale: 3 }, shop.context());
    expect(worst({ data: Buffer.concat(frames.map(({ picture }) => picture.data)) }, expected)).toBeLessThanOrEqual(1);
  });

  test.each(["bmp", "gif", "jpg", "webp", "svg"])("as a .%s is a tileset", async (ending) => {
    const svg = '<svg width="8" height="8"><rect width="8" height="8" fill="white"/></svg>';
    const image = ending === "svg" ? svg : workshop().run(`convert -size 8x8 xc:white ${ending}:-`);
    const size = { tilewidth: 8, tileheight: 8 };
    const layers = [{ type: "tilelayer", width: 2, height: 1, data: [0, 1] }];
    const map = { ...size, width: 2, height: 1, layers, tilesets: [{ ...size, firstgid: 1, image: `t.${ending}` }] };
    const files = { "m.tmj": JSON.stringify(map), [`t.${ending}`]: image };
    const run = (await play(oneScene({ map: "m.tmj" }, files, { screen: { width: 16, height: 8 } }))).step();
    expect([run.pixel(4, 4), run.pixel(12, 4)]).toEqual([0, 0xffff]);
  });

  describe("in an atlas", () => {
    const SPARROW = `<TextureAtlas imagePath="page.png">
      <SubTexture name="walk0002" x="4" y="0" width="2" height="4" rotated="true" frameX="-1" frameY="-3" frameWidth="6" frameHeight="6"/>
      <SubTexture name="walk0001" x="0" y="0" width="4" height="2" frameX="-1" frameY="-3" frameWidth="6" frameHeight="6"/>
      <SubTexture name="idle.png" x="0" y="0" width="4" height="2"/></TextureAtlas>`;
    const old = (name, rotate, xy, orig, offset, index) =>
      `${name}\n  rotate: ${rotate}\n  xy: ${xy}\n  size: 4, 2\n  orig: ${orig}\n  offset: ${offset}\n  index: ${index}\n`;
    const OLD_LIBGDX = `\npage.png\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\n${[
      old("walk", true, "6, 0", "6, 6", "1, 1", 2),
      old("walk", false, "0, 0", "6, 6", "1, 1", 1),
      old("idle", false, "0, 0", "4, 2", "0, 0", -1),
    ].join("")}`;
    const NEW_LIBGDX = `page.png\nsize:8,4\nwalk\nindex:2\nbounds:6,0,4,2\noffsets:1,1,6,6\nrotate:90
walk\nindex:1\nbounds:0,0,4,2\noffsets:1,1,6,6\n\npage.png\nsize:8,4\nidle\nbounds:0,0,4,2\n`;

    test.each([
      ["Sparrow", SPARROW, -30],
      ["older libGDX", OLD_LIBGDX, -60],
      ["newer libGDX", NEW_LIBGDX, -5],
    ])("of %s is trimmed, turned and named", (_, atlas, cut) => {
      const shop = workshop({ atlas, "in.png": pngOf(paint(4, 2, (x, y) => [x * 60, y * 200, 9, 255])) });
      shop.run(
        "convert -background none in.png \\( in.png -rotate 90 \\) \\( in.png -rotate -90 \\) +append +repage png32:page.png",
      );
      const data = shop.run("convert in.png -background none -extent 6x6-1-3 -depth 8 rgba:-");
      const { frames, animations } = importSprite("atlas", {}, shop.context());
      expect(animations.map(({ name, frames }) => [name, frames])).toEqual([
        ["walk", [1, 0]],
        ["idle", [2]],
      ]);
      for (const { picture } of frames.slice(0, 2)) expect(differences(picture, { width: 6, height: 6, data })).toBe(0);
      const context = contextOf({ atlas: atlas.slice(0, cut), "page.png": shop.read("page.png") });
      expect(() => importSprite("atlas", {}, context)).toThrow(/^atlas:\d+: /);
    });

    test.each([
      ["hero.json", { frames: [{ frame: { x: 0, y: 0, w: 2, h: 2 } }], meta: { image: "page.png" } }],
      ["hero.xml", SPARROW],
      ["hero.atlas", OLD_LIBGDX],
    ])("%s whose picture was renamed with it is found, with a warning", (name, atlas) => {
      const context = contextOf({ [name]: atlas, "hero.png": SOURCE });
      importSprite(name, {}, context);
      expect(context.warnings).toEqual([`${name}: there is no picture "page.png", so hero.png is used`]);
    });
  });
});

test("options that an older manifest had for its own reasons are still only warned of", async () => {
  const assets = { a: { file: "a.png", width: 8, height: "tall", downscale: "no" } };
  const run = (await play(oneScene({ objects: { it: { image: "a" } } }, { "a.png": SOURCE }, { assets }))).step();
  expect([run.object("it").w, run.warnings.filter((text) => text.includes("ignored")).length]).toEqual([37, 3]);
});

import { crc32, deflateSync } from "node:zlib";
import { flip } from "../../tools/import/picture.ts";
import { importSprite } from "../../tools/import/sprite.ts";
import { asepriteFile, cel, layer, linkedCel, packedCel, tags, tileCel, tileset } from "./aseprite-fixtures.js";
import { BLUE, CLEAR, contextOf, GREEN, litPixels, pack, paint, pixel, pngOf, RED, rulerPng } from "./support.js";

function load(content, options = {}, files = {}) {
  const context = contextOf({ "art/hero": content, ...files });
  return { ...importSprite("art/hero", options, context), warnings: context.warnings };
}

const firstPixels = ({ frames }) => frames.map(({ picture }) => pixel(picture, 0, 0));

describe("PNG", () => {
  const chunk = (type, body) => {
    const named = pack(type, body);
    return pack(pack(["u32", body.length]).swap32(), named, pack(["u32", crc32(named)]).swap32());
  };
  const header = (width, height, interlaced = 0) =>
    chunk("IHDR", pack(pack(["u32", width, height]).swap32(), ["u8", 8, 0, 0, 0, interlaced]));
  const png = (...chunks) => pack(rulerPng(1, 1).subarray(0, 8), ...chunks, chunk("IEND", Buffer.alloc(0)));
  const rows = (count) => chunk("IDAT", deflateSync(Buffer.alloc(count)));

  test("is cut into frames row by row, past margin and spacing", () => {
    const sprite = load(rulerPng(13, 11), { frameWidth: 4, frameHeight: 3, margin: 2, spacing: 1 });
    expect(firstPixels(sprite).map(([x, y]) => [x, y])).toEqual([
      [2, 2],
      [7, 2],
      [2, 6],
      [7, 6],
    ]);
    expect([sprite.width, sprite.height, sprite.warnings]).toEqual([4, 3, []]);
  });

  test("a strip needs only frameWidth, and a size that does not divide it is pointed out", () => {
    const sprite = load(rulerPng(20, 5), { frameWidth: 8 });
    expect([sprite.frames.length, sprite.height]).toEqual([2, 5]);
    expect(sprite.warnings).toEqual([expect.stringContaining("frames of 8x5 do not fill a picture of 20x5")]);
    expect(() => load(rulerPng(4, 4), { frameWidth: 8 })).toThrow("art/hero: frames of 8x4 do not fit");
  });

  test("bytes after the end are ignored", () => {
    expect(load(pack(rulerPng(3, 2), "\n\0junk")).width).toBe(3);
  });

  test("an animated one gives its first picture, with a warning", () => {
    expect(load(png(header(1, 1), chunk("acTL", Buffer.alloc(8)), rows(2))).warnings).toEqual([
      expect.stringContaining("animated"),
    ]);
  });

  test.each([
    ["an empty file", Buffer.alloc(0), "the file is empty"],
    ["a TIFF", "II*\0", "TIFF is not supported"],
    ["a Cocos2d atlas", '<?xml version="1.0"?><plist/>', "(plist) atlas is not supported"],
    ["an LFS pointer", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull"],
    ["half a file", rulerPng(9, 9).subarray(0, 60), "cut short"],
    ["missing rows", png(header(4, 4), rows(10)), "rows are missing"],
    ["a wrong checksum", rulerPng(9, 9).fill(0, 29, 33), "the PNG is damaged"],
    ["a huge side", png(header(60000, 1), rows(1)), "60,000 pixels along one side is over the limit of 8,192"],
    ["a huge area", png(header(8000, 8000), rows(1)), "over the limit of 16,777,216"],
    ["a second, huge header", png(header(1, 1), header(60000, 60000), rows(2)), "header is out of place"],
    ["an interlaced bomb", png(header(1, 1, 1), rows(1 << 24)), "holds more than the 2 bytes"],
  ])("refuses %s", (_, content, reason) => {
    expect(() => load(content)).toThrow(reason);
  });
});

describe("Aseprite", () => {
  test("frames keep their durations, and a linked cel shows the one it links to", () => {
    const sprite = load(asepriteFile([[layer("a"), cel(0, [RED])], [], [linkedCel(0, 0)]]));
    expect(firstPixels(sprite)).toEqual([RED, CLEAR, RED]);
    expect(sprite.frames.map(({ duration }) => duration)).toEqual([0.05, 0.1, 0.15]);
  });

  test.each([
    ["forward", 0, 0, [1, 2, 3], true],
    ["reverse", 1, 0, [3, 2, 1], true],
    ["ping-pong", 2, 0, [1, 2, 3, 2], true],
    ["reverse ping-pong", 3, 0, [3, 2, 1, 2], true],
    ["forward, twice", 0, 2, [1, 2, 3, 1, 2, 3], false],
    ["ping-pong, three passes", 2, 3, [1, 2, 3, 2, 1, 2, 3], false],
  ])("a tag plays %s", (_, direction, repeat, frames, loop) => {
    const file = asepriteFile([[tags(["élan", 1, 3, direction, repeat])], [], [], []]);
    expect(load(file).animations).toEqual([{ name: "élan", frames, loop }]);
  });

  const wardrobe = asepriteFile([
    [
      ...[layer("body"), layer("hats", { type: 1, flags: 0 }), layer("cap", { level: 1 })],
      ...[layer("crown", { level: 1, flags: 0 }), layer("photo", { flags: 65 })],
      ...[cel(0, [RED]), cel(2, [GREEN]), cel(3, [BLUE]), cel(4, [BLUE])],
    ],
  ]);

  test.each([
    [undefined, RED],
    [["hats"], GREEN],
    [["body", "hats/crown"], BLUE],
  ])("hidden groups and reference layers are left out unless named: %j", (layers, color) => {
    expect(firstPixels(load(wardrobe, { layers }))).toEqual([color]);
  });

  test("an unknown layer lists the real ones", () => {
    expect(() => load(wardrobe, { layers: ["hat"] })).toThrow(
      'no layer "hat". Its layers are "body", "hats", "hats/cap"',
    );
  });

  test("a z-index lifts a cel over the next layer", () => {
    const file = asepriteFile([[layer("a"), layer("b"), cel(0, [RED], { zIndex: 1 }), cel(1, [BLUE])]]);
    expect(firstPixels(load(file))).toEqual([RED]);
  });

  test("a group's opacity counts only in a file that says so", () => {
    const chunks = [[layer("group", { type: 1, opacity: 100 }), layer("a", { level: 1 }), cel(1, [RED])]];
    expect([1, 3].map((flags) => firstPixels(load(asepriteFile(chunks, { flags })))[0][3])).toEqual([255, 100]);
  });

  test.each([
    ["multiply", 1, [78, 78, 10]],
    ["screen", 2, [222, 222, 90]],
    ["overlay", 3, [188, 157, 20]],
    ["darken", 4, [100, 100, 50]],
    ["lighten", 5, [200, 200, 50]],
    ["colour dodge", 6, [255, 255, 62]],
    ["colour burn", 7, [115, 57, 0]],
    ["hard light", 8, [157, 188, 20]],
    ["difference", 10, [100, 100, 0]],
    ["exclusion", 11, [144, 144, 80]],
    ["addition", 16, [255, 255, 100]],
    ["subtract", 17, [100, 0, 0]],
    ["divide", 18, [255, 128, 255]],
  ])("blends by %s, and normally over nothing", (_, mode, color) => {
    const top = [100, 200, 50, 255];
    const chunks = [layer("a"), layer("b", { mode }), cel(0, [[200, 100, 50, 255]]), cel(1, [top, top])];
    expect([...load(asepriteFile([chunks], { width: 2 })).frames[0].picture.data]).toEqual([...color, 255, ...top]);
  });

  test("a tilemap layer flips its tiles", () => {
    const chunks = [tileset([[RED, BLUE]]), layer("map", { type: 2 }), tileCel(0, [1, 0, 0x80000001])];
    const { data } = load(asepriteFile([chunks], { width: 6 })).frames[0].picture;
    expect([...data]).toEqual([RED, BLUE, CLEAR, CLEAR, BLUE, RED].flat());
  });

  test.each([
    ["a bomb", [[layer("a"), packedCel(1, 1, deflateSync(Buffer.alloc(1 << 24)))]], {}, "more than the 4 bytes"],
    ["a huge cel", [[layer("a"), packedCel(60000, 60000, "")]], {}, "pixels in all cels is over the limit"],
    ["huge frames", [[], []], { width: 4096, height: 4096 }, "pixels in all frames is over the limit"],
    [
      "a large picture in nested groups",
      [[0, 1].map((level) => layer("g", { type: 1, level }))],
      { width: 4096, height: 2048, flags: 3 },
      "pixels in nested groups is over the limit",
    ],
    ["a tag past the end", [[tags(["run", 0, 3])]], {}, 'tag "run": it spans frames 0 to 3, but the last frame is 0'],
    ["an unknown mode", [[layer("a", { mode: 40 })]], {}, 'layer "a": blend mode 40 is not supported'],
  ])("refuses %s", (_, frames, header, reason) => {
    expect(() => load(asepriteFile(frames, header))).toThrow(reason);
  });
});

describe("a JSON sheet", () => {
  const files = { "art/hero.png": rulerPng(40, 20) };
  const at = (x, more) => ({ frame: { x, y: 0, w: 4, h: 4 }, duration: 250, ...more });
  const sheet = (frames, meta) => ({ frames, meta: { image: "hero.png", ...meta } });
  const columns = (sprite) => firstPixels(sprite).map(([x, , , alpha]) => (alpha ? x : null));

  test("is the same as a hash and as an array", () => {
    const meta = { frameTags: [{ name: "hit", from: 0, to: 1, direction: "reverse", repeat: "1" }] };
    const hash = load(sheet({ b: at(8), a: at(4) }, meta), {}, files);
    expect(load(sheet([at(8), at(4)], meta), {}, files)).toEqual(hash);
    expect([columns(hash), hash.frames[0].duration]).toEqual([[8, 4], 0.25]);
    expect(hash.animations).toEqual([{ name: "hit", frames: [1, 0], loop: false }]);
  });

  test("a trimmed 33x13 frame stays at 9, 25 of its 64x64 source, and at 22, 25 when mirrored", () => {
    const size = { w: 33, h: 13 };
    const frame = {
      frame: { x: 1, y: 1, ...size },
      spriteSourceSize: { x: 9, y: 25, ...size },
      sourceSize: { w: 64, h: 64 },
    };
    const { picture } = load(sheet([frame]), {}, files).frames[0];
    expect([picture.width, litPixels(picture)[0], litPixels(picture).length]).toEqual([64, [9, 25], 33 * 13]);
    expect(litPixels(flip(picture, { flipX: true }))[0]).toEqual([22, 25]);
  });

  test("a dropped empty frame comes back blank, or is an error if the names do not say which", () => {
    const meta = { frameTags: [{ name: "blink", from: 0, to: 3 }] };
    const frames = { "hero 0.aseprite": at(4), "hero 2.aseprite": at(8), "hero 3.aseprite": at(12) };
    const sprite = load(sheet(frames, meta), {}, files);
    expect([columns(sprite), sprite.warnings.length]).toEqual([[4, null, 8, 12], 1]);
    expect(() => load(sheet(Object.values(frames), meta), {}, files)).toThrow('tag "blink": it spans frames 0 to 3');
  });

  test("keys that a tool has sorted as text go back in order", () => {
    const frames = { "hero 1.ase": at(1), "hero 10.ase": at(10), "hero 2.ase": at(2) };
    expect(columns(load(sheet(frames), {}, files))).toEqual([1, 2, 10]);
  });

  test("inner padding does not shift a frame", () => {
    const frame = at(4, { spriteSourceSize: { x: 0, y: 0, w: 2, h: 2 }, sourceSize: { w: 2, h: 2 } });
    expect(firstPixels(load(sheet([frame]), {}, files))).toEqual([[5, 1, 0, 255]]);
  });

  test("a rotated frame is turned back", () => {
    const turned = { "art/hero.png": pngOf(paint(1, 2, (_, y) => (y ? BLUE : RED))) };
    const sprite = load(sheet([{ frame: { x: 0, y: 0, w: 2, h: 1 }, rotated: true }]), {}, turned);
    expect([...sprite.frames[0].picture.data]).toEqual([...RED, ...BLUE]);
  });

  test("a picture named by its path on another machine is found beside the sheet", () => {
    expect(columns(load(sheet([at(4)], { image: "C:\\Users\\art\\hero.png" }), {}, files))).toEqual([4]);
  });

  test.each([
    ["a frame outside the picture", sheet([at(38)]), "frame 0: it lies outside the 40x20 picture"],
    ["a stale picture", sheet([at(0)], { size: { w: 80, h: 20 } }), "Export both again"],
    [
      "split layers",
      sheet({ "a (x) 0": at(0), "a (y) 0": at(4) }, { layers: [{ name: "x" }, { name: "y" }] }),
      "split layers",
    ],
    ["broken JSON", '{\n"frames": [],\n}', "art/hero:3: this is not valid JSON"],
  ])("refuses %s", (_, content, reason) => {
    expect(() => load(content, {}, files)).toThrow(reason);
  });

  test("refuses a missing picture", () => {
    const content = sheet([at(0)], { image: "gone.png" });
    expect(() => load(content, {}, {})).toThrow("art/gone.png: there is no such file\n  named by art/hero");
  });
});

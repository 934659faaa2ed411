import { join } from "node:path";
import fc from "fast-check";
import { packagePath } from "../../runtime/package-root.ts";
import { describeWithPrograms } from "../support/needs.js";
import { coreSources, link, scratchFolder } from "./native.js";

const WHITE = 0xffff;
const folder = scratchFolder();
let run;

function picture([width, height], colorAt) {
  const pixels = new Uint16Array(width * height);
  for (let i = 0; i < pixels.length; i++) pixels[i] = colorAt(i % width, (i / width) | 0);
  return pixels;
}

const noise = (x, y) => ((x * 7919) ^ (y * 104729) ^ (x * y * 31)) | 1;
const speckles = (x, y) => (noise(x, y) & 32 ? WHITE : 0);
const same = (a, b) => Buffer.from(a.buffer).equals(Buffer.from(b.buffer));

function show({ display, screen, mono = false, setPixel = false, crop = false, focus = [] }, frames) {
  const input = Buffer.concat(frames.map((frame) => Buffer.from(frame.buffer)));
  const output = run([...display, +mono, +setPixel, ...screen, +crop, ...focus], input);
  const size = 12 + display[0] * display[1] * 2;
  return frames.map((_, i) => ({
    sent: output.readUInt32LE(i * size),
    underBottomMiddle: [output.readUInt32LE(i * size + 4), output.readUInt32LE(i * size + 8)],
    glass: new Uint16Array(Uint8Array.from(output.subarray(i * size + 12, (i + 1) * size)).buffer),
  }));
}

/** `view` of a picture stretched over `area` of a black display. */
function stretched(display, colorAt, [vx, vy, vw, vh], [ax, ay, aw, ah]) {
  return picture(display, (x, y) => {
    if (x < ax || y < ay || x >= ax + aw || y >= ay + ah) return 0;
    return colorAt(vx + ((((x - ax + 0.5) * vw) / aw) | 0), vy + ((((y - ay + 0.5) * vh) / ah) | 0));
  });
}

describeWithPrograms("gcc")("the display pipeline", () => {
  beforeAll(() => {
    run = link(join(folder, "show"), [packagePath("tests/boards/show_frames.c"), ...coreSources("display")]);
  }, 60_000);

  const layouts = [
    ["1:1, centred", { display: [320, 240], screen: [240, 240] }, [40, 0, 240, 240]],
    ["2x", { display: [320, 240], screen: [160, 120] }, [0, 0, 320, 240]],
    ["2x rather than 2.14x", { display: [240, 240], screen: [112, 112] }, [8, 8, 224, 224]],
    ["2x, off the pages", { display: [128, 64], screen: [60, 29] }, [4, 3, 120, 58]],
    ["1:1, off the pages", { display: [128, 64], screen: [120, 59] }, [4, 2, 120, 59]],
    ["an odd width", { display: [240, 135], screen: [135, 135] }, [52, 0, 135, 135]],
    ["3x", { display: [240, 240], screen: [80, 60] }, [0, 30, 240, 180]],
    ["enlarged", { display: [240, 240], screen: [160, 120] }, [0, 30, 240, 180]],
    ["shrunk", { display: [72, 40], screen: [240, 240] }, [16, 0, 40, 40]],
    ["one pixel", { display: [128, 64], screen: [1, 1] }, [32, 0, 64, 64]],
    ["cropped", { display: [240, 135], screen: [240, 240], crop: true }, [0, 0, 240, 135], [0, 53, 240, 135]],
    [
      "cropped about a corner",
      { display: [135, 240], screen: [320, 256], crop: true, focus: [0, 999] },
      [0, 0, 135, 240],
      [0, 16, 135, 240],
    ],
  ];

  test.each(layouts)("places a screen: %s", (_, setup, area, view = [0, 0, ...setup.screen]) => {
    for (const kind of [{}, { setPixel: true }, { mono: true }, { mono: true, setPixel: true }]) {
      const colorAt = kind.mono ? speckles : noise;
      const [{ glass }] = show({ ...setup, ...kind }, [picture(setup.screen, colorAt)]);
      expect([kind, same(glass, stretched(setup.display, colorAt, view, area))]).toEqual([kind, true]);
    }
  });

  test("sending only changes leaves the same picture as sending everything", () => {
    const size = (most) => fc.tuple(fc.integer({ min: 8, max: most }), fc.integer({ min: 8, max: most }));
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(WHITE)), { maxLength: 12 });
    const setups = fc.record({ display: size(100), screen: size(130), mono: fc.boolean(), crop: fc.boolean() });
    const property = fc.property(setups, fc.constantFrom(0, 1, 2), edits, (setup, zoom, changes) => {
      if (zoom) setup.display = setup.screen.map((side) => side * zoom + 1);
      const before = picture(setup.screen, noise);
      const after = before.slice();
      for (const [at, color] of changes) after[at % after.length] = color;
      return same(show(setup, [before, after])[1].glass, show(setup, [after])[0].glass);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  }, 60_000);

  test("notices any pair of pixels of a tile that turn from black to red", () => {
    const setup = { display: [128, 128], screen: [128, 128] };
    // Tile t of frame f lights pixels t and f, counted within the tile.
    const frames = Array.from({ length: 128 }, (_, f) => [
      picture(setup.screen, () => 0),
      picture(setup.screen, (x, y) => {
        const within = (y & 15) * 8 + (x & 7);
        return within === f || within === (y >> 4) * 16 + (x >> 3) ? 0x8000 : 0;
      }),
    ]).flat();
    expect(show(setup, frames).filter(({ glass }, i) => !same(glass, frames[i]))).toHaveLength(0);
  });

  test.each([
    ["colour", { display: [240, 240], screen: [240, 240] }, 115_200, 1024, 256],
    ["mono", { display: [128, 64], screen: [128, 64], mono: true }, 1024, 8, 1],
  ])("sends a %s frame whole, then a few cells in turn, and what changes", (_, setup, whole, refreshed, cell) => {
    const black = picture(setup.screen, () => 0);
    const dot = picture(setup.screen, (x, y) => (x === 100 && y === 60 ? WHITE : 0));
    expect(show(setup, [black, black, dot]).map(({ sent }) => sent)).toEqual([whole, refreshed, refreshed + cell]);
  });

  test.each([
    ["1:1", [64, 64]],
    ["2x", [32, 32]],
    ["shrunk by half", [128, 128]],
  ])("dithers %s: a dark background is black, and brighter is never darker", (_, screen) => {
    const colors = [0x1106, 0x001f, 0xf800, 0x8410, 0xc618, WHITE];
    const frames = colors.map((color) => picture(screen, () => color));
    const lit = show({ display: [64, 64], screen, mono: true }, frames).map(
      ({ glass }) => glass.filter(Boolean).length,
    );
    expect(lit.map((count) => (count * 16) / (64 * 64))).toEqual([0, 2, 4, 9, 14, 16]);
  });

  test("finds the cart's pixel under a finger, also in a margin", () => {
    const under = (setup) => show(setup, [picture(setup.screen, noise)])[0].underBottomMiddle;
    expect(under({ display: [320, 240], screen: [160, 100] })).toEqual([80, 99]);
    expect(under({ display: [240, 135], screen: [240, 240], crop: true })).toEqual([120, 187]);
  });
});

// Damages valid files of every format, and requires a result or a UserError. FUZZ_SECONDS=600 makes it a long, unseeded run.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { createCanvas } from "@napi-rs/canvas";
import fc from "fast-check";
import { parse } from "yaml";
import { checkCart } from "../../runtime/cart/check-cart.ts";
import { nodeEngine } from "../../runtime/hosts/canvas/engine.ts";
import { UserError } from "../../runtime/user-error.ts";
import { buildCart } from "../../tools/build/build-cart.ts";
import { importFont } from "../../tools/import/font.ts";
import { toIndexed } from "../../tools/import/indexed.ts";
import { importMap } from "../../tools/import/map.ts";
import { CELL_TILE_MASK } from "../../tools/import/model.ts";
import { resample } from "../../tools/import/sound/resample.ts";
import { importSound } from "../../tools/import/sound.ts";
import { importSprite } from "../../tools/import/sprite.ts";
import { tiledXmlToJson } from "../../tools/import/tiled/xml.ts";
import { folderWith, oneScene } from "../support/carts.js";
import { asepriteFile, cel, layer, linkedCel, tags, tileCel, tileset } from "./aseprite-fixtures.js";
import { BDF, PIXEL_L, trueTypeFile } from "./font-fixtures.js";
import { layerXml, ldtkEntity, ldtkLayer, ldtkProject, mapXml, tilesetXml } from "./map-fixtures.js";
import { wavFile } from "./sound-fixtures.js";
import { BLUE, contextOf, pack, RED, rulerPng } from "./support.js";

const ODD_NUMBERS = [-1, 0, 1, 2, 0.5, 17, 255, 65535, 2 ** 31, 2 ** 32, 1e300];
const ODD_WORDS = [
  "",
  "x",
  "__proto__",
  "constructor",
  "../x",
  "file",
  "group",
  "class",
  "list",
  "base64",
  "#12",
  "NaN",
];
const edits = (value) => fc.array(fc.tuple(fc.noBias(fc.nat()), value), { minLength: 1, maxLength: 4 });

const damagedBytes = (file) =>
  fc
    .tuple(edits(fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 127, 255))), fc.nat(file.length * 20))
    .map(([changes, length]) => {
      const copy = Buffer.from(file);
      for (const [at, byte] of changes) copy[at % copy.length] = byte;
      return copy.subarray(0, length);
    });

const damagedText = (text, word) =>
  edits(fc.constantFrom(...ODD_NUMBERS, ...ODD_WORDS)).map((changes) => {
    const parts = text.split(word);
    for (const [at, value] of changes) parts[(at % (parts.length - 1)) | 1] = value;
    return parts.join("");
  });

/** Each value in a document, as its owner and its key. */
const slotsOf = (value) =>
  typeof value === "object" && value ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]) : [];

const damagedJson = (document) =>
  edits(fc.constantFrom(...ODD_NUMBERS, ...ODD_WORDS, null, true, undefined, [], [[]], {}, { toString: 1 })).map(
    (changes) => {
      const copy = JSON.parse(JSON.stringify(document));
      const slots = slotsOf(copy);
      for (const [at, value] of changes) slots[at % slots.length][0][slots[at % slots.length][1]] = value;
      return JSON.stringify(copy);
    },
  );

/** So that damage gets past the checksums. */
function resealPng(file) {
  for (let at = 8; at + 12 <= file.length && at + 12 + file.readUInt32BE(at) <= file.length; ) {
    const end = at + 8 + file.readUInt32BE(at);
    at = file.writeUInt32BE(crc32(file.subarray(at + 4, end)), end);
  }
  return file;
}

const ASEPRITE = asepriteFile(
  [
    [
      ...[tileset([[RED, BLUE]]), layer("g", { type: 1 }), layer("a", { level: 1, mode: 12 }), layer("m", { type: 2 })],
      ...[tags(["t", 0, 1, 2, 3]), cel(1, [RED, BLUE]), tileCel(2, [1, 0x20000001])],
    ],
    [linkedCel(1, 0)],
  ],
  { width: 4, flags: 3 },
);

const SHEET = {
  frames: {
    "a 0": {
      frame: { x: 1, y: 1, w: 4, h: 3 },
      rotated: true,
      spriteSourceSize: { x: 1, y: 1 },
      sourceSize: { w: 8, h: 8 },
      duration: 50,
    },
  },
  meta: {
    image: "sheet.png",
    size: { w: 48, h: 32 },
    frameTags: [{ name: "t", from: 0, to: 0, direction: "pingpong", repeat: "2" }],
  },
};

const TMX = mapXml(
  `${tilesetXml(
    `<tileoffset x="1" y="1"/><tile id="0" type="a"><animation><frame tileid="1" duration="9"/></animation>
    <objectgroup><object x="1" y="1" rotation="30"><polygon points="0,0 8,0 4,2 8,8 0,8"/></object></objectgroup></tile>`,
    'margin="0" spacing="0" objectalignment="top" tilerendersize="grid" fillmode="preserve-aspect-fit"',
  )}<group name="g" tintcolor="#ff8000" opacity="1">${layerXml('<chunk x="-2" y="0" width="2" height="2">1,2,0,2147483649</chunk>')}</group>
  ${layerXml("KLUv/SAQgQAAAQAAAAAAAAADAAAAAgAAAA==", "", 'encoding="base64" compression="zstd"')}
  <imagelayer name="i" repeatx="1"><image source="sheet.png" trans="000000"/></imagelayer>
  <objectgroup name="o"><object id="1" name="a" gid="1" x="1" y="2" width="3" height="4" template="kind.tx"><properties>
  <property name="p" type="list"><item type="object" value="1"/><item type="color" value="#ff0000"/></property></properties>
  <text color="#000000">a</text></object></objectgroup>`,
  'infinite="1"',
);

const LDTK = ldtkProject(
  [
    ldtkLayer("Walls", "IntGrid", {
      intGridCsv: [1, 0, 0, 1],
      autoLayerTiles: [{ px: [0, 0], src: [16, 0], f: 1, t: 1, a: 1 }],
    }),
    ldtkLayer("Things", "Entities", {
      entityInstances: [
        ldtkEntity(
          "Key",
          [1, 1],
          { at: ["Point", { cx: 1, cy: 1 }] },
          { __tile: { tilesetUid: 1, x: 0, y: 0, w: 4, h: 4 } },
        ),
      ],
    }),
  ],
  {
    layer: { intGridValues: [{ value: 1, identifier: "a", color: "#000000" }] },
    entity: { tileRenderMode: "NineSlice", nineSliceBorders: [1, 1, 1, 1] },
    tileset: { enumTags: [{ enumValueId: "A", tileIds: [1] }], customData: [{ tileId: 1, data: "a: 1" }] },
    level: { bgRelPath: "sheet.png", __bgPos: { cropRect: [0, 0, 8, 8], scale: [2, 2], topLeftPx: [0, 0] } },
  },
);

function sprite(context) {
  const { width, height, frames, animations } = importSprite("file", {}, context);
  if (width * height < 4096)
    toIndexed(
      frames.map(({ picture }) => picture),
      "file",
      context,
    );
  const isWhole = ({ picture }) => picture.data.length === width * height * 4;
  return frames.every(isWhole) && animations.every((animation) => animation.frames.every((frame) => frame in frames));
}

function map(context) {
  const { layers, tiles, ...rest } = importMap("file", context);
  const isSound = (value) =>
    typeof value === "object" && value
      ? ArrayBuffer.isView(value) || Object.values(value).every(isSound)
      : !Number.isNaN(value);
  return (
    isSound([layers, tiles, rest]) &&
    layers.every(({ cells = [] }) => cells.every((cell) => (cell & CELL_TILE_MASK) <= tiles.length))
  );
}

const sound = (context) => resample(importSound("file", context), 16000).samples.length > 0;

const font = (context) =>
  [...importFont("file", { characters: "Aé" }, context).glyphs.values()].every(
    ({ width, height, pixels, advance, left, top }) =>
      pixels.length === width * height && Number.isInteger(advance + left + top),
  );

const noise = rulerPng(8, 8).subarray(0, 64);
const waves = [
  { channels: 2, bits: 24 },
  { encoding: 17, bits: 4, blockSize: 16 },
  { encoding: 2, bits: 4, blockSize: 16 },
];
const waveOf = (format) => wavFile(pack(Buffer.alloc(8), noise.subarray(0, 8)), format);

const encoded = (format) => {
  const context = createCanvas(5, 3).getContext("2d");
  context.fillRect(1, 1, 3, 1);
  return context.canvas.encodeSync(format);
};
const damagedWords = (text) => damagedText(text, /(\w+)/);
const SVG =
  '<svg width="8" height="4" viewBox="0 0 4 2"><g id="a"><rect width="2" height="1"/></g><use href="#a" x="1"/></svg>';
const SPARROW = `<TextureAtlas imagePath="sheet.png"><SubTexture name="a1" x="0" y="0" width="4" height="2" rotated="true"
  frameX="-1" frameY="0" frameWidth="6" frameHeight="6"/></TextureAtlas>`;
const LIBGDX = "sheet.png\nsize:48,32\nwalk\nindex:2\nbounds:6,0,4,2\noffsets:1,1,6,6\nrotate:90\n";
const BMFONT = `info size=8\ncommon lineHeight=9 base=6\npage id=0 file="sheet.png"
char id=76 x=2 y=0 width=5 height=5 xoffset=1 yoffset=2 xadvance=4 page=0`;
const HEXAGONAL = { orientation: "hexagonal", staggeraxis: "x", hexsidelength: 4 };

const TARGETS = [
  ...["jpeg", "webp", "gif"].map((format) => [format, sprite, encoded(format), damagedBytes]),
  ["SVG", sprite, SVG, damagedWords],
  ["Sparrow atlases", sprite, SPARROW, damagedWords],
  ["libGDX atlases", sprite, LIBGDX, damagedWords],
  ["BMFont", font, BMFONT, damagedWords],
  ["PNG", sprite, rulerPng(5, 3), (file) => damagedBytes(file).map(resealPng)],
  ["Aseprite", sprite, ASEPRITE, damagedBytes],
  ["JSON sheets", sprite, SHEET, damagedJson],
  ["TMX", map, TMX, (text) => fc.oneof(damagedText(text, /(?<==")([^"]*)/), damagedBytes(Buffer.from(text)))],
  ["TMJ", map, tiledXmlToJson(TMX, "file"), damagedJson],
  ["LDtk", map, LDTK, damagedJson],
  ["WAV", sound, waveOf(waves[0]), () => fc.oneof(...waves.map(waveOf).map(damagedBytes))],
  ["BDF", font, BDF, (text) => damagedText(text, /(\S+)/)],
  ["TrueType", font, trueTypeFile(PIXEL_L), damagedBytes],
];

const MANIFEST = `name: fuzz
screen: { width: 64, height: 64, fit: crop }
controls: { jump: [Space, pad1.a] }
limits: { objects: 16 }
assets:
  coin: { file: sheet.png, frameWidth: 8, animations: { spin: { frames: [0, 1], fps: 12 } } }
prefabs:
  coin: &coin { w: 8, image: coin, animation: spin, worth: 1, children: { glint: { localX: 2 } } }
start: two
scenes:
  one:
    background: "#102030" # night
    gravity: 400
    map:
      tileSize: 16
      legend: { "#": { solid: true, color: red }, "/": { slope: [0, 1] } }
      rows: |
        ./#
        ###
    objects:
      a: { inherit: coin, x: 1, pivot: [1, 2] }
      b: *coin
      c: { text: Hello, layer: 2 }
  two:
    inherit: one
    camera: { follow: a }
    map: { legend: { "/": { color: blue } } }
    objects: { a: { children: { glint: { w: 2 } } }, d: { widget: button, text: Go } }
    joints: [{ a: a, b: b, length: 9 }]
`;

const MAP_CART = oneScene({ map: "file" });

/** Each goes through the whole builder: its name, the file to damage, and the other files. */
const CARTS = [
  ["Tiled maps", "file", tiledXmlToJson(TMX, "file"), damagedJson, MAP_CART],
  ["hexagonal maps", "file", { ...tiledXmlToJson(TMX, "file"), ...HEXAGONAL }, damagedJson, MAP_CART],
  ["LDtk levels", "file", LDTK, damagedJson, MAP_CART],
  [
    "manifests",
    "cart.yaml",
    MANIFEST,
    (text) => fc.oneof(damagedBytes(Buffer.from(text)), damagedText(text, /(\w+)/), damagedJson(parse(text))),
    {},
  ],
];

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);

/** In a long run the manifest has the whole time, and the importers share as much again. */
async function fuzz(name, inputs, survives, shortRuns) {
  const share = name === "manifests" ? 1 : TARGETS.length + CARTS.length - 1;
  const settings = seconds
    ? { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: (seconds * 1000) / share }
    : { numRuns: shortRuns, seed: 1 };
  const before = process.cpuUsage();
  const details = await fc.check(fc.asyncProperty(inputs, survives), settings);
  if (details.failed) throw new Error(fc.defaultReportMessage(details), { cause: details.errorInstance });
  const { user, system } = process.cpuUsage(before);
  const cpuTime = Math.round((user + system) / 1e6);
  if (seconds) process.stderr.write(`${name}: Done ${details.numRuns} runs, CPU time ${cpuTime} s\n`);
}

const TIMEOUT = 120_000 + seconds * 1000;
const others = { "sheet.png": rulerPng(48, 32), "kind.tx": '<template><object type="k"/></template>' };

test.each(TARGETS)(
  "damaged %s gives a whole result or a clear refusal",
  async (name, check, original, damaged) => {
    expect(check(contextOf({ ...others, file: original }))).toBe(true);
    const survives = async (file) => {
      // A run that never yields could not be interrupted.
      await setImmediate();
      try {
        return check(contextOf({ ...others, file }));
      } catch (error) {
        if (error instanceof UserError) return true;
        throw error;
      }
    };
    await fuzz(name, damaged(original), survives, 400);
  },
  TIMEOUT,
);

test.each(CARTS)(
  "damaged %s build into a cart that the kernel accepts, or are refused",
  async (title, name, original, damaged, files) => {
    const folder = folderWith({ ...others, ...files });
    const build = async (content) => {
      writeFileSync(join(folder, name), content);
      expect(checkCart(nodeEngine(), await buildCart(folder))).toBeFalsy();
    };
    await build(typeof original === "string" ? original : JSON.stringify(original));
    const survives = (content) => build(content).catch((error) => error instanceof UserError || Promise.reject(error));
    await fuzz(title, damaged(original), survives, 30);
  },
  TIMEOUT,
);

test("a manifest with any one value left empty builds, or is refused", async () => {
  const folder = folderWith(others);
  const manifest = JSON.parse(JSON.stringify(parse(MANIFEST)));
  for (const [owner, key] of slotsOf(manifest)) {
    const value = owner[key];
    owner[key] = null;
    writeFileSync(join(folder, "cart.yaml"), JSON.stringify(manifest));
    await buildCart(folder).catch((error) => expect(error).toBeInstanceOf(UserError));
    owner[key] = value;
  }
});

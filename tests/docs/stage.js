// A cart with every file and name that the manual's examples mention.
import { createCanvas } from "@napi-rs/canvas";
import { asepriteFile, cel, layer, tags } from "../import/aseprite-fixtures.js";
import { BDF, PIXEL_L, trueTypeFile } from "../import/font-fixtures.js";
import { layerXml, ldtkLayer, ldtkProject, mapXml, tilesetXml } from "../import/map-fixtures.js";
import { wavFile } from "../import/sound-fixtures.js";
import { paint, pngOf } from "../import/support.js";

const COLOR = [0xd0, 0x30, 0x20, 255];
const sheet = pngOf(paint(128, 16, () => COLOR));
const sound = wavFile(Buffer.alloc(800, 20));
const heroLayers = [layer("body"), layer("hats", { type: 1 }), layer("helmet", { level: 1 }), tags(["walk", 0, 1])];
const heroFrames = Array.from({ length: 7 }, (_, frame) => [...(frame ? [] : heroLayers), cel(0, [COLOR])]);
const cave = ldtkLayer("Tiles", "Tiles", { gridTiles: [{ px: [0, 0], src: [0, 0], t: 0, f: 0 }] });

/** Frames of silence, at 128 kbit/s and 44.1 kHz. */
const mp3 = Buffer.concat(Array(20).fill(Buffer.concat([Buffer.from("fffb90c0", "hex"), Buffer.alloc(413)])));
/** One track, with a middle C that lasts a beat. */
const midi = Buffer.from("4d546864000000060000000100604d54726b0000000c00903c6460803c0000ff2f00", "hex");

export const STAGE_FILES = {
  "art/sky.jpg": createCanvas(64, 32).toBuffer("image/jpeg"),
  "art/icon.svg":
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="8" fill="red"/></svg>',
  "sound/ending.mp3": mp3,
  "sound/waltz.mid": midi,
  "art/hero.png": sheet,
  "art/logo.png": sheet,
  "art/coin.png": sheet,
  "art/hero.aseprite": asepriteFile(heroFrames),
  "art/bat.json": JSON.stringify({
    frames: [{ frame: { x: 0, y: 0, w: 16, h: 16 }, duration: 100 }],
    meta: { image: "hero.png" },
  }),
  "fonts/tiny.bdf": BDF,
  "fonts/title.ttf": trueTypeFile(PIXEL_L),
  "maps/sheet.png": sheet,
  "maps/level1.tmx": mapXml(tilesetXml() + layerXml("1,0,0,1")),
  "maps/world.ldtk": JSON.stringify(ldtkProject([cave], { level: { identifier: "Caves" } })),
  "sound/jump.wav": sound,
  "sound/hello.wav": sound,
  "sound/theme.song": "C4 E G",
};

const strip = { file: "art/hero.png", frameWidth: 16 };

export const STAGE = {
  pins: ["led", "light"],
  name: "stage",
  assets: { hero: strip, tiles: strip, spikes: strip, hills: "art/logo.png" },
  prefabs: { coin: { w: 8, h: 8, trigger: true } },
  scenes: { main: { objects: { player: { x: 0 } } }, river: {} },
};

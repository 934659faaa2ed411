// Sound assets: recordings, tones and music.

import type { Values } from "../../../../runtime/abi/encode.ts";
import {
  type Recording,
  SOUND_LIMITS,
  TONE_OPTIONS,
  type Tone,
  type ToneOption,
  type Track,
  WAVES,
} from "../../../../runtime/abi/topics/audio.ts";
import { formatOf } from "../../../import/signature.ts";
import { readMidi } from "../../../import/sound/midi.ts";
import { type Place, placeIn } from "../../../support/diagnostics.ts";
import { didYouMean } from "../../../support/suggest.ts";
import { placeOf } from "../../../yaml/yaml-file.ts";
import { laterOption } from "../../later-keys.ts";
import type { Asset, Build, CartPart } from "../../part.ts";
import { arrange } from "./arrange.ts";
import { parseMusic, type ToneSettings } from "./notation.ts";
import { packRecording } from "./recording.ts";
import { assetKeys } from "./schema.ts";

const SOUND_FILE = /\.(wave?|mp[23]|og[ga]|opus|flac|midi?|m4a|aac|wma|caf|au|aif[fc]?|xm|mod|s3m|it)$/i;

/** A "recording" is any binary file, until its contents show it to be MIDI. */
type Kind = "tone" | "music" | "recording";

function kindOf({ options: { tone, music, file = "" } }: Asset): Kind | undefined {
  if (tone) return "tone";
  if (music !== undefined || /\.(song|txt)$/i.test(file)) return "music";
  return SOUND_FILE.test(file) ? "recording" : undefined;
}

/** Files of the sound formats that cannot be read count too, so that they are refused as sounds. */
export const isSoundAsset = (asset: Asset): boolean => kindOf(asset) !== undefined;

function toneOf(settings: ToneSettings, recording = 0): Values<typeof Tone> {
  const numbers = Object.entries(TONE_OPTIONS).map(([name, option]) => [
    name,
    Math.round((settings[name as ToneOption] ?? option.default) * option.scale),
  ]);
  return { ...Object.fromEntries(numbers), wave: WAVES.indexOf(settings.wave ?? "pulse"), recording };
}

/**
 * Where a character of a text stands in the file that holds it from `start` on. YAML strips indents and folds lines,
 * but keeps the words.
 */
function locate(text: string, offset: number, fileText: string, start: Place): Place {
  const { file, line = 1, column = 1 } = start;
  let at = fileText.split("\n", line - 1).reduce((sum, earlier) => sum + earlier.length + 1, column - 1);
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    at = fileText.indexOf(word, at);
    if (at < 0) break;
    if (index + word.length > offset) {
      const lines = fileText.slice(0, at + Math.max(0, offset - index)).split("\n");
      return placeIn(file, fileText, lines.length, lines[lines.length - 1].length + 1);
    }
    at += word.length;
  }
  return start;
}

export function part(build: Build): CartPart {
  const { diagnostics, files } = build;
  const assets = build.assets.filter(isSoundAsset);
  const contents = new Map(
    assets
      .filter((asset) => kindOf(asset) === "recording")
      .map((asset) => [asset, diagnostics.attempt(asset.place, () => files.read(asset.options.file as string))]),
  );
  const isMidi = (asset: Asset): boolean => formatOf(contents.get(asset) ?? new Uint8Array()) === "MIDI";
  const recorded = [...contents.keys()].filter((asset) => !isMidi(asset));
  const names = assets.map(({ name }) => name);

  function recordingOf(asset: Asset): Values<typeof Recording> {
    const { file = "", rate } = asset.options;
    const bytes = contents.get(asset);
    const compress = laterOption(asset, "compress", assetKeys.compress, "true or false", build);
    const recording = bytes ? packRecording(file, bytes, { rate, compress }, build.importContext.warn) : {};
    if (recording.blocks) build.features.add("compressedSound");
    return recording;
  }

  function midiOf(asset: Asset): Values<typeof Track>[] {
    const file = asset.options.file as string;
    const score = readMidi(contents.get(asset) as Uint8Array, file);
    return arrange(score, (message) => build.importContext.warn(`${file}: ${message}`)).map(({ settings, notes }) => ({
      tone: toneOf({ ...settings, volume: 1 }),
      notes,
    }));
  }

  const instrumentOf = (asset: Asset | undefined, settings: ToneSettings): Values<typeof Tone> =>
    toneOf({ ...asset?.options.tone, ...settings }, recorded.indexOf(asset as Asset) + 1);

  function musicOf({ options }: Asset): Values<typeof Track>[] {
    const text = options.music ?? files.readText(options.file as string);
    const start = options.music === undefined ? { file: options.file as string } : placeOf(options, "music");
    const complain = (offset: number, message: string): void =>
      diagnostics.error(start && locate(text, offset, files.readText(start.file), start), message);
    const instruments = assets.filter((asset) => kindOf(asset) !== "music" && !isMidi(asset));
    return parseMusic(text, complain).map(({ settings, sound, notes }) => {
      const instrument = instruments.find(({ name }) => name === sound?.name);
      if (sound && !instrument) {
        const hint = didYouMean(
          sound.name,
          instruments.map(({ name }) => name),
        );
        complain(sound.offset, `there is no tone or recording named "${sound.name}" among the assets.${hint}`);
      }
      return { tone: instrumentOf(instrument, { ...settings, volume: 1 }), notes };
    });
  }

  function tracksOf(asset: Asset): Values<typeof Track>[] {
    const { file, tone, music } = asset.options;
    if ([file, tone, music].filter((given) => given !== undefined).length > 1) {
      diagnostics.error(asset.place, `"${asset.name}" can have only one of "file", "tone" and "music".`);
    }
    if (kindOf(asset) === "music") return musicOf(asset);
    if (isMidi(asset)) return midiOf(asset);
    return [{ tone: instrumentOf(asset, tone ? {} : { volume: 1 }) }];
  }

  return {
    scene({ spec }) {
      if (spec.music === undefined) return {};
      if (spec.music === false) return { music: SOUND_LIMITS.NO_MUSIC };
      const name = String(spec.music);
      if (!names.includes(name) && !diagnostics.dropped.has(name)) {
        const message = `there is no sound or music named "${name}" among the assets.${didYouMean(name, names)}`;
        diagnostics.error(placeOf(spec, "music"), message);
      }
      return { music: names.indexOf(name) + 1 };
    },
    cart: () => ({
      recordings: recorded.map((asset) => diagnostics.attempt(asset.place, () => recordingOf(asset)) ?? {}),
      sounds: assets.map((asset) => ({
        name: asset.name,
        tracks: diagnostics.attempt(asset.place, () => tracksOf(asset)),
      })),
    }),
  };
}

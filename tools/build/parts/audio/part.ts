// Sound assets: WAVs, tones and music.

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
import { SAMPLE_RATE } from "../../../../runtime/abi/units.ts";
import { resample } from "../../../import/resample.ts";
import { importSound } from "../../../import/wav.ts";
import { type Place, placeIn } from "../../../support/diagnostics.ts";
import { didYouMean } from "../../../support/suggest.ts";
import { placeOf } from "../../../yaml/yaml-file.ts";
import type { Asset, Build, CartPart } from "../../part.ts";
import { parseMusic, type ToneSettings } from "./notation.ts";

type Kind = "tone" | "music" | "recording";

function kindOf({ options: { tone, music, file = "" } }: Asset): Kind | undefined {
  if (tone) return "tone";
  if (music !== undefined || /\.(song|txt)$/i.test(file)) return "music";
  return /\.(wave?|mp3|ogg|opus|flac|m4a|aiff?|midi?)$/i.test(file) ? "recording" : undefined;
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
  const recorded = assets.filter((asset) => kindOf(asset) === "recording");
  const names = assets.map(({ name }) => name);

  function recordingOf({ options }: Asset): Values<typeof Recording> {
    const sound = importSound(options.file as string, build.importContext);
    const { rate, samples } = resample(sound, Math.min(sound.rate, options.rate ?? SAMPLE_RATE));
    const looped = new Int16Array(samples.length + 1).fill(samples[0]);
    looped.set(samples);
    return { rate, samples: looped };
  }

  const instrumentOf = (asset: Asset | undefined, settings: ToneSettings): Values<typeof Tone> =>
    toneOf({ ...asset?.options.tone, ...settings }, recorded.indexOf(asset as Asset) + 1);

  function musicOf({ options }: Asset): Values<typeof Track>[] {
    const text = options.music ?? files.readText(options.file as string);
    const start = options.music === undefined ? { file: options.file as string } : placeOf(options, "music");
    const complain = (offset: number, message: string): void =>
      diagnostics.error(start && locate(text, offset, files.readText(start.file), start), message);
    const instruments = assets.filter((asset) => kindOf(asset) !== "music");
    return parseMusic(text, complain).map(({ settings, sound, notes }) => {
      const instrument = instruments.find(({ name }) => name === sound?.name);
      if (sound && !instrument) {
        const hint = didYouMean(
          sound.name,
          instruments.map(({ name }) => name),
        );
        complain(sound.offset, `there is no tone or WAV named "${sound.name}" among the assets.${hint}`);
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

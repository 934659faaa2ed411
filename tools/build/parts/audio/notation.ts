// Reads the music notation of docs/sound.md into tracks of timed notes.
import type { Values } from "../../../../runtime/abi/encode.ts";
import {
  type Note,
  SOUND_LIMITS,
  TICK_RATE,
  TONE_OPTIONS,
  type ToneOption,
  WAVES,
} from "../../../../runtime/abi/topics/audio.ts";
import { didYouMean } from "../../../support/suggest.ts";

export type ToneSettings = Partial<Record<ToneOption, number>> & { wave?: (typeof WAVES)[number] };

export interface NotatedTrack {
  settings: ToneSettings;
  /** The asset that `sound=` names, and where. */
  sound?: { name: string; offset: number };
  notes: Values<typeof Note>[];
}

export type Complain = (offset: number, message: string) => void;

const { MAX_TRACKS, MAX_NOTE_TICKS, REST_KEY, HIT_KEY } = SOUND_LIMITS;
const MAX_STEPS = 20_000;
const DEFAULT_VOLUME = 0.3;
const HOLD = -1;
const SEMITONES: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const MARKS: Record<string, number> = { "-": HOLD, ".": REST_KEY, x: HIT_KEY };

const { duration: _, ...TRACK_OPTIONS } = TONE_OPTIONS;
const RANGES: Record<string, { min: number; max: number }> = {
  ...TRACK_OPTIONS,
  tempo: { min: 10, max: 600 },
  steps: { min: 0.25, max: 24 },
};
const SETTINGS = [...Object.keys(RANGES), "wave", "sound"];

const TOKEN = new RegExp(
  [
    /#.*|\|/,
    /(?<track>\p{L}[\p{L}\d_]*):/u,
    /(?<setting>\w+)[ \t]*=[ \t]*(?<value>[^\s|[\]]*)/,
    /(?<open>\[)|(?<close>\])(?:x(?<times>\d+))?/,
    /(?<letter>[A-Ga-g])(?<accidental>[#b]?)(?<octave>\d)?(?![\w#])/,
    /(?<mark>[-.](?!\d)|x(?=x*(?!\w)))/,
    /(?<other>[^\s|[\]]+)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

interface Step {
  key: number;
  volume: number;
  beats: number;
}

interface Part extends Omit<NotatedTrack, "notes"> {
  steps: Step[];
  stepsPerBeat: number;
  volume: number;
  octave: number;
}

const suggestion = (word: string, known: readonly string[]): string =>
  didYouMean(word, known) || ` Use ${known.join(", ")}.`;

class Reader {
  readonly parts = new Map<string, Part>();
  tempo = 120;
  private stepsPerBeat = 2;
  private part?: Part;
  private repeats: { from: number; offset: number }[] = [];

  constructor(private readonly complain: Complain) {}

  read(text: string): void {
    for (const { groups = {}, index: offset } of text.matchAll(TOKEN)) {
      if (groups.track) this.switchTo(groups.track, offset);
      else if (groups.setting) this.set(groups.setting, groups.value, offset);
      else if (groups.open) this.repeats.push({ from: this.current().steps.length, offset });
      else if (groups.close) this.repeat(Number(groups.times ?? 2), offset);
      else if (groups.mark) this.add(MARKS[groups.mark], offset);
      else if (groups.letter) this.add(this.keyOf(groups), offset);
      else if (groups.other) {
        const expected = 'Write a note such as C4, F#3 or Bb5, "-" to hold, "." to rest, or a setting such as tempo=90';
        this.complain(offset, `"${groups.other}" is not a note. ${expected}.`);
      }
    }
    this.closeRepeats();
  }

  private partNamed(name: string): Part {
    const fresh = { settings: {}, steps: [], stepsPerBeat: this.stepsPerBeat, volume: DEFAULT_VOLUME, octave: 4 };
    if (!this.parts.has(name)) this.parts.set(name, fresh);
    return this.parts.get(name) as Part;
  }

  /** A tune of one track need not name it. */
  private current(): Part {
    this.part ??= this.partNamed("");
    return this.part;
  }

  private closeRepeats(): void {
    for (const { offset } of this.repeats.splice(0)) this.complain(offset, 'this "[" has no "]" in its track.');
  }

  private switchTo(name: string, offset: number): void {
    this.closeRepeats();
    if (SETTINGS.includes(name)) this.complain(offset, `a setting is written with "=", as in ${name}=...`);
    else if (!this.parts.has(name) && this.parts.size >= MAX_TRACKS) {
      this.complain(offset, `music can have at most ${MAX_TRACKS} tracks, so that two voices are left for effects.`);
    }
    this.part = this.partNamed(name);
  }

  private keyOf({ letter, accidental, octave }: Record<string, string>): number {
    const part = this.current();
    if (octave) part.octave = Number(octave);
    const shift = accidental === "#" ? 1 : accidental === "b" ? -1 : 0;
    return 12 * (part.octave + 1) + SEMITONES[letter.toLowerCase()] + shift;
  }

  private add(key: number, offset: number): void {
    const { steps, volume, stepsPerBeat } = this.current();
    if (key === HOLD && steps.length === 0) this.complain(offset, '"-" holds a note, but there is none before it.');
    if (steps.length === MAX_STEPS) this.complain(offset, `a track can have at most ${MAX_STEPS} steps.`);
    steps.push({ key, volume, beats: 1 / stepsPerBeat });
  }

  private repeat(times: number, offset: number): void {
    const { steps } = this.current();
    const from = this.repeats.pop()?.from;
    if (from === undefined) this.complain(offset, 'this "]" has no "[".');
    else if (times < 1) this.complain(offset, "a repeat is played at least once.");
    else if (from + (steps.length - from) * times > MAX_STEPS) {
      this.complain(offset, `a track can have at most ${MAX_STEPS} steps.`);
    } else {
      const passage = steps.slice(from);
      for (let time = 1; time < times && passage.length > 0; time++) steps.push(...passage);
    }
  }

  private set(name: string, text: string, offset: number): void {
    const value = /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : Number.NaN;
    const range = Object.hasOwn(RANGES, name) ? RANGES[name] : undefined;
    if (!SETTINGS.includes(name)) this.complain(offset, `"${name}" is not a setting.${suggestion(name, SETTINGS)}`);
    else if (range && !(value >= range.min && value <= range.max)) {
      this.complain(offset, `"${name}" must be a number from ${range.min} to ${range.max}, not "${text}".`);
    } else if (name === "tempo") {
      if ([...this.parts.values()].some(({ steps }) => steps.length > 0)) {
        this.complain(offset, '"tempo" is for the whole tune: set it before the first note.');
      }
      this.tempo = value;
    } else if (name === "steps" && !this.part) this.stepsPerBeat = value;
    else if (name === "steps") this.current().stepsPerBeat = value;
    else if (name === "volume") this.current().volume = value;
    else this.setInstrument(name, text, offset);
  }

  private setInstrument(name: string, text: string, offset: number): void {
    const part = this.current();
    const wave = WAVES.find((known) => known === text);
    if (part.steps.length > 0) this.complain(offset, `"${name}" is for a whole track: set it before its first note.`);
    else if (name === "sound") part.sound = { name: text, offset };
    else if (name !== "wave") part.settings[name as ToneOption] = Number(text);
    else if (wave) part.settings.wave = wave;
    else this.complain(offset, `"${text}" is not a wave.${suggestion(text, WAVES)}`);
  }
}

/** Every start is rounded from the exact time, so that tracks never drift apart. */
function timedNotes(steps: Step[], ticksPerBeat: number, length: number): Values<typeof Note>[] {
  const notes: Values<typeof Note>[] = [];
  let start = 0;
  let beats = 0;
  let sounding = { key: REST_KEY as number, volume: 0 };
  const endAt = (tick: number): void => {
    while (start < tick) {
      const ticks = Math.min(tick - start, MAX_NOTE_TICKS);
      notes.push({ ...sounding, ticks });
      start += ticks;
    }
  };
  for (const step of [...steps, { key: REST_KEY, volume: 0, beats: 0 }]) {
    if (step.key !== HOLD && (step.key !== REST_KEY || sounding.key !== REST_KEY)) {
      endAt(Math.min(length, Math.round(beats * ticksPerBeat)));
      sounding = { key: step.key, volume: Math.round(step.volume * 100) };
    }
    beats += step.beats;
  }
  endAt(length);
  return notes;
}

/** All tracks come out equally long. Offsets count from the start of the text. */
export function parseMusic(text: string, complain: Complain): NotatedTrack[] {
  const reader = new Reader(complain);
  reader.read(text);
  const parts = [...reader.parts.values()];
  const ticksPerBeat = (60 * TICK_RATE) / reader.tempo;
  const beats = Math.max(0, ...parts.map(({ steps }) => steps.reduce((sum, step) => sum + step.beats, 0)));
  if (beats === 0) complain(0, "this music has no notes.");
  const length = Math.round(beats * ticksPerBeat);
  return parts.map(({ settings, sound, steps }) => ({
    settings,
    sound,
    notes: timedNotes(steps, ticksPerBeat, length),
  }));
}

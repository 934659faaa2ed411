// Arranges a MIDI score for the synthesiser, whose few tracks each play one note at a time on one tone.
import { SOUND_LIMITS, TICK_RATE } from "../../../../runtime/abi/topics/audio.ts";
import type { Score } from "../../../import/sound/midi.ts";
import type { NotatedTrack, ToneSettings } from "./notation.ts";

const { MAX_TRACKS, MAX_NOTE_TICKS, REST_KEY } = SOUND_LIMITS;
const DRUM_CHANNEL = 9;
/** In hundredths, for the score's loudest note. Six such tracks stay below full scale. */
const LOUDEST = 30;
const SHORTEST_NOTE = 2;
const DRUM_TICKS = 24;
/** A note may cut this share off the end of the one before it, as played music overlaps a little. */
const LEGATO = 0.25;

const PLUCKED = { decay: 0.6, sustain: 0.3 };
const DRUMS: ToneSettings = { wave: "noise", decay: 0.1 };
/** General MIDI's programs come in families of eight. */
const FAMILIES: ToneSettings[] = [
  { duty: 0.25, ...PLUCKED }, // piano
  { wave: "sine", ...PLUCKED }, // tuned percussion
  { wave: "pulse" }, // organ
  { duty: 0.125, ...PLUCKED }, // guitar
  { wave: "triangle" }, // bass
  { wave: "saw", attack: 0.02 }, // strings
  { wave: "saw", attack: 0.02 }, // ensemble
  { wave: "saw" }, // brass
  { duty: 0.25 }, // reed
  { wave: "sine" }, // pipe
  { wave: "pulse" }, // synth lead
  { wave: "triangle", attack: 0.04 }, // synth pad
];
const OTHER_FAMILY: ToneSettings = { wave: "triangle", ...PLUCKED };

/** In ticks. */
interface Timed {
  key: number;
  volume: number;
  start: number;
  end: number;
}

/** Notes that do not overlap, in order. */
interface Line {
  settings: ToneSettings;
  /** 0 for an instrument's first line, 1 for the second notes of its chords, and so on. */
  depth: number;
  notes: Timed[];
}

/** The key at which noise sounds most like that drum: bass drums, toms, snares and claps, then cymbals. */
function noiseKey(drum: number): number {
  if (drum <= 36) return 31;
  if ([41, 43, 45, 47, 48, 50].includes(drum)) return drum;
  return drum <= 40 ? 67 : 88;
}

function instrumentsOf({ tracks }: Score): Map<string, Line> {
  const loudest = tracks.flatMap(({ notes }) => notes).reduce((most, { volume }) => Math.max(most, volume), 0.01);
  const instruments = new Map<string, Line>();
  for (const { channel, program, notes } of tracks) {
    const isDrums = channel === DRUM_CHANNEL;
    const name = isDrums ? "drums" : `${channel} ${program}`;
    const settings = isDrums ? DRUMS : (FAMILIES[program >> 3] ?? OTHER_FAMILY);
    const instrument = instruments.get(name) ?? { settings, depth: 0, notes: [] };
    instruments.set(name, instrument);
    for (const note of notes) {
      const start = Math.round(note.start * TICK_RATE);
      instrument.notes.push({
        key: isDrums ? noiseKey(note.key) : Math.max(1, note.key),
        volume: Math.min(LOUDEST, Math.ceil((note.volume / loudest) * LOUDEST)),
        start,
        end: isDrums ? start + DRUM_TICKS : Math.max(start + SHORTEST_NOTE, Math.round(note.end * TICK_RATE)),
      });
    }
  }
  return instruments;
}

/** Puts the note in the line if there is room, cutting the end off the one before. */
function place(note: Timed, { notes, settings }: Line): boolean {
  let [after, high] = [0, notes.length];
  while (after < high) {
    const middle = (after + high) >> 1;
    if (notes[middle].start <= note.start) after = middle + 1;
    else high = middle;
  }
  const [before, next] = [notes[after - 1], notes[after]];
  if (next && next.start < note.end) return false;
  if (before && before.end > note.start) {
    const mayLose = settings === DRUMS ? DRUM_TICKS - SHORTEST_NOTE : (before.end - before.start) * LEGATO;
    if (before.end - note.start > mayLose) return false;
    before.end = note.start;
  }
  notes.splice(after, 0, note);
  return true;
}

/** The top note of a chord goes in the first line. Of drums struck together, the lowest does. */
function linesOf({ settings, notes }: Line): Line[] {
  const lines = Array.from({ length: MAX_TRACKS }, (_, depth): Line => ({ settings, depth, notes: [] }));
  const order = settings === DRUMS ? 1 : -1;
  for (const note of notes.sort((a, b) => a.start - b.start || order * (a.key - b.key))) {
    lines.some((line) => place(note, line));
  }
  return lines.filter((line) => line.notes.length > 0);
}

function trackOf({ settings, notes }: Line, length: number): NotatedTrack {
  const track: NotatedTrack = { settings, notes: [] };
  let now = 0;
  const playUntil = (tick: number, key: number, volume: number): void => {
    while (now < Math.min(tick, length)) {
      const ticks = Math.min(Math.min(tick, length) - now, MAX_NOTE_TICKS);
      track.notes.push({ key, volume, ticks });
      now += ticks;
    }
  };
  for (const { key, volume, start, end } of notes) {
    playUntil(start, REST_KEY, 0);
    playUntil(end, key, volume);
  }
  playUntil(length, REST_KEY, 0);
  return track;
}

/** Each instrument gets a track before any gets a second. Notes left over go wherever a track is resting. */
export function arrange(score: Score, warn: (message: string) => void): NotatedTrack[] {
  const instruments = [...instrumentsOf(score).values()];
  const kept = instruments
    .flatMap(linesOf)
    .sort((a, b) => a.depth - b.depth || b.notes.length - a.notes.length)
    .slice(0, MAX_TRACKS);
  const placed = new Set(kept.flatMap(({ notes }) => notes));
  let [total, dropped] = [0, 0];
  for (const { settings, notes } of instruments) {
    const alike = kept.filter((line) => (line.settings === DRUMS) === (settings === DRUMS));
    total += notes.length;
    dropped += notes.filter((note) => !placed.has(note) && !alike.some((line) => place(note, line))).length;
  }
  if (dropped) warn(`${dropped} of its ${total} notes are dropped, as music plays at most ${MAX_TRACKS} at once`);
  if (score.tracks.some(({ bends }) => bends)) warn("its pitch bends are dropped");
  if (score.tracks.some(({ pedal }) => pedal)) warn("its sustain pedal is dropped");
  const length = Math.max(SHORTEST_NOTE, Math.round(score.seconds * TICK_RATE));
  return kept.map((line) => trackOf(line, length));
}

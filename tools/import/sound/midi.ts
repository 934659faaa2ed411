// Reads a standard MIDI file as notes timed in seconds.
import { ByteReader } from "../bytes.ts";
import { checkLimit } from "../limits.ts";
import { refuse } from "../refuse.ts";
import { decodeInWorker } from "../worker/client.ts";
import type { MidiTrack } from "../worker/jobs.ts";

export interface Score {
  tracks: MidiTrack[];
  seconds: number;
}

/** The library reads on past the end of a file, and times notes only by tempo. */
function checkChunks(file: ByteReader): void {
  file.skip(4);
  const header = file.section(file.u32());
  const [type, tracks, division] = [header.u16(), header.u16(), header.u16()];
  if (type === 2) refuse(file.place, "a MIDI file of separate songs (type 2) is not supported. Save it as type 0 or 1");
  if (!division || division & 0x8000) refuse(file.place, "MIDI timed in SMPTE frames is not supported. Use beats");
  for (let track = 0; track < tracks; track++) {
    file.skip(4);
    file.skip(file.u32());
  }
}

export function readMidi(bytes: Uint8Array, path: string): Score {
  checkLimit(path, bytes.length, "midiBytes", "bytes of MIDI");
  checkChunks(new ByteReader(bytes, path, false));
  const read = decodeInWorker("midi", { bytes }, path, "the MIDI file");
  const tracks = read.tracks.filter(({ notes }) => notes.length > 0);
  if (tracks.length === 0) refuse(path, "the MIDI file has no notes");
  const seconds = tracks.flatMap(({ notes }) => notes).reduce((last, { end }) => Math.max(last, end), read.seconds);
  if (!Number.isFinite(seconds)) refuse(path, "the MIDI file is damaged (its tempo is not valid)");
  checkLimit(path, Math.ceil(seconds), "seconds", "seconds of sound");
  return { tracks, seconds };
}

// Tells a file's format from its first bytes.
import { refuse } from "./refuse.ts";

/** How files begin, as Latin-1 text. A name's ending is no guide: people rename files. */
const SIGNATURES = [
  ["PNG", /^\x89PNG/],
  ["Aseprite", /^.{4}\xe0\xa5/s],
  ["WAV", /^(RIFF|RIFX|RF64).{4}WAVE/s],
  ["TrueType", /^(\0[^\0]\0\0\0|OTTO|true\0|ttcf)/],
  ["WOFF", /^wOF[F2]/],
  ["PCF", /^.fcp/s],
  ["JPEG", /^\xff\xd8\xff/],
  ["GIF", /^GIF8[79]a/],
  ["BMP", /^BM.{4}\0{4}/s],
  ["WebP", /^RIFF.{4}WEBP/s],
  ["TIFF", /^(II\*\0|MM\0\*)/],
  ["Photoshop", /^8BPS/],
  ["GIMP", /^gimp xcf/],
  ["SVG", /^(<\?xml.*)?<svg/s],
  ["ZIP", /^PK.{3}\0/s],
  ["Ogg", /^OggS/],
  ["FLAC", /^fLaC/],
  ["MP3", /^(ID3|\xff[\xfb\xfa\xf3\xf2\xe3])/],
  ["MP4", /^.{4}ftyp/s],
  ["AIFF", /^FORM.{4}AIF/s],
  ["MIDI", /^MThd/],
  ["Git LFS pointer", /^version https:\/\/git-lfs/],
] as const;

export function formatOf(bytes: Uint8Array): (typeof SIGNATURES)[number][0] | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 256));
  return SIGNATURES.find(([, pattern]) => pattern.test(head))?.[0];
}

/** Says what the file is instead of the `wanted` format. */
export function refuseFormat(path: string, bytes: Uint8Array, wanted: string): never {
  if (bytes.length === 0) refuse(path, "the file is empty");
  const format = formatOf(bytes);
  if (format === "Git LFS pointer") refuse(path, 'this is a Git LFS pointer, not the file. Run "git lfs pull"');
  return refuse(path, format ? `${format} is not supported here. Save it as ${wanted}` : `this is not ${wanted}`);
}

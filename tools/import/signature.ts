// Tells a file's format from its first bytes.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the signatures are binary
import { decodeText } from "../support/text.ts";
import { refuse } from "./refuse.ts";

/** How files begin, as Latin-1 text. A name's ending is no guide: people rename files. */
const SIGNATURES = [
  ["PNG", /^\x89PNG/],
  ["Aseprite", /^.{4}\xe0\xa5/s],
  ["WAV", /^(RIFF|RIFX|RF64).{4}WAVE/s],
  ["TrueType", /^(\0[^\0]\0\0\0|OTTO|true\0|ttcf)/],
  ["WOFF", /^wOFF/],
  ["WOFF2", /^wOF2/],
  ["PCF", /^.fcp/s],
  ["PostScript Type 1", /^(\x80\x01.{4})?%!(PS-AdobeFont|FontType1)/s],
  ["BMFont", /^BMF\x03/],
  ["JPEG", /^\xff\xd8\xff/],
  ["GIF", /^GIF8[79]a/],
  ["BMP", /^BM.{12}[\x0c\x10\x28\x34\x38\x40\x6c\x7c]\0\0\0/s],
  ["WebP", /^RIFF.{4}WEBP/s],
  ["TIFF", /^(II\*\0|MM\0\*)/],
  ["Photoshop", /^8BPS/],
  ["GIMP", /^gimp xcf/],
  ["Krita", /^PK.{28}mimetype.{0,32}application\/x-krita/s],
  ["AVIF", /^.{4}ftypavi[fs]/s],
  ["HEIC", /^.{4}ftyp(hei[cx]|mif1)/s],
  ["JPEG XL", /^(\xff\x0a|\0{3}\x0cJXL )/],
  ["QOI", /^qoif/],
  ["DDS", /^DDS \x7c/],
  ["KTX", /^\xabKTX/],
  ["PDF", /^%PDF-/],
  ["ZIP", /^PK.{3}\0/s],
  ["gzip", /^\x1f\x8b\x08/],
  ["Ogg Vorbis", /^OggS.{24}\x01vorbis/s],
  ["Opus", /^OggS.{24}OpusHead/s],
  ["Ogg FLAC", /^OggS.{24}\x7fFLAC/s],
  ["Speex", /^OggS.{24}Speex/s],
  ["Ogg video", /^OggS.{24}(\x80theora|fishead)/s],
  ["Ogg", /^OggS/],
  ["FLAC", /^fLaC/],
  ["AAC", /^\xff[\xf0\xf1\xf8\xf9]/],
  ["MP3", /^(ID3|\xff[\xfa-\xfd\xf2-\xf5\xe2\xe3])/],
  ["MP4 (AAC, M4A)", /^.{4}ftyp/s],
  ["WebM", /^\x1aE\xdf\xa3/],
  ["WMA", /^0&\xb2\x75/],
  ["AIFF", /^FORM.{4}AIF/s],
  ["CAF", /^caff\0/],
  ["Sun audio", /^\.snd\0/],
  ["MIDI", /^MThd/],
  ["XM", /^Extended Module:/],
  ["IT", /^IMPM/],
  ["S3M", /^.{28}\x1a.{15}SCRM/s],
  ["MOD", /^(?=.{0,950}\0).{1080}(M[.!]K[.!]|FLT[48]|[1-9]CHN|[1-3]\dCH)/s],
  ["Git LFS pointer", /^version https:\/\/git-lfs/],
] as const;

type Format = (typeof SIGNATURES)[number][0] | "SVG";

const TRACKERS: Format[] = ["XM", "IT", "S3M", "MOD"];
const LONGEST_SIGNATURE = 1084;
/** Editors write comments and a document type before an SVG's first element. */
const LONGEST_PROLOG = 8192;

/** The name of the first element, if the text is XML. */
export const rootElementOf = (text: string): string | undefined =>
  /^\s*<([\w:]+)/.exec(
    text.slice(0, LONGEST_PROLOG).replace(/<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>[]*(\[.*?\]\s*)?>/gs, ""),
  )?.[1];

export function formatOf(bytes: Uint8Array): Format | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, LONGEST_SIGNATURE));
  const format = SIGNATURES.find(([, pattern]) => pattern.test(head))?.[0];
  return format ?? (rootElementOf(decodeText(bytes.subarray(0, LONGEST_PROLOG))) === "svg" ? "SVG" : undefined);
}

/** Says what the file is instead of the `wanted` format. */
export function refuseFormat(path: string, bytes: Uint8Array, wanted: string): never {
  if (bytes.length === 0) refuse(path, "the file is empty");
  const format = formatOf(bytes);
  if (format === "Git LFS pointer") refuse(path, 'this is a Git LFS pointer, not the file. Run "git lfs pull"');
  if (format === "Ogg") refuse(path, "the Ogg file is cut short, or holds no Vorbis, Opus or FLAC sound");
  if (format === "gzip" || format === "ZIP") refuse(path, `this is a ${format} archive. Unpack it`);
  if (format && TRACKERS.includes(format)) {
    refuse(path, `tracker music (${format}) is not supported. Export it as WAV, Ogg or MIDI, for example with OpenMPT`);
  }
  return refuse(path, format ? `${format} is not supported here. Save it as ${wanted}` : `this is not ${wanted}`);
}

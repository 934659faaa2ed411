import { resample } from "../../tools/import/sound/resample.ts";
import { importSound } from "../../tools/import/sound.ts";
import { wavFile } from "./sound-fixtures.js";
import { contextOf, pack } from "./support.js";

const load = (file, context = contextOf({ "hit.wav": file })) => [...importSound("hit.wav", context).samples];
const floats = (Type, ...values) => Buffer.from(Type.of(...values).buffer);

describe("WAV", () => {
  test.each([
    ["8 bits", pack(["u8", 0, 128, 255]), { bits: 8 }, [-32768, 0, 32512]],
    ["12 bits in 16", pack(["i16", -32768, 16]), { bits: 12, blockSize: 2 }, [-32768, 16]],
    ["stereo", pack(["i16", 100, 300, -32768, -32768]), { channels: 2 }, [200, -32768]],
    ["24 bits", pack(["u8", 255, 255, 127, 0, 0, 128]), { bits: 24 }, [32767, -32768]],
    ["floats", floats(Float32Array, 0.5, -3, Number.NaN), { encoding: 3, bits: 32 }, [16384, -32768, 0]],
    ["doubles", floats(Float64Array, -0.25, 1), { encoding: 3, bits: 64 }, [-8192, 32767]],
    ["A-law", pack(["u8", 0xd5, 0x2a, 0xaa]), { encoding: 6, bits: 8 }, [8, -32256, 32256]],
    ["µ-law", pack(["u8", 0xff, 0, 0x80]), { encoding: 7, bits: 8 }, [0, -32124, 32124]],
    [
      "IMA ADPCM",
      pack(["i16", 100, 0], ["u8", 0x77, 0x0f, 0, 0]),
      { encoding: 17, bits: 4, blockSize: 8, before: ["fact", ["u32", 4, 4]] },
      [100, 111, 141, 78],
    ],
    [
      "Microsoft ADPCM",
      pack(["u8", 1], ["i16", 16, 20, 10], ["u8", 0x1f]),
      { encoding: 2, bits: 4, blockSize: 8 },
      [10, 20, 46, 56],
    ],
    ["an odd chunk first", pack(["i16", 7]), { before: ["note", ["u32", 3], "abc\0"] }, [7]],
    ["a stream's unknown size", pack(["i16", 7, 8]), { size: 0xffffffff }, [7, 8]],
    ["a size never written", pack(["i16", 7, 8]), { size: 0 }, [7, 8]],
  ])("reads %s", (_, data, format, samples) => {
    expect(load(wavFile(data, format))).toEqual(samples);
  });

  test("a file cut short plays what it has, with a warning", () => {
    const context = contextOf({ "hit.wav": wavFile(pack(["i16", 7], ["u8", 1]), { size: 400 }) });
    expect([load(null, context), context.warnings]).toEqual([[7], ["hit.wav: the sound is cut short"]]);
  });

  test.each([
    ["an AIFF", "FORM....AIFF", "AIFF is not supported here. Save it as a WAV, MP3"],
    ["an XM", "Extended Module: song", "tracker music (XM) is not supported. Export it as"],
    ["a MOD", `${"\0".repeat(1080)}M.K.`, "tracker music (MOD) is not supported"],
    ["MP3 inside WAV", wavFile("abcd", { encoding: 85 }), "MP3 in a WAV file is not supported"],
    ["no samples", wavFile(""), "no samples"],
    [
      "a quarter of an hour",
      wavFile(Buffer.alloc(900_000), { rate: 1000, bits: 8 }),
      "900 seconds of sound is over the limit",
    ],
    ["no rate", wavFile("ab", { rate: 0 }), "a rate of 0 Hz"],
  ])("refuses %s", (_, file, reason) => {
    expect(() => load(file)).toThrow(reason);
  });
});

describe("resample", () => {
  const tone = (frequency, rate) => ({
    rate,
    samples: Int16Array.from({ length: rate / 10 }, (_, at) =>
      Math.round(20000 * Math.sin((2 * Math.PI * frequency * at) / rate)),
    ),
  });
  /** Away from the ends, where the filter reaches past the sound. */
  const worstError = (a, b) =>
    Math.max(...a.samples.map((value, at) => Math.abs(value - b.samples[at])).slice(200, -200));

  test.each([
    [48000, 22050],
    [8000, 22050],
    [192000, 16000],
  ])("from %i to %i Hz keeps a tone's length, pitch and level", (from, to) => {
    const result = resample(tone(1000, from), to);
    expect(result.samples.length).toBe(to / 10);
    expect(worstError(result, tone(1000, to))).toBeLessThanOrEqual(4);
  });

  test("a tone that the new rate cannot hold is removed, not folded back", () => {
    expect(worstError(resample(tone(12000, 44100), 22050), tone(0, 22050))).toBeLessThanOrEqual(4);
  });

  test("overshoot clips and does not wrap round", () => {
    const { samples } = resample({ rate: 8000, samples: new Int16Array(100).fill(32767) }, 16000);
    expect([Math.min(...samples) > 0, Math.max(...samples)]).toEqual([true, 32767]);
  });
});

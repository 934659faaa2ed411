import { importSound } from "../../tools/import/sound.ts";
import { describeWithPublicFiles } from "../support/needs.js";
import { publicContext, publicPaths } from "./support.js";

describeWithPublicFiles()("other people's WAV files", () => {
  const expected = [
    [/16bit-44100Hz-mono/, 44100, [2, -3, 5, -7]],
    [/16bit-44100Hz-stereo/, 44100, [0, -1, -1, -1]],
    [/24bit-4byte/, 48000, [45, 54]],
    [/8bit-44100/, 44100, [19 * 256, -53 * 256, 89 * 256, -127 * 256]],
    [/8bit-11025/, 11025, [-32768, -32768, -32768, -32768]],
    [/ieeefloat/, 44100, [32767, 32767, -32768, 32767]],
    [/24bit-192kHz/, 192000, [0, 16384, -24576, 32640]],
    [/32bit/, 48000, [-1, -16128]],
  ];

  test.each(publicPaths("wav", /\.wav$/))("%s", (path) => {
    const { rate, samples } = importSound(path, publicContext());
    expect([rate, [...samples]]).toEqual(expected.find(([name]) => name.test(path)).slice(1));
  });
});

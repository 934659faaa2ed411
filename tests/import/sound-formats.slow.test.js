// MP3, Ogg Vorbis, Opus, FLAC and MIDI, against the programs that make and play them.
import { importSound } from "../../tools/import/sound.ts";
import { during, frequencyOf, peak, RATE, record, starting, strengthOf, wavOf } from "../audio/listen.js";
import { failureOf, play } from "../support/carts.js";
import { describeWithPrograms } from "../support/needs.js";
import { midiCsv, QUARTER } from "./midi-fixtures.js";
import { workshop } from "./programs.js";
import { contextOf } from "./support.js";

const { cos, PI, round } = Math;
const RAW = "-t raw -e signed -b 16 -c 1 -";
const FORMATS = [
  ["MP3", "lame --quiet in.wav out", "lame --quiet --decode --mp3input out ref.wav"],
  ["VBR MP3 with tags", "lame --quiet -V2 --add-id3v2 --tt x in.wav out", "mpg123 -q -w ref.wav out"],
  ["Ogg Vorbis", "oggenc -Q in.wav -o out", "sox -t ogg out ref.wav"],
  ["Opus", "opusenc --quiet in.wav out", "opusdec --quiet --no-dither --force-wav out ref.wav"],
  ["FLAC", "flac -s in.wav -o out", "sox -t flac out ref.wav"],
  ["Ogg FLAC", "flac -s --ogg in.wav -o out", "flac -s -d --ogg out -o ref.wav"],
];
const samplesOf = (bytes) => new Int16Array(Uint8Array.from(bytes).buffer);

describeWithPrograms(
  "sox",
  "lame",
  "mpg123",
  "oggenc",
  "opusenc",
  "flac",
)("a compressed sound file", () => {
  describe.each(FORMATS)("%s", (_, encode, decode) => {
    let shop;
    beforeAll(() => {
      shop = workshop();
      shop.run(`sox -R -n -r 48000 -b 16 -c 2 in.wav synth 4 sine 200-3000 pinknoise vol 0.5 fade 0 4 1 && ${encode}`);
    });

    test("has an independent decoder's samples, with no gap at its start", () => {
      const context = shop.context();
      const { rate, samples } = importSound("out", context);
      const expected = samplesOf(shop.run(`${decode} && sox -D ref.wav ${RAW}`));
      expect([rate, samples.length, expected.length, context.warnings]).toEqual([48_000, 192_000, 192_000, []]);
      expect(peak(samples.map((sample, at) => sample - expected[at]))).toBeLessThanOrEqual(3);
    });

    test("plays what it has if cut short, with a warning, and is refused if that is nothing", () => {
      const file = shop.read("out");
      const whole = importSound("out", shop.context()).samples;
      const context = contextOf({ cut: file.subarray(0, file.length * 0.7), stub: file.subarray(0, 60) });
      const { samples } = importSound("cut", context);
      expect(context.warnings).toEqual(["cut: the sound is cut short"]);
      expect(samples.length).toBeGreaterThan(48_000);
      expect(peak(samples.slice(200, -200).map((sample, at) => sample - whole[at + 200]))).toBe(0);
      expect(() => importSound("stub", context)).toThrow(/^stub: .*(cut short|damaged)/);
    });
  });

  test("an Ogg with a changed byte gets a warning, and an MP3 plays on past junk", () => {
    const shop = workshop();
    shop.run("sox -R -n -r 22050 -b 16 in.wav synth 2 pinknoise && oggenc -Q in.wav && lame --quiet -t in.wav in.mp3");
    const [ogg, mp3] = [shop.read("in.ogg"), shop.read("in.mp3")];
    ogg[ogg.length - 500] ^= 1;
    const context = contextOf({ ogg, mp3: Buffer.concat([mp3, Buffer.alloc(9000, 7), mp3, Buffer.alloc(9000)]) });
    importSound("ogg", context);
    expect(context.warnings).toEqual(["ogg: parts of the sound are damaged"]);
    expect(importSound("mp3", context).samples.length / 22_050).toBeCloseTo(4.1, 0.7);
  });

  const cosine = Array.from({ length: 24_000 }, (_, at) => round(20_000 * cos((2 * PI * 440 * at) / 48_000)));

  test.each([...FORMATS, ["MP3 with no header of its padding", "lame --quiet -t in.wav out"]])(
    "%s loops with no gap or click",
    async (_, encode) => {
      const shop = workshop({ "in.wav": wavOf(cosine, 48_000) });
      shop.run(encode);
      const heard = await record(starting('playMusic("a")', { a: "a.ogg" }, { "a.ogg": shop.read("out") }), 0.6);
      const ownStep = (20_000 * 2 * PI * 440) / RATE;
      const join = during(heard, 0.45, 0.58);
      expect(peak(join.slice(1).map((sample, at) => sample - join[at]))).toBeLessThan(ownStep * 1.1);
      for (let at = 0; at + 50 < join.length; at += 10) expect(peak(join.slice(at, at + 50))).toBeGreaterThan(12_000);
      expect(peak(during(heard, 0.002, 0.006))).toBeGreaterThan(15_000);
    },
  );

  test.each([
    ["FLAC", "-b 16 -t flac", "601 seconds of sound is over the limit of 600"],
    ["Ogg Vorbis", "-t ogg", "seconds of sound or more is over the limit of 600"],
  ])("%s of over ten minutes is refused", (_, type, reason) => {
    const shop = workshop();
    shop.run(`sox -D -r 8000 -n ${type} out trim 0 601`);
    expect(() => importSound("out", shop.context())).toThrow(reason);
  });
});

describeWithPrograms("csvmidi")("a MIDI file", () => {
  const midiOf = (notes, events) => workshop({ "in.csv": midiCsv(notes, events) }).run("csvmidi in.csv");
  const cartOf = (file) => starting('playMusic("tune")', { tune: "tune.mid" }, { "tune.mid": file });
  const FLUTE = [0, "Program_c, 0, 73"];

  test("plays its notes in time, through a change of tempo, and loops", async () => {
    const notes = [69, 72, 76].map((key, beat) => [0, key, beat, 1]);
    const heard = await record(cartOf(midiOf(notes, [FLUTE, [QUARTER, "Tempo, 250000"]])), 1.3);
    const at = (time) => round(frequencyOf(during(heard, time, time + 0.15)));
    expect([0.3, 0.55, 0.8, 1.05].map(at)).toEqual([440, 523, 659, 440]);
    expect(heard.run.warnings).toEqual([]);
  });

  test("plays a chord's notes together", async () => {
    const notes = [57, 69, 81].map((key) => [0, key, 0, 2]);
    const heard = during(await record(cartOf(midiOf(notes, [FLUTE])), 0.5), 0.1, 0.5);
    for (const frequency of [220, 440, 880]) expect(strengthOf(heard, frequency) / 16_384).toBeCloseTo(0.3, 2);
  });

  test("says what it dropped, and keeps every instrument before a chord's lower notes", async () => {
    const chord = [70, 71, 72, 73, 74, 75, 76].map((key) => [0, key, 0, 2]);
    const events = [FLUTE, [0, "Program_c, 1, 73"], [9, "Pitch_bend_c, 0, 9000"]];
    const heard = await record(cartOf(midiOf([...chord, [1, 45, 0, 2]], events)), 0.5);
    expect(strengthOf(during(heard, 0.1, 0.5), 110)).toBeGreaterThan(4000);
    expect(heard.run.warnings).toEqual([
      "warning: tune.mid: 2 of its 8 notes are dropped, as music plays at most 6 at once",
      "warning: tune.mid: its pitch bends are dropped",
    ]);
  });

  test("is refused if cut short or too long", async () => {
    const file = midiOf([[9, 36, 0, 1]]);
    expect((await play(cartOf(file))).warnings).toEqual([]);
    expect(await failureOf(cartOf(file.subarray(0, -5)))).toContain("tune.mid: the file is cut short");
    expect(await failureOf(cartOf(midiOf([[0, 60, 1300, 1]])))).toContain("651 seconds of sound is over the limit");
  });
});

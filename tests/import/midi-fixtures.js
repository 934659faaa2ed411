export const QUARTER = 96;

/** The text that `csvmidi` reads, at 120 beats a minute. A note is [channel, key, start, length], in quarter notes. */
export function midiCsv(notes, events = []) {
  const timed = notes.flatMap(([channel, key, start, length]) => [
    [(start + length) * QUARTER - 0.5, `Note_off_c, ${channel}, ${key}, 0`],
    [start * QUARTER, `Note_on_c, ${channel}, ${key}, 100`],
  ]);
  const lines = [...events, ...timed].sort(([a], [b]) => a - b).map(([at, text]) => `1, ${Math.ceil(at)}, ${text}`);
  const end = lines.at(-1).split(", ")[1];
  return [
    `0, 0, Header, 0, 1, ${QUARTER}`,
    "1, 0, Start_track",
    ...lines,
    `1, ${end}, End_track`,
    "0, 0, End_of_file",
    "",
  ].join("\n");
}

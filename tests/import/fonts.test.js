import { importFont } from "../../tools/import/font.ts";
import { BDF, PIXEL_L, trueTypeFile } from "./font-fixtures.js";
import { contextOf } from "./support.js";

function load(content, options = {}) {
  const context = contextOf({ font: content });
  return { ...importFont("font", options, context), warnings: context.warnings };
}

function drawn(font, character) {
  const { pixels, width, height, ...place } = font.glyphs.get(character.codePointAt(0));
  const marks = [...pixels].map((lit) => (lit ? "#" : ".")).join("");
  return { ...place, rows: Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width)) };
}

describe("BDF", () => {
  test("letters keep their pixels, places and advances, in rising order", () => {
    const font = load(BDF);
    expect([font.lineHeight, font.ascent, [...font.glyphs.keys()]]).toEqual([7, 5, [32, 65, 233]]);
    expect(drawn(font, "A")).toEqual({ advance: 4, left: 0, top: 2, rows: [".#.", "###", "#.#"] });
    expect(drawn(font, "é")).toEqual({ advance: 11, left: -1, top: 4, rows: ["#........#", ".########."] });
  });

  test("reads the same however it was saved", () => {
    expect(load(Buffer.from(`\ufeff${BDF.replaceAll("\n", " \r\n")}`, "utf16le"))).toEqual(load(BDF));
  });

  test("`characters` chooses letters, and names those that are missing", () => {
    const font = load(BDF, { characters: "e\u0301Ж\n" });
    expect([[...font.glyphs.keys()], font.warnings]).toEqual([[32, 233], ['font: the font has no "Ж"']]);
  });

  const inCharset = (registry, encoding) =>
    BDF.replace("ENDPROPERTIES", `CHARSET_REGISTRY "${registry}"\nCHARSET_ENCODING "${encoding}"\nENDPROPERTIES`);

  test("an 8-bit character set is turned into Unicode", () => {
    expect(drawn(load(inCharset("ISO8859", "5"), { characters: "щ" }), "щ").advance).toBe(11);
  });

  test.each([
    ["a bad row", BDF.replace("E0", "G0"), "font:23: expected 3 pixels"],
    ["a missing row", BDF.replace("E0\n", ""), "font:17: it has 2 rows, but its BBX says 3"],
    ["a huge letter", BDF.replace("BBX 3 3", "BBX 90000 90000"), "over the limit of 255"],
    ["half a file", BDF.slice(0, 200), "font:9: this character has no ENDCHAR"],
    ["a JIS font", inCharset("JISX0208.1983", "0"), "is not supported"],
    ["a PCF font", "\x01fcp", "PCF is not supported"],
  ])("refuses %s", (_, content, reason) => {
    expect(() => load(content)).toThrow(reason);
  });
});

describe("TrueType", () => {
  test("a pixel font comes out square for square at its own size, or a multiple of it", () => {
    const font = load(trueTypeFile(PIXEL_L));
    expect([font.lineHeight, font.ascent]).toEqual([8, 6]);
    expect(drawn(font, "L")).toEqual({ advance: 4, left: 0, top: 3, rows: ["#..", "#..", "###"] });
    expect(drawn(load(trueTypeFile(PIXEL_L), { size: 16 }), "L").rows.slice(3, 5)).toEqual(["##....", "######"]);
  });

  test("a stroke thinner than half a pixel stays unbroken", () => {
    const slash = trueTypeFile([
      [0, 0],
      [300, 800],
      [340, 800],
      [40, 0],
    ]);
    const { rows } = drawn(load(slash, { size: 8 }), "I");
    expect(rows.map((row) => row.includes("#"))).toEqual(new Array(8).fill(true));
  });

  test("refuses a huge size, and a damaged file", () => {
    expect(() => load(trueTypeFile(PIXEL_L), { size: 5000 })).toThrow("over the limit of 128");
    expect(() => load(trueTypeFile(PIXEL_L).subarray(0, 130))).toThrow("font: the font is damaged");
  });
});

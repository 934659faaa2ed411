// Which letters a cart's own text uses, and warnings for those that would be drawn as question marks.
import { isInBuiltInFont } from "../../../../runtime/abi/font.ts";
import { quote } from "../../../import/refuse.ts";
import { placeOf, textAt } from "../../../yaml/yaml-file.ts";
import type { Asset, Build } from "../../part.ts";

export interface BakedFont {
  asset: Asset;
  has(code: number): boolean;
}

const MOST_NAMED = 40;

/** Control characters and the mark that asks for a coloured emoji are never drawn. */
const codesIn = (texts: Iterable<string>): number[] =>
  [...new Set([...texts].join(" ").replace(/\p{Cc}|\p{Cs}|\ufe0f/gu, ""))].map((letter) => letter.codePointAt(0) ?? 0);

/** Of every word in the manifest's objects and the scripts, since any may be shown. Known after `prepareScene`. */
export function lettersUsed(build: Build): number[] {
  const texts = [...build.words().all, String(build.manifest.title ?? "")];
  if (build.mentions("toUpperCase", "toLocaleUpperCase")) texts.push(texts.join().toUpperCase());
  if (build.mentions("toLowerCase", "toLocaleLowerCase")) texts.push(texts.join().toLowerCase());
  return codesIn(texts);
}

const listed = (codes: number[]): string => quote(String.fromCodePoint(...codes.slice(0, MOST_NAMED)));

/**
 * An object's text is checked against its own font. Which font a script's text is for cannot be known, so it is
 * reported only if none has the letter.
 */
export function warnOfMissingLetters(fonts: BakedFont[], build: Build): void {
  const { diagnostics, scenes, prefabs } = build;
  for (const { spec } of [...scenes.flatMap(({ objects }) => objects), ...[...prefabs.values()].flat()]) {
    if (spec.text === undefined) continue;
    const name = spec.font === undefined ? "" : textAt(spec, "font");
    const font = fonts.find(({ asset }) => asset.name === name);
    const missing = codesIn([textAt(spec, "text")]).filter(
      (code) => code > 0x20 && !(font?.has ?? isInBuiltInFont)(code),
    );
    if (missing.length === 0 || (name && !font)) continue;
    const advice =
      font?.asset.options.characters === undefined ? "Use a font that has them" : 'Add them to its "characters"';
    const subject = font ? `the font "${name}"` : "the built-in font";
    diagnostics.warn(placeOf(spec, "text"), `${subject} has no ${listed(missing)}, so stand-ins are drawn. ${advice}.`);
  }
  if (!build.mentions("text")) return;
  const isDrawable = (code: number): boolean =>
    code < 0x7f || (fonts.length > 0 ? fonts.some(({ has }) => has(code)) : isInBuiltInFont(code));
  // A legend's characters are the names of tiles.
  const legends = scenes.flatMap(({ spec: { map } }) =>
    typeof map === "object" ? Object.keys(map?.legend ?? {}) : [],
  );
  const tileNames = new Set(codesIn(legends));
  const missing = codesIn(build.words().code).filter((code) => !isDrawable(code) && !tileNames.has(code));
  if (missing.length === 0) return;
  const names = fonts.map(({ asset }) => `"${asset.name}"`).join(", ");
  const subject =
    fonts.length > 1 ? `the fonts ${names} lack` : `${names ? `the font ${names}` : "the built-in font"} lacks`;
  diagnostics.warn(
    fonts[0]?.asset.place,
    `the scripts use ${listed(missing)}, which ${subject}. Text shows stand-ins for them.`,
  );
}

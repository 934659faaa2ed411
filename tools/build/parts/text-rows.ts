// Reads a grid that is typed into YAML with a character for each cell: a map's `rows`, or a picture's `pixels`.
import type { Diagnostics, Place } from "../../support/diagnostics.ts";
import { charactersOf } from "../../support/text.ts";
import { placeOf, placeOfKey, textAt } from "../../yaml/yaml-file.ts";

export interface TextRow {
  characters: string[];
  place: Place | undefined;
}

/** The text of the line, from that place to its end. */
const writtenAt = (place?: Place): string => place?.lineText?.slice((place.column ?? 1) - 1) ?? "";

/** `owner[key]` is a block of text, or a list of rows. */
export function textRowsOf(owner: object, key: string, diagnostics?: Diagnostics): TextRow[] {
  // YAML joins the lines of any text that is not a `|` block, and takes an unquoted # for the start of a comment.
  function checkedText(holder: object, at: string): string {
    const text = textAt(holder, at);
    const place = placeOf(holder, at);
    const written = writtenAt(place);
    const isWhole = written.startsWith(text) && !/^\s+#/.test(written.slice(text.length));
    if (written && !/^[|"'*&]/.test(written) && !(isWhole && placeOfKey(holder, at)?.line === place?.line)) {
      const advice = `Write "${key}: |", with the rows on the lines below.`;
      diagnostics?.error(place, `YAML would not keep these rows as they are typed. ${advice}`);
    }
    return text;
  }

  const rows = (owner as Record<string, unknown>)[key];
  if (Array.isArray(rows))
    return rows.map((_, at) => ({ characters: charactersOf(checkedText(rows, `${at}`)), place: placeOf(rows, at) }));
  const place = placeOf(owner, key);
  const isBlock = writtenAt(place).startsWith("|");
  const lines = checkedText(owner, key).split(/\r?\n/);
  return lines.slice(0, lines.findLastIndex(Boolean) + 1).map((line, at) => ({
    characters: charactersOf(line),
    place: isBlock && place?.line ? { file: place.file, line: place.line + 1 + at } : place,
  }));
}

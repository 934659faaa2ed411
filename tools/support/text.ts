/** The text of a file however it was saved, with "\n" for any line ending, and each accent joined to its letter. */
export function decodeText(bytes: Uint8Array): string {
  return decodeCharacters(bytes).replace(/\r\n?/g, "\n").normalize("NFC");
}

/**
 * From UTF-8, UTF-16 or Windows-1252. No library opens all that a released Cartwheel does: ensure-string and chardet
 * need UTF-16 to have a byte order mark, and jschardet takes a script that starts with "BM" for a picture.
 */
export function decodeCharacters(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

/** Without a byte order mark, UTF-16 shows in the zero half of its first character. */
function utf16Order([first, second]: Uint8Array): "utf-16le" | "utf-16be" | null {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return null;
}

/** Streaming avoids a shortcut in some releases of Node that reads this encoding as Latin-1. */
function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** As a reader counts them: a letter with its accent is one, and so is an emoji. */
export const charactersOf = (text: string): string[] =>
  /^[\0-\u02ff]*$/.test(text) ? [...text] : Array.from(graphemes.segment(text.normalize()), ({ segment }) => segment);

// Finds common typing mistakes that YAML accepts but reads as something else, such as curly quotes or `//` comments.
import { CST, Lexer } from "yaml";

export interface Slip {
  offset: number;
  message: string;
  /** False if the author may have meant it, in which case it is only a warning. */
  isError: boolean;
}

interface Token {
  text: string;
  offset: number;
  type: ReturnType<typeof CST.tokenType> | "plain" | "block";
}

const COLOUR = /^#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})(?=\s*(?:$|[,}\]#]))/i;
const MARKS = new Set<string>([CST.DOCUMENT, CST.SCALAR, CST.FLOW_END]);

/** Text copied from a web page has no-break spaces, which YAML takes for letters. Those between words stay. */
export const withPlainSpaces = (text: string): string =>
  text.replace(/[ \u00a0]+/g, (spaces, at: number) => {
    const isLayout = /[\n:,{[-]/.test(text[at - 1] ?? "\n") || /[\n}\]#]/.test(text[at + spaces.length] ?? "\n");
    return isLayout ? " ".repeat(spaces.length) : spaces;
  });

/** The source's tokens, leaving out spaces and line ends. */
function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  let [offset, previous, inBlock] = [0, "", false];
  for (const text of new Lexer().lex(source)) {
    const type = previous === CST.SCALAR ? (inBlock ? "block" : "plain") : CST.tokenType(text);
    if (type === "block" || type === "block-scalar-header") inBlock = type !== "block";
    previous = text;
    if (MARKS.has(text)) continue;
    if (type !== "space" && type !== "newline") tokens.push({ text, offset, type });
    offset += text.length;
  }
  return tokens;
}

export function slipsIn(source: string): Slip[] {
  if (source.startsWith("{\\rtf"))
    return [{ offset: 0, isError: true, message: "this is rich text (RTF). Save it as plain text." }];
  if (source.startsWith("```"))
    return [
      {
        offset: 0,
        isError: true,
        message: "remove this ``` line and the one at the end: they are Markdown, not YAML.",
      },
    ];
  const tokens = tokensOf(source);
  const lineStart = ({ offset }: Token): number => source.lastIndexOf("\n", offset - 1) + 1;
  const indentOf = (token: Token): number => /^ */.exec(source.slice(lineStart(token), token.offset))?.[0].length ?? 0;
  let header: Token | undefined;

  return tokens.flatMap((token, index): Slip[] => {
    const { text, offset, type } = token;
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const slip = (isError: boolean, message: string): Slip[] => [{ offset, isError, message }];
    if (type === "block-scalar-header") header = token;
    if (type === "plain" && /^[“‘„].*[”’“]$/.test(text)) {
      return slip(false, 'curly quotes are not quotes to YAML, so they are part of this text. Type straight ones: ".');
    }
    if (type === "plain" && /\s\/\//.test(text)) {
      return slip(
        false,
        "// does not start a comment in YAML, so it is part of this text. Use #, or put the text in quotes.",
      );
    }
    if ((type === "tag" && !/^!!\w+$/.test(text)) || (type === "alias" && /^\*(\*|$)/.test(text))) {
      return slip(true, `text that starts with "${text[0]}" needs quotes.`);
    }
    if (type !== "comment" || !before) return [];
    if (before.type === "block" && header && indentOf(token) > indentOf(header) && !/^#\s+\w+\s+\w/.test(text)) {
      return slip(
        true,
        'this line is indented less than the first one after "|", so YAML reads it as a comment. In a map, fill the start of the first row with dots.',
      );
    }
    if (lineStart(before) !== lineStart(token)) return [];
    const colour = COLOUR.exec(text)?.[0];
    const hasValueBelow = before.text === ":" && after && indentOf(after) > indentOf(token) && colour === text.trim();
    if (colour && /^[:[-]$/.test(before.text) && !hasValueBelow) {
      return slip(
        true,
        `this value is empty, because # starts a comment in YAML. Put the colour in quotes: "${colour}".`,
      );
    }
    if (before.text === "-" && /^#\S*$/.test(text.trim()) && !(after && indentOf(after) > indentOf(token))) {
      return slip(true, "this item is empty, because # starts a comment in YAML. Put it in quotes.");
    }
    const cutsText =
      before.type === "plain" &&
      (/\.ldtk$/.test(before.text) ? /^#\w+$/ : /^#\d/).test(text) &&
      /^\p{L}/u.test(before.text);
    return cutsText
      ? slip(false, `# starts a comment in YAML, so the value is only "${before.text}". Put all of it in quotes.`)
      : [];
  });
}

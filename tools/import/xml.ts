import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { decoding, refuse } from "./refuse.ts";

/** The root element. A fault is refused with its line. */
export function readXml(text: string, path: string, { ignoreUndefinedEntities = false } = {}): XmlElement {
  return decoding(path, "the XML", () => {
    try {
      return parseXml(text.trimStart(), { ignoreUndefinedEntities }).root as XmlElement;
    } catch (error) {
      if (!(error instanceof XmlError)) throw error;
      const line = error.line + (/^\s*/.exec(text)?.[0].split("\n").length ?? 1) - 1;
      return refuse(`${path}:${line}`, `this is not valid XML (${error.message.replace(/ \(line \d+.*/s, "")})`);
    }
  });
}

export function childrenOf(element: XmlElement, name?: string): XmlElement[] {
  return element.children.filter((child): child is XmlElement => {
    return child instanceof XmlElement && (!name || child.name === name);
  });
}

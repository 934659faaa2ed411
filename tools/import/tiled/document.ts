import { decodeText } from "../../support/text.ts";
import { Fields, parseJson } from "../json.ts";
import type { ImportContext } from "../model.ts";
import { quote, refuse } from "../refuse.ts";
import { formatOf, refuseFormat } from "../signature.ts";
import { tiledXmlToJson } from "./xml.ts";

/** An editor's file as JSON records, whether it was saved as XML or JSON. `wanted` is for messages. */
export function readDocument(path: string, wanted: string, context: ImportContext): Fields {
  const bytes = context.read(path);
  const text = formatOf(bytes) ? "" : decodeText(bytes);
  if (/^\s*</.test(text)) return new Fields(tiledXmlToJson(text, path), path);
  if (/^\s*\{/.test(text)) return parseJson(text, path);
  return refuseFormat(path, bytes, wanted);
}

/** Older JSON files do not say what they are. */
export function expectType(document: Fields, type: "map" | "tileset" | "template"): Fields {
  const found = document.text("type", type);
  return found === type ? document : refuse(document.place, `expected a Tiled ${type}, but this is a ${quote(found)}`);
}

/** Tiled 1.9 wrote "class" where earlier and later releases write "type". */
export const classOf = (fields: Fields): string => fields.text("class", "") || fields.text("type", "");

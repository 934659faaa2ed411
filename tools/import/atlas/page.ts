// Finds the picture that an atlas or a bitmap font describes.
import { posix } from "node:path";
import type { ImportContext, Picture } from "../model.ts";
import { beside, canRead, namedBy } from "../paths.ts";
import { importPicture } from "../picture-file.ts";
import { quote } from "../refuse.ts";

/**
 * People rename both files and leave the name inside as it was, since most engines ignore it. So if the `named` picture
 * is not there, one of the `owner`'s own name is used, unless the owner has several pictures.
 */
export function readPage(owner: string, named: string, context: ImportContext, isOnly = true): Picture {
  // Some tools write the path on the artist's own machine.
  let path = beside(owner, /^([/\\]|[A-Za-z]:)/.test(named) ? named.replace(/^.*[/\\]/, "") : named);
  if (!named || (isOnly && !canRead(path, context))) {
    const stem = owner.replace(/\.[^./]*$/, "");
    const own = [posix.extname(named), ".png"].map((ending) => stem + ending).find((name) => canRead(name, context));
    if (own && named) context.warn(`${owner}: there is no picture ${quote(named)}, so ${own} is used`);
    path = own ?? (named ? path : `${stem}.png`);
  }
  return namedBy(owner, () => importPicture(path, context));
}

// The images that a release carries for the listed boards. .github/workflows/firmware.yml puts them there.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../runtime/package-root.ts";
import { UserError } from "../../runtime/user-error.ts";
import { boardNames } from "../boards/listed.ts";

/** As `sha256sum` writes them. */
const CHECKSUMS = "SHA256SUMS";

/** The path of a listed board's image, if there is one. A file of the user's own has none, whatever its name. */
export function packagedImage(nameOrPath: string, folder = packagePath("firmware/images")): string | undefined {
  const name = `cartwheel-${nameOrPath}.bin`;
  const [image, sums] = [join(folder, name), join(folder, CHECKSUMS)];
  if (!boardNames().includes(nameOrPath) || !existsSync(image)) return undefined;
  const checksum = createHash("sha256").update(readFileSync(image)).digest("hex");
  const lines = existsSync(sums) ? readFileSync(sums, "utf8").split(/\r?\n/) : [];
  if (lines.includes(`${checksum}  ${name}`)) return image;
  throw new UserError(
    `${image} does not have the checksum that ${CHECKSUMS} lists, so nothing was written. ` +
      "Install Cartwheel again, or add --build to build an image with ESP-IDF.",
  );
}

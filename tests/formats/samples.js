// The files under v1 were written by the first release, and never change. A flash image is in tests/firmware/frozen.
import { packagePath } from "../../runtime/package-root.ts";

export const frozen = (name) => packagePath(`tests/formats/v1/${name}`);

/** Only the correction of a wrong result may change one of these. */
export const HASHES = [
  ["showcase", "021b499d0a7a02a4"],
  ["playground", "af6105b5b45f6cc7"],
  ["shooter", "da20f6c221c17a9a"],
];

/** The command line that plays a sample's replay and prints its hash. */
export const replayCommand = (name, host = "canvas") => [
  ...["run", frozen(`${name}.cart`), "--headless", "--hash"],
  ...["--host", host, "--replay", frozen(`${name}.replay`)],
];

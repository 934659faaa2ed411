// The files under v1 and v2 were written when those versions were new, and never change. A flash image is in
// tests/firmware/frozen.
import { packagePath } from "../../runtime/package-root.ts";

export const frozen = (name, version = 1) => packagePath(`tests/formats/v${version}/${name}`);

/** Each cart's version, name and hash. Only the correction of a wrong result may change a hash. */
export const HASHES = [
  [1, "showcase", "021b499d0a7a02a4"],
  [1, "playground", "af6105b5b45f6cc7"],
  [1, "shooter", "da20f6c221c17a9a"],
  // Dynamic bodies.
  [2, "hill-climb", "ba62404daf9d024b"],
  // Pins, with a replay of version 2.
  [2, "catch", "6b43b24824c93e6e"],
  // A step rate of 30, an isometric map, compressed sound, a kept picture and a sequence.
  [2, "tour", "8541fa78e4462396"],
];

/** The command line that plays a sample's replay and prints its hash. */
export const replayCommand = (version, name, host = "canvas") => [
  ...["run", frozen(`${name}.cart`, version), "--headless", "--hash"],
  ...["--host", host, "--replay", frozen(`${name}.replay`, version)],
];

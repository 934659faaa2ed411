import { readCart } from "../../runtime/cart/cart-file.ts";
import { doubtAbout, parseReplay, type Replay } from "../../runtime/replay/replay.ts";
import { readUserFile } from "./files.ts";
import { tell } from "./output.ts";

const MAX_REPLAY_BYTES = 64 << 20;

/** Warns if it may not play on this cart as it was recorded. */
export function openReplay(path: string, cart: Uint8Array): Replay {
  const replay = parseReplay(readUserFile(path, MAX_REPLAY_BYTES, "replay size").toString(), path);
  const doubt = doubtAbout(replay, readCart(cart));
  if (doubt) tell(`${path}: warning: ${doubt}`);
  return replay;
}

// The list of `check --profile`, for a run that a page has played.
import { fromBase64 } from "../../../runtime/hosts/web/base64.ts";
import { parseReplay, replayedInput } from "../../../runtime/replay/replay.ts";
import type { Board } from "../../boards/board.ts";
import type { FunctionCost } from "../../estimate/profile.ts";

/** `release` is the cart in base 64, and `recording` the text of a replay file. It rejects once `signal` is aborted. */
export async function profileRun(
  release: string,
  board: Board,
  recording: string,
  signal: AbortSignal,
): Promise<FunctionCost[]> {
  const replay = parseReplay(recording, "this run");
  const { profileOnTrial } = await import("../../estimate/profile.ts");
  const trial = {
    seed: replay.seed,
    saved: replay.saved,
    frames: replay.frames,
    inputAt: (frame: number) => replayedInput(replay, frame),
    inputName: "this run",
  };
  return profileOnTrial(fromBase64(release), board, trial, signal);
}

// `cartwheel check`: builds or opens a cart to find its faults. With --board, it also reports whether the cart fits
// that board, and estimates its frame rate there.
import { readCart } from "../../runtime/cart/cart-file.ts";
import { printableLine } from "../../runtime/printable.ts";
import { openCart } from "../build/open-cart.ts";
import { describeParts } from "../fit/memory-report.ts";
import { watchTrial } from "../fit/ram.ts";
import { planTrial, type TrialOptions } from "../fit/trial.ts";
import { kilobytes, print, tell } from "../support/output.ts";
import { UsageError } from "../support/usage-error.ts";

export interface CheckOptions extends TrialOptions {
  allowOutside?: boolean;
  board?: string;
  profile?: boolean;
}

export async function check(path: string, options: CheckOptions): Promise<void> {
  if (options.profile && !options.board) throw new UsageError("--profile gives times on a board: add --board NAME");
  const cart = await openCart(path, options);
  const name = printableLine(readCart(cart).name);
  if (options.board) {
    const [{ loadBoard }, { checkFitOnBoard }, { estimateOnTrial }, { describeEstimate, describeProfile }] =
      await Promise.all([
        import("../boards/board.ts"),
        import("../fit/fit.ts"),
        import("../estimate/frame-rate.ts"),
        import("../estimate/describe.ts"),
      ]);
    const board = loadBoard(options.board);
    const trial = planTrial(cart, options, board.name);
    await checkFitOnBoard(cart, board, trial);
    print(describeEstimate(await estimateOnTrial(cart, board, trial), board));
    if (options.profile) {
      const { profileOnTrial } = await import("../estimate/profile.ts");
      print(describeProfile(await profileOnTrial(cart, board, trial), board));
    }
    print(`${name}: fits ${board.name}`);
    return;
  }
  const trial = planTrial(cart, options);
  const { game, failure, use } = await watchTrial(cart, { ...trial, onWarning: tell });
  if (failure || !use) throw failure;
  print(`${name}: no faults`);
  print(`size: ${kilobytes(cart.length)}`);
  print(`engine tables: ${kilobytes(game.kernel.arenaSize)} at the start`);
  print(`script heap: ${kilobytes(use.total)} at its peak, over ${trial.frames} frames of ${trial.inputName}`);
  for (const line of describeParts(use)) print(line);
}

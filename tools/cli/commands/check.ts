import type { Command } from "commander";
import type { CheckOptions } from "../../check/check.ts";
import { boardOption, framesOption, pinOption, pressOption, replayOption, seedOption, takesCart } from "../options.ts";

export function checkCommand(program: Command): void {
  takesCart(program.command("check").description("validate a cart, and report its size and heap"))
    .addOption(boardOption("say whether it fits this board, and estimate its frame rate there"))
    .option("--profile", "with --board, list the dearest functions and their milliseconds a frame there")
    .addOption(framesOption("play this many frames (default: 600, or until the presses or the replay end)"))
    .addOption(pressOption())
    .addOption(pinOption())
    .addOption(seedOption("0"))
    .addOption(replayOption())
    .action(async (path: string, options: CheckOptions) => (await import("../../check/check.ts")).check(path, options));
}

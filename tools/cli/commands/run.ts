import { type Command, Option } from "commander";
import type { RunOptions } from "../../run/run.ts";
import { boardOption, framesOption, pinOption, pressOption, replayOption, seedOption, takesCart } from "../options.ts";

export function runCommand(program: Command): void {
  takesCart(program.command("run").description("play a cart in a window, or run it headless"))
    .option("--headless", "run as fast as possible, with no window")
    .addOption(framesOption("stop after this many frames"))
    .addOption(pressOption())
    .addOption(pinOption())
    .addOption(seedOption("0 when headless, else fresh"))
    .option("--record <file>", "write the run's input, seed and saved data")
    .addOption(replayOption())
    .option("--screenshot <file>", "write the last frame as a PNG")
    .option("--gif <file>", "write the run as a GIF")
    .option("--wav <file>", "write the run's sound")
    .option("--hash", "print a hash of every frame's objects, pixels and samples")
    .addOption(
      new Option("--host <name>", "sim runs the firmware's C core").choices(["canvas", "sim"]).default("canvas"),
    )
    .addOption(boardOption("use this board's script heap and controls"))
    .option("--saves <dir>", "where saved data lives (headless runs keep none without it)")
    .action(async (path: string, options: RunOptions) => (await import("../../run/run.ts")).run(path, options));
}

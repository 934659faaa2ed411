import { type Command, Option } from "commander";
import type { FirmwareOptions } from "../../firmware/firmware.ts";
import { boardOption, portOption } from "../options.ts";
import { firmwareSimCommand } from "./firmware-sim.ts";

const outOption = (): Option => new Option("--out <folder>", "where to build (default: cartwheel-firmware/BOARD)");

export function firmwareCommand(program: Command): void {
  const firmware = program.command("firmware").description("build, flash or simulate the firmware");
  firmware
    .command("build")
    .description("build a board's image with ESP-IDF, and print its path")
    .addOption(boardOption("the board").makeOptionMandatory())
    .addOption(outOption())
    .action(async (options: FirmwareOptions) => (await import("../../firmware/firmware.ts")).build(options));
  firmware
    .command("flash")
    .description("write a board's image to it, keeping its carts and saves: the packaged one, or else a new build")
    .addOption(boardOption("the board").makeOptionMandatory())
    .addOption(portOption())
    .option("--image <file>", "write this image instead")
    .addOption(new Option("--build", "build with ESP-IDF even if there is a packaged image").conflicts("image"))
    .addOption(outOption().conflicts("image"))
    .action(async (options: FirmwareOptions) => (await import("../../firmware/firmware.ts")).flash(options));
  firmwareSimCommand(firmware);
}

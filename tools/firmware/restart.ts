// Resets a board after flashing, so that it leaves the bootloader and starts the new firmware.
import type { ESPLoader } from "esptool-js";
import type { Board } from "../boards/board.ts";
import type { ChipName } from "../boards/chips.ts";

/** esptool-js's own reset only releases RTS, which restarts nothing. */
const PULSE_RTS = "D0|R1|W100|R0";

/** The registers of the RTC watchdog, and the one whose lowest bit forces the bootloader. */
const REGISTERS: Partial<Record<ChipName, { control: number; timeout: number; lock: number; options: number }>> = {
  esp32c3: { control: 0x60008090, timeout: 0x60008094, lock: 0x600080a8, options: 0x600080f4 },
  esp32s3: { control: 0x60008098, timeout: 0x6000809c, lock: 0x600080b0, options: 0x6000812c },
};
const KEY = 0x50d83aa1;
const TIMEOUT_TICKS = 2000;
/** Enabled, and resetting the whole chip when the time is up. */
const RESET_CHIP = 0xd0000102;

/**
 * A reset through the chip's own USB does not read the boot pin again, so after "hold BOOT" it would only return to the
 * bootloader. One by the watchdog does. Returns whether the watchdog was used, which needs no DTR or RTS.
 */
export async function restart(loader: ESPLoader, { chip, wiring }: Board): Promise<boolean> {
  const registers = wiring.serial === "usb" && REGISTERS[chip];
  if (!registers) {
    await loader.after("custom_reset", false, PULSE_RTS);
    return false;
  }
  await loader.writeReg(registers.options, 0, 1);
  await loader.writeReg(registers.lock, KEY);
  await loader.writeReg(registers.timeout, TIMEOUT_TICKS);
  await loader.writeReg(registers.control, RESET_CHIP);
  return true;
}

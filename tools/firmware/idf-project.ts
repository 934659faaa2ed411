// The ESP-IDF project for one board: firmware/ports/esp-idf, and the files that say which board it is.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packagePath } from "../../runtime/package-root.ts";
import { UserError } from "../../runtime/user-error.ts";
import type { Board } from "../boards/board.ts";
import { chips } from "../boards/chips.ts";
import { wiringAsC } from "./wiring-c.ts";

const PORT = packagePath("firmware/ports/esp-idf");
const BOARD_SETTINGS = "sdkconfig.board";
/** Should hot_code.lf outgrow the ESP32's IRAM, the rest comes out of the heap and the image still links. */
const MORE_IRAM = ["ESP_SYSTEM_ESP32_SRAM1_REGION_AS_IRAM=y"];
/** For chips whose IRAM all comes out of the heap. The panel is polled, and no interrupt allocates or takes a lock. */
const LESS_IRAM = [
  "SPI_MASTER_ISR_IN_IRAM=n",
  "SPI_SLAVE_ISR_IN_IRAM=n",
  "LIBC_LOCKS_PLACE_IN_IRAM=n",
  "HEAP_PLACE_FUNCTION_INTO_FLASH=y",
  "I2C_MASTER_ISR_HANDLER_IN_IRAM=n",
  "HAL_ASSERTION_SILENT=y",
];
/** USB holds its input back while flash is written, so no interrupt needs a ring buffer then. */
const LESS_IRAM_WITHOUT_UART = ["UART_ISR_IN_IRAM=n", "RINGBUF_PLACE_ISR_FUNCTIONS_INTO_FLASH=y"];

function settings({ chip, wiring }: Board): string {
  const psram = [
    "SPIRAM=y",
    "SPIRAM_SPEED_80M=y",
    "SPIRAM_USE_CAPS_ALLOC=y",
    "SPIRAM_IGNORE_NOTFOUND=y",
    chip === "esp32" ? "SPIRAM_BANKSWITCH_ENABLE=n" : `SPIRAM_MODE_${wiring.psramMode === "octal" ? "OCT" : "QUAD"}=y`,
  ];
  const lines = [
    `IDF_TARGET="${chip}"`,
    `ESP_DEFAULT_CPU_FREQ_MHZ_${chips[chip].megahertz}=y`,
    `ESPTOOLPY_FLASHSIZE_${wiring.flashMB}MB=y`,
    `ESPTOOLPY_FLASHMODE_${wiring.flashMode.toUpperCase()}=y`,
    wiring.serial === "usb" ? "ESP_CONSOLE_USB_SERIAL_JTAG=y" : "ESP_CONSOLE_UART_DEFAULT=y",
    ...(chips[chip].serialPins.usb ? ["ESP_CONSOLE_SECONDARY_NONE=y"] : []),
    ...(chip === "esp32s3" ? ["ESP32S3_INSTRUCTION_CACHE_32KB=y"] : []),
    // Writing flash delays interrupts that are not IRAM-safe, and the DAC's driver then loses track of its buffers.
    ...(chips[chip].dacPins.length > 0 ? ["DAC_ISR_IRAM_SAFE=y"] : []),
    ...(wiring.psramMB > 0 ? psram : []),
    ...(chip === "esp32" ? MORE_IRAM : LESS_IRAM),
    ...(wiring.serial === "usb" ? LESS_IRAM_WITHOUT_UART : []),
  ];
  return lines.map((line) => `CONFIG_${line}\n`).join("");
}

const cmakePath = (path: string): string => `[==[${path.replaceAll("\\", "/")}]==]`;

function projectFiles(board: Board): Record<string, string> {
  const files: Record<string, string> = {};
  for (const name of ["CMakeLists.txt", "partitions.csv", "sdkconfig.defaults", "sdkconfig.idf5"]) {
    files[name] = readFileSync(join(PORT, name), "utf8");
  }
  for (const name of readdirSync(join(PORT, "main")))
    files[`main/${name}`] = readFileSync(join(PORT, "main", name), "utf8");
  const sources = ["board_wiring.c", ...board.driverSources.map(cmakePath)].join(" ");
  return {
    ...files,
    "partitions.csv": files["partitions.csv"].replace(/(?<=^carts,.*, )\w+$/m, `0x${board.storeSize.toString(16)}`),
    [BOARD_SETTINGS]: settings(board),
    "main/board_wiring.c": wiringAsC(board),
    "main/board.cmake": `set(CW_CORE ${cmakePath(packagePath("firmware/core"))})\nset(CW_BOARD_SOURCES ${sources})\n`,
  };
}

/** Leaves files that are already right untouched, so that a second build is quick. */
export function writeIdfProject(board: Board, folder: string): void {
  if (existsSync(folder) && readdirSync(folder).length > 0 && !existsSync(join(folder, BOARD_SETTINGS))) {
    throw new UserError(`${folder} holds other files. Name an empty or new folder with --out.`);
  }
  const changed = Object.entries(projectFiles(board)).filter(
    ([name, text]) => !existsSync(join(folder, name)) || readFileSync(join(folder, name), "utf8") !== text,
  );
  // ESP-IDF reads defaults only while it has no settings of its own, and its build folder is tied to one chip.
  if (changed.some(([name]) => name.startsWith("sdkconfig"))) {
    for (const stale of ["sdkconfig", "build"]) rmSync(join(folder, stale), { recursive: true, force: true });
  }
  for (const [name, text] of changed) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { packagePath } from "../../runtime/package-root.ts";
import { FIRMWARE_SIZE, loadBoard } from "../../tools/boards/board.ts";
import { boardNames } from "../../tools/boards/listed.ts";
import { writeIdfProject } from "../../tools/firmware/idf-project.ts";
import { scratchFolder } from "./native.js";

const folder = scratchFolder();
const read = (...parts) => readFileSync(join(folder, ...parts), "utf8");

test.each(boardNames())("%s: the partitions fill no more than the flash, and the settings are its own", (name) => {
  const board = loadBoard(name);
  writeIdfProject(board, join(folder, name));
  const rows = read(name, "partitions.csv").match(/^\w.*/gm);
  const [program, carts] = rows.map((row) => row.split(",").slice(3).map(Number));
  expect([program[0] + program[1], ...carts]).toEqual([FIRMWARE_SIZE, FIRMWARE_SIZE, board.storeSize]);
  expect(carts[0] + carts[1]).toBeLessThanOrEqual(board.wiring.flashMB << 20);
  const settings = read(name, "sdkconfig.board");
  expect(settings).toContain(`CONFIG_IDF_TARGET="${board.chip}"`);
  expect(settings.includes("CONFIG_SPIRAM=y")).toBe(/m5-fire|odroid-go|t-deck|s3-/.test(name));
  expect(settings.includes("CONFIG_DAC_ISR_IRAM_SAFE=y")).toBe(board.chip === "esp32");
  expect(settings.includes("CONFIG_ESP_CONSOLE_USB_SERIAL_JTAG=y")).toBe(board.chip !== "esp32");
});

test("each file of settings that the project's CMakeLists.txt names is in the project", () => {
  writeIdfProject(loadBoard("cyd"), join(folder, "named"));
  const named = new Set(read("named", "CMakeLists.txt").match(/sdkconfig\.\w+/g));
  const written = readdirSync(join(folder, "named")).filter((name) => name.startsWith("sdkconfig."));
  expect([...named].sort()).toEqual(written.sort());
});

test("each of our own functions that the linker is told to put in IRAM exists", () => {
  writeIdfProject(loadBoard("cyd"), join(folder, "hot"));
  const sources = ["firmware/core", "firmware/ports/esp-idf", "dist/firmware"].flatMap((root) =>
    readdirSync(packagePath(root), { recursive: true }).map((file) => packagePath(root, file)),
  );
  const [ours] = read("hot", "main/hot_code.lf").split("[mapping:cartwheel_quickjs]");
  const entries = [...ours.matchAll(/(\w+):(\w+) \(noflash_text\)/g)];
  const isDefined = ([, file, name]) =>
    sources.some(
      (path) =>
        basename(path) === `${file}.c` && new RegExp(`^\\w.*\\b${name}\\(`, "m").test(readFileSync(path, "utf8")),
    );
  expect(entries.length).toBeGreaterThan(0);
  expect(entries.filter((entry) => !isDefined(entry)).map(([entry]) => entry)).toEqual([]);
});

test("the port drops the result of no ESP-IDF call that can fail", () => {
  const folder = packagePath("firmware/ports/esp-idf/main");
  const statement =
    /(?<=[;{})]\s+|else )((?:esp|adc|dac|gpio|i2c|i2s|ledc|spi_bus|spi_device|uart|usb_serial)_\w+|xTask\w+)\(.*\);/gm;
  const dropped = readdirSync(folder)
    .filter((file) => file.endsWith(".c"))
    .flatMap((file) =>
      [
        ...readFileSync(join(folder, file), "utf8")
          .replace(/^ *(\/\/|#).*/gm, "")
          .matchAll(statement),
      ].map(([, name]) => name),
    );
  // These three return nothing.
  expect(dropped.sort()).toEqual(["esp_log_level_set", "esp_restart", "esp_rom_delay_us"]);
});

test("a project keeps its build while its settings stay the same", () => {
  const project = join(folder, "again");
  writeIdfProject(loadBoard("cyd"), project);
  mkdirSync(join(project, "build"));
  const written = statSync(join(project, "main/main.c")).mtimeMs;
  writeIdfProject(loadBoard("esp32-st7789"), project);
  expect([existsSync(join(project, "build")), statSync(join(project, "main/main.c")).mtimeMs]).toEqual([true, written]);
  expect(read("again/main/board_wiring.c")).toContain('"esp32-st7789"');
  writeIdfProject(loadBoard("c3-st7789"), project);
  expect(existsSync(join(project, "build"))).toBe(false);
});

test("a folder of other files is not built in", () => {
  mkdirSync(join(folder, "mine/build"), { recursive: true });
  writeFileSync(join(folder, "mine/CMakeLists.txt"), "mine");
  expect(() => writeIdfProject(loadBoard("cyd"), join(folder, "mine"))).toThrow("holds other files");
  expect([read("mine/CMakeLists.txt"), existsSync(join(folder, "mine/build"))]).toEqual(["mine", true]);
});

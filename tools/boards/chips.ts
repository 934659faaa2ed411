// The facts about each supported ESP32 chip: its pins, memory and flash.
export const KB = 1024;
export const MB = 1024 * KB;

export const chipNames = ["esp32", "esp32s3", "esp32c3"] as const;
export type ChipName = (typeof chipNames)[number];

export interface Chip {
  title: string;
  /** How a firmware image names it. */
  imageId: number;
  megahertz: number;
  /** Pins that exist and are not wired to the flash chip. */
  pins: number[];
  inputOnlyPins: number[];
  /** The pins of ADC1, in the order of its channels. */
  adcPins: number[];
  dacPins: number[];
  /** For PWM, less one that is kept for the backlight. */
  pwmChannels: number;
  i2cBuses: number;
  /** Pins that its own serial ports take. A chip without `usb` has no USB-Serial-JTAG. */
  serialPins: { uart: number[]; usb?: number[] };
  /** Pins that each kind of PSRAM takes. A kind that is missing here does not work with the chip. */
  psramPins: { quad?: number[]; octal?: number[] };
  /** The most PSRAM that it can address. */
  psramWindow: number;
  /** The most flash that it can map for carts, beside the firmware and PSRAM. */
  storeWindow: number;
  /** Internal RAM that a small ESP-IDF program without radio finds free. */
  freeRam: number;
  /** That RAM is in separate regions. This is the largest block that one of them can be counted on for. */
  largestBlock: number;
}

const range = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);

export const chips: Record<ChipName, Chip> = {
  esp32: {
    title: "ESP32",
    imageId: 0,
    megahertz: 240,
    pins: [...range(0, 5), ...range(12, 23), ...range(25, 27), ...range(32, 39)],
    inputOnlyPins: range(34, 39),
    adcPins: [36, 37, 38, 39, 32, 33, 34, 35],
    dacPins: [25, 26],
    pwmChannels: 7,
    i2cBuses: 2,
    serialPins: { uart: [1, 3] },
    psramPins: { quad: [16, 17] },
    psramWindow: 4 * MB,
    storeWindow: 3 * MB,
    freeRam: 285 * KB,
    largestBlock: 104 * KB,
  },
  esp32s3: {
    title: "ESP32-S3",
    imageId: 9,
    megahertz: 240,
    pins: [...range(0, 21), ...range(33, 48)],
    inputOnlyPins: [],
    adcPins: range(1, 10),
    dacPins: [],
    pwmChannels: 7,
    i2cBuses: 2,
    serialPins: { uart: [43, 44], usb: [19, 20] },
    psramPins: { quad: [], octal: range(33, 37) },
    psramWindow: 16 * MB,
    storeWindow: 12 * MB,
    freeRam: 359 * KB,
    largestBlock: 192 * KB,
  },
  esp32c3: {
    title: "ESP32-C3",
    imageId: 5,
    megahertz: 160,
    pins: [...range(0, 10), ...range(18, 21)],
    inputOnlyPins: [],
    adcPins: range(0, 4),
    dacPins: [],
    pwmChannels: 5,
    i2cBuses: 1,
    serialPins: { uart: [20, 21], usb: [18, 19] },
    psramPins: {},
    psramWindow: 0,
    storeWindow: 6 * MB,
    freeRam: 322 * KB,
    largestBlock: 104 * KB,
  },
};

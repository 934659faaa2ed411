import type { SpiPanel } from "../boards/schema.ts";

const MIRROR_ROWS = 0x80;
const MIRROR_COLUMNS = 0x40;
const EXCHANGE_AXES = 0x20;
const ST7789_COLUMNS = 240;
const ST7789_ROWS = 320;

/**
 * Where the glass starts in the controller's memory, as MADCTL has turned it. ST7789 glass is centred in that memory,
 * but for the square kind, which sits at the top. The other controllers' glass fills theirs.
 */
export function panelOffset({ driver, width, height, madctl, offset }: SpiPanel): [number, number] {
  if (offset) return offset;
  const exchanged = (madctl & EXCHANGE_AXES) !== 0;
  const [columns, rows] = exchanged ? [height, width] : [width, height];
  const [spareColumns, spareRows] = [ST7789_COLUMNS - columns, ST7789_ROWS - rows];
  if (driver !== "st7789" || spareColumns < 0 || spareRows < 0) return [0, 0];
  const left = Math.floor(spareColumns / 2);
  const top = columns === rows ? 0 : Math.floor(spareRows / 2);
  const column = madctl & MIRROR_COLUMNS ? spareColumns - left : left;
  const row = madctl & MIRROR_ROWS ? spareRows - top : top;
  return exchanged ? [row, column] : [column, row];
}

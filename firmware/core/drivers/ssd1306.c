#include "ssd1306.h"

#include <string.h>

#include "faults.h"

#define COLUMNS 128
#define RESET_US 10000
#define CONTRAST_AT_RESET 0x7f

// The first byte of a write says what the rest are.
enum { COMMANDS = 0x00, PIXELS = 0x40 };

enum {
  SET_ADDRESSING = 0x20,
  SET_COLUMNS = 0x21,
  SET_PAGES = 0x22,
  START_LINE_0 = 0x40,
  SET_CONTRAST = 0x81,
  SET_CHARGE_PUMP = 0x8d,
  MIRROR_COLUMNS = 0xa0,
  SHOW_MEMORY = 0xa4,
  INVERSION = 0xa6,
  SET_LAST_ROW = 0xa8,
  DISPLAY_OFF = 0xae,
  DISPLAY_ON = 0xaf,
  SCAN_DOWN = 0xc0,
  SCAN_UP = 0xc8,
  SET_ROW_OFFSET = 0xd3,
  SET_ROW_WIRING = 0xda,
};

enum { HORIZONTAL = 0x00, CHARGE_PUMP_ON = 0x14, SEQUENTIAL_ROWS = 0x02, ALTERNATE_ROWS = 0x12 };

static struct {
  cw_display display;
  const cw_hardware *hardware;
  const cw_ssd1306_wiring *wiring;
  void *device;
  bool lit;
} oled;

// A panel that does not answer is left dark: the device must still take uploads.
static void transmit(uint8_t kind, const uint8_t *bytes, size_t size) {
  uint8_t message[1 + COLUMNS];
  message[0] = kind;
  memcpy(message + 1, bytes, size);
  if (!oled.hardware->i2c_write(oled.device, message, 1 + size)) cw_fault_note(CW_PART_DISPLAY, CW_NO_I2C_ANSWER);
}

static void send_area(cw_display *self, cw_rect area, uint8_t *pixels) {
  (void)self;
  const uint8_t column = (uint8_t)(area.x + oled.wiring->column_offset), page = (uint8_t)(area.y / 8);
  const uint8_t window[] = {SET_COLUMNS, column, (uint8_t)(column + area.width - 1), SET_PAGES, page, page};
  transmit(COMMANDS, window, sizeof window);
  transmit(PIXELS, pixels, (size_t)area.width);
}

static void light_once(cw_display *self) {
  (void)self;
  if (!oled.lit) transmit(COMMANDS, &(uint8_t){DISPLAY_ON}, 1);
  oled.lit = true;
}

void cw_ssd1306_set_brightness(int level) {
  int full = CONTRAST_AT_RESET;
  for (const uint8_t *next = oled.wiring->init; *next; next += 1 + *next) {
    if (next[0] == 2 && next[1] == SET_CONTRAST) full = next[2];
  }
  transmit(COMMANDS, (uint8_t[]){SET_CONTRAST, (uint8_t)(full * level / CW_FULL_LEVEL)}, 2);
}

cw_display *cw_ssd1306_open(const cw_hardware *hardware, const cw_ssd1306_wiring *wiring) {
  oled.hardware = hardware;
  oled.wiring = wiring;
  oled.device = hardware->i2c_open(&wiring->bus);
  oled.display = (cw_display){wiring->width, wiring->height, CW_PIXELS_MONO, .send = send_area, .show = light_once};
  for (int level = 0; level < 2; level++) {
    cw_drive(hardware, wiring->reset, level);
    hardware->delay_us(RESET_US);
  }
  const uint8_t setup[] = {
      DISPLAY_OFF,
      SET_LAST_ROW, (uint8_t)(wiring->height - 1),
      SET_ROW_OFFSET, 0,
      START_LINE_0,
      // Of the usual panels, only the strips (128x32, 96x16) wire their rows in sequence.
      SET_ROW_WIRING, wiring->width > 2 * wiring->height ? SEQUENTIAL_ROWS : ALTERNATE_ROWS,
      SET_CHARGE_PUMP, CHARGE_PUMP_ON,
      SET_ADDRESSING, HORIZONTAL,
      (uint8_t)(MIRROR_COLUMNS | !wiring->upside_down),
      wiring->upside_down ? SCAN_DOWN : SCAN_UP,
      (uint8_t)(INVERSION | wiring->invert),
      SHOW_MEMORY,
  };
  transmit(COMMANDS, setup, sizeof setup);
  for (const uint8_t *next = wiring->init; *next; next += 1 + *next) transmit(COMMANDS, next + 1, *next);
  return &oled.display;
}

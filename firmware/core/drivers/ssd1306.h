// The SSD1306, a 1-bit OLED of up to 128x64, over I2C.
#ifndef CW_SSD1306_H
#define CW_SSD1306_H

#include "hardware.h"

typedef struct cw_ssd1306_wiring {
  int width, height;
  cw_i2c_wiring bus;
  int reset; // or CW_NO_PIN
  int column_offset;
  bool upside_down, invert;
  // Further commands, each preceded by its length. A length of 0 ends them.
  const uint8_t *init;
} cw_ssd1306_wiring;

cw_display *cw_ssd1306_open(const cw_hardware *hardware, const cw_ssd1306_wiring *wiring);

// An OLED has no backlight, so this sets its contrast. At 0 it is faint, not dark.
void cw_ssd1306_set_brightness(int level);

#endif

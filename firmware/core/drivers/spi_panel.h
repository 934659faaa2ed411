// Colour panels that speak MIPI DCS over SPI: the ST7789, the ILI9341 and their kin.
#ifndef CW_SPI_PANEL_H
#define CW_SPI_PANEL_H

#include "hardware.h"

typedef struct cw_spi_panel_wiring {
  int width, height;
  cw_spi_wiring bus;
  int reset, backlight; // or CW_NO_PIN
  bool reset_active_high, backlight_active_low, invert;
  // If not 0, the backlight's driver has this many levels, and counts pulses in place of following PWM.
  int backlight_steps;
  uint8_t madctl;
  // Where the glass starts in the controller's memory, once `madctl` has turned it.
  int offset_x, offset_y;
  // Further commands, each preceded by its length. A length of 0 ends them.
  const uint8_t *init;
} cw_spi_panel_wiring;

cw_display *cw_spi_panel_open(const cw_hardware *hardware, const cw_spi_panel_wiring *wiring);

// Only for a panel with a backlight pin.
void cw_spi_panel_set_brightness(int level);

#endif

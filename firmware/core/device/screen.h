// Shows the running cart on the device's display, and sets the display pipeline up again for each new cart.
#ifndef CW_SCREEN_H
#define CW_SCREEN_H

#include "display/pipeline.h"
#include "port.h"

typedef struct cw_device_screen {
  const cw_port *port;
  cw_screen size;
  cw_pipeline *pipeline; // NULL while closed
  uint16_t *row;
  // Shown in place of the kernel's picture, unless NULL.
  const char *notice;
  // Shown on top, unless empty.
  char overlay[40];
  // A picture had too much in it, and was left unfinished.
  bool is_overdrawn;
} cw_device_screen;

// False if memory is short.
bool cw_screen_open(cw_device_screen *screen, const cw_port *port, cw_screen size, const char *notice);
void cw_screen_close(cw_device_screen *screen);
void cw_screen_present(cw_device_screen *screen);

// Without the overlay. NULL past the last row.
const uint16_t *cw_screen_row(cw_device_screen *screen, uint32_t y);

#endif

// The XPT2046, a resistive touch controller. It needs so few bits a frame that its pins are driven directly.
#ifndef CW_XPT2046_H
#define CW_XPT2046_H

#include "hardware.h"

typedef struct cw_xpt2046_wiring {
  int sclk, mosi, miso, cs;
  int irq; // or CW_NO_PIN
} cw_xpt2046_wiring;

void cw_xpt2046_open(const cw_hardware *hardware, const cw_xpt2046_wiring *wiring);

// Whether the display is touched, and if so the controller's two readings.
bool cw_xpt2046_read(const cw_hardware *hardware, const cw_xpt2046_wiring *wiring, int *x, int *y);

#endif

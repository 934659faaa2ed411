// The pins that a board's file names for carts: LEDs, sensors, and whatever is wired to a free pin.
#ifndef CW_NAMED_PINS_H
#define CW_NAMED_PINS_H

#include "hardware.h"

typedef struct cw_named_pin {
  const char *name;
  int pin;
  cw_pin_mode mode;
  bool active_low;
} cw_named_pin;

// Leaves every output at rest.
const cw_pins *cw_named_pins_open(const cw_hardware *hardware, const cw_named_pin *pins, int count);

#endif

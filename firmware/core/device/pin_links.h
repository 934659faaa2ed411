// Matches the pins that the running cart lists to the board's pins by name, and passes readings and outputs between
// them.
#ifndef CW_PIN_LINKS_H
#define CW_PIN_LINKS_H

#include "board.h"
#include "cw_abi.h"
#include "port.h"

// All zeros is a cart without pins.
typedef struct cw_pin_links {
  uint32_t count;
  int8_t numbers[CW_ABI_MAX_PINS]; // on the board, or -1
  int16_t levels[CW_ABI_MAX_PINS], dimming;
} cw_pin_links;

// The cart must have passed the kernel's check.
void cw_pin_links_open(cw_pin_links *pins, const cw_port *port, const uint8_t *cart);

void cw_pin_links_read(const cw_pin_links *pins, const cw_port *port, int32_t readings[CW_ABI_MAX_PINS]);

// Passes on the outputs and the brightness that a frame has changed in the ABI's Exchange.
void cw_pin_links_write(cw_pin_links *pins, const cw_port *port, const uint8_t *exchange);

// Puts the outputs and the backlight back to rest.
void cw_pin_links_close(cw_pin_links *pins, const cw_port *port);

#endif

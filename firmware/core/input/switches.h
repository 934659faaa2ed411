// Reads buttons, however the board wires them. They are read once a frame, which is slow enough to need no debouncing.
#ifndef CW_SWITCHES_H
#define CW_SWITCHES_H

#include "../drivers/hardware.h"
#include "controls.h"

typedef struct cw_button {
  int pin;
  cw_control control;
  bool active_high;
} cw_button;

// One of several buttons on a resistor ladder: held while the pin reads from `low` to `high`.
typedef struct cw_rung {
  int pin, low, high;
  cw_control control;
} cw_rung;

#define CW_KEY_COLUMNS 8
typedef cw_control cw_key_row[CW_KEY_COLUMNS];

// One row at a time is pulled low: directly, or by giving its number to a decoder.
typedef struct cw_matrix {
  bool addressed;
  int selector_count, input_count, row_count;
  const int *selectors, *inputs;
  const cw_key_row *keys;
} cw_matrix;

// A keyboard on I2C: a TCA8418, or one that answers with a byte of held keys for each row.
#define CW_KEYBOARD_ROWS 16
typedef struct cw_keyboard {
  cw_i2c_wiring bus;
  bool is_tca8418;
  int init_size, row_count;
  const uint8_t *init;
  const cw_key_row *keys;
} cw_keyboard;

typedef struct cw_switch_wiring {
  int button_count, rung_count;
  const cw_button *buttons;
  const cw_rung *rungs;
  // Each of these may be NULL. A trackball is four pins, up, down, left and right, that toggle as it rolls.
  const cw_matrix *matrix;
  const cw_keyboard *keyboard;
  const int *trackball;
} cw_switch_wiring;

void cw_switches_open(const cw_hardware *hardware, const cw_switch_wiring *wiring);

void cw_switches_read(cw_controls *controls);

#endif

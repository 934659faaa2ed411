// Joins a board's switches, its touch panel and any driver of the user's own into one cw_input.
#ifndef CW_BOARD_INPUT_H
#define CW_BOARD_INPUT_H

#include "../drivers/xpt2046.h"
#include "switches.h"

// Holding `source` also holds `control`.
typedef struct cw_alias {
  cw_control control, source;
} cw_alias;

typedef struct cw_touch_edges {
  bool swap_axes;
  // The readings at the display's edges, after any swap.
  int left, right, top, bottom;
} cw_touch_edges;

typedef struct cw_input_wiring {
  cw_switch_wiring switches;
  // At most one of these two.
  const cw_xpt2046_wiring *xpt2046;
  const cw_i2c_wiring *cst816;
  cw_touch_edges touch_edges;
  bool touch_pad;
  cw_input *(*open_custom)(const cw_hardware *hardware); // or NULL
  int alias_count, home_count;
  const cw_alias *aliases;
  // All of these together are the home gesture.
  const cw_control *home;
} cw_input_wiring;

// With a pad on screen, `*display` is replaced by one that paints it.
cw_input *cw_board_input_open(const cw_hardware *hardware, const cw_input_wiring *wiring, cw_display **display);

#endif

#include "board_input.h"

#include <string.h>

#include "../drivers/cst816.h"
#include "touch_pad.h"

// A finger stays what it was when it landed, so that sliding off the pad clicks nothing, and a drag presses no key.
typedef enum finger_role { LIFTED, ON_PAD, POINTING } finger_role;

static struct {
  cw_input input, *custom;
  const cw_hardware *hardware;
  const cw_input_wiring *wiring;
  const cw_display *display;
  void *cst816;
  finger_role finger;
  int pointer_x, pointer_y;
} board;

static int to_pixel(int reading, int first, int last, int size) {
  const int pixel = (reading - first) * size / (last - first);
  return pixel < 0 ? 0 : pixel >= size ? size - 1 : pixel;
}

static bool locate_finger(int *x, int *y) {
  const cw_input_wiring *wiring = board.wiring;
  const cw_touch_edges *edges = &wiring->touch_edges;
  int first, second;
  const bool is_touched = wiring->xpt2046 ? cw_xpt2046_read(board.hardware, wiring->xpt2046, &first, &second)
                                          : cw_cst816_read(board.hardware, board.cst816, &first, &second);
  if (!is_touched) return false;
  *x = to_pixel(edges->swap_axes ? second : first, edges->left, edges->right, board.display->width);
  *y = to_pixel(edges->swap_axes ? first : second, edges->top, edges->bottom, board.display->height);
  return true;
}

static void read_touch(cw_controls *controls, cw_input_state *state) {
  int x, y;
  if (!locate_finger(&x, &y)) {
    board.finger = LIFTED;
  } else if (board.finger != POINTING && board.wiring->touch_pad && cw_touch_pad_press(x, y, controls)) {
    board.finger = ON_PAD;
  } else if (board.finger != ON_PAD) {
    board.finger = POINTING;
    board.pointer_x = x;
    board.pointer_y = y;
  }
  state->pointer_x = board.pointer_x;
  state->pointer_y = board.pointer_y;
  state->pointer_down = board.finger == POINTING;
}

static void read_input(cw_input *self, cw_input_state *state) {
  (void)self;
  const cw_input_wiring *wiring = board.wiring;
  cw_controls controls = {0};
  uint32_t *pads = controls.held, *keys = controls.held + CW_KEY_CONTROL(0) / 32;
  if (board.custom) {
    board.custom->read(board.custom, state);
    memcpy(pads, state->pads, sizeof state->pads);
    memcpy(keys, state->keys, sizeof state->keys);
  }
  cw_switches_read(&controls);
  if (wiring->xpt2046 || wiring->cst816) read_touch(&controls, state);
  for (int i = 0; i < wiring->alias_count; i++) {
    if (cw_is_held(&controls, wiring->aliases[i].source)) cw_hold(&controls, wiring->aliases[i].control);
  }
  int held = 0;
  while (held < wiring->home_count && cw_is_held(&controls, wiring->home[held])) held++;
  if (held == wiring->home_count) state->home = true;
  memcpy(state->pads, pads, sizeof state->pads);
  memcpy(state->keys, keys, sizeof state->keys);
}

cw_input *cw_board_input_open(const cw_hardware *hardware, const cw_input_wiring *wiring, cw_display **display) {
  board.input.read = read_input;
  board.hardware = hardware;
  board.wiring = wiring;
  board.display = *display;
  cw_switches_open(hardware, &wiring->switches);
  if (wiring->xpt2046) cw_xpt2046_open(hardware, wiring->xpt2046);
  if (wiring->cst816) board.cst816 = hardware->i2c_open(wiring->cst816);
  if (wiring->touch_pad) *display = cw_touch_pad_open(*display);
  if (wiring->open_custom) board.custom = wiring->open_custom(hardware);
  return &board.input;
}

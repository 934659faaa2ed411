#include "switches.h"

#include "../drivers/faults.h"
#include "../drivers/tca8418.h"

#define MATRIX_SETTLE_US 5
// A trackball holds a direction for this many frames after its last tick.
#define ROLL_FRAMES 6
// A keyboard has a processor of its own, which may start later than ours.
#define KEYBOARD_RETRY_FRAMES 60
#define KEYBOARD_PATIENCE_FRAMES (5 * KEYBOARD_RETRY_FRAMES)

static struct {
  const cw_hardware *hardware;
  const cw_switch_wiring *wiring;
  void *keyboard;
  bool keyboard_ready;
  int keyboard_retry_in, keyboard_silent_frames;
  uint8_t keyboard_rows[CW_KEYBOARD_ROWS];
  bool roll_levels[4];
  int roll_frames[4];
} switches;

static void hold_row(cw_controls *controls, const cw_key_row keys, unsigned held) {
  for (int column = 0; column < CW_KEY_COLUMNS; column++) {
    if (held >> column & 1) cw_hold(controls, keys[column]);
  }
}

static void read_rungs(const cw_hardware *hardware, const cw_rung *rungs, int count, cw_controls *controls) {
  for (int i = 0, reading = 0; i < count; i++) {
    if (i == 0 || rungs[i].pin != rungs[i - 1].pin) reading = hardware->analog_read(rungs[i].pin);
    if (reading >= rungs[i].low && reading <= rungs[i].high) cw_hold(controls, rungs[i].control);
  }
}

static void read_matrix(const cw_hardware *hardware, const cw_matrix *matrix, cw_controls *controls) {
  for (int row = 0; row < matrix->row_count; row++) {
    if (matrix->addressed) {
      for (int i = 0; i < matrix->selector_count; i++) hardware->pin_write(matrix->selectors[i], row >> i & 1);
    } else {
      cw_drive(hardware, matrix->selectors[row], false);
    }
    hardware->delay_us(MATRIX_SETTLE_US);
    unsigned held = 0;
    for (int i = 0; i < matrix->input_count; i++) held |= (unsigned)!hardware->pin_read(matrix->inputs[i]) << i;
    hold_row(controls, matrix->keys[row], held);
    // Released, not driven high: two keys of one column would short two driven rows.
    if (!matrix->addressed) hardware->pin_mode(matrix->selectors[row], CW_PIN_PULL_UP);
  }
}

static bool wake_keyboard(const cw_hardware *hardware, const cw_keyboard *keyboard) {
  if (switches.keyboard_retry_in-- > 0) return false;
  switches.keyboard_retry_in = KEYBOARD_RETRY_FRAMES;
  if (keyboard->is_tca8418) return cw_tca8418_start(hardware, switches.keyboard, keyboard->row_count);
  return keyboard->init_size == 0 ||
         hardware->i2c_write(switches.keyboard, keyboard->init, (size_t)keyboard->init_size);
}

static void read_keyboard(const cw_hardware *hardware, const cw_keyboard *keyboard, cw_controls *controls) {
  uint8_t *rows = switches.keyboard_rows;
  if (switches.keyboard_ready) switches.keyboard_silent_frames = 0;
  else if (switches.keyboard_silent_frames < KEYBOARD_PATIENCE_FRAMES) switches.keyboard_silent_frames++;
  else cw_fault_note(CW_PART_KEYBOARD, "it does not say which keys are held");
  if (!switches.keyboard_ready && !wake_keyboard(hardware, keyboard)) return;
  if (keyboard->is_tca8418) {
    switches.keyboard_ready = cw_tca8418_read(hardware, switches.keyboard, rows, keyboard->row_count);
  } else {
    // One that ignored `init` has less to say, and the bus reads as ones after that.
    switches.keyboard_ready = hardware->i2c_read(switches.keyboard, rows, (size_t)keyboard->row_count) &&
                              rows[keyboard->row_count - 1] != 0xff;
  }
  for (int row = 0; switches.keyboard_ready && row < keyboard->row_count; row++) {
    hold_row(controls, keyboard->keys[row], rows[row]);
  }
}

static void read_trackball(const cw_hardware *hardware, const int *pins, cw_controls *controls) {
  for (int direction = CW_UP; direction <= CW_RIGHT; direction++) {
    const bool level = hardware->pin_read(pins[direction]);
    if (level != switches.roll_levels[direction]) switches.roll_frames[direction] = ROLL_FRAMES;
    switches.roll_levels[direction] = level;
    if (switches.roll_frames[direction] == 0) continue;
    switches.roll_frames[direction]--;
    cw_hold(controls, (cw_control)CW_PAD_CONTROL(0, direction));
  }
}

void cw_switches_open(const cw_hardware *hardware, const cw_switch_wiring *wiring) {
  switches.hardware = hardware;
  switches.wiring = wiring;
  for (int i = 0; i < wiring->button_count; i++) {
    hardware->pin_mode(wiring->buttons[i].pin, wiring->buttons[i].active_high ? CW_PIN_PULL_DOWN : CW_PIN_PULL_UP);
  }
  for (int i = 0; i < wiring->rung_count; i++) hardware->pin_mode(wiring->rungs[i].pin, CW_PIN_ANALOG);
  const cw_matrix *matrix = wiring->matrix;
  for (int i = 0; matrix && i < matrix->input_count; i++) hardware->pin_mode(matrix->inputs[i], CW_PIN_PULL_UP);
  for (int i = 0; matrix && i < matrix->selector_count; i++) {
    hardware->pin_mode(matrix->selectors[i], matrix->addressed ? CW_PIN_OUTPUT : CW_PIN_PULL_UP);
  }
  for (int i = 0; wiring->trackball && i < 4; i++) {
    hardware->pin_mode(wiring->trackball[i], CW_PIN_PULL_UP);
    hardware->delay_us(MATRIX_SETTLE_US);
    switches.roll_levels[i] = hardware->pin_read(wiring->trackball[i]);
  }
  if (wiring->keyboard) switches.keyboard = hardware->i2c_open(&wiring->keyboard->bus);
}

void cw_switches_read(cw_controls *controls) {
  const cw_hardware *hardware = switches.hardware;
  const cw_switch_wiring *wiring = switches.wiring;
  for (int i = 0; i < wiring->button_count; i++) {
    const cw_button button = wiring->buttons[i];
    if (hardware->pin_read(button.pin) == button.active_high) cw_hold(controls, button.control);
  }
  read_rungs(hardware, wiring->rungs, wiring->rung_count, controls);
  if (wiring->matrix) read_matrix(hardware, wiring->matrix, controls);
  if (wiring->keyboard) read_keyboard(hardware, wiring->keyboard, controls);
  if (wiring->trackball) read_trackball(hardware, wiring->trackball, controls);
}

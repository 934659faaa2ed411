#include "named_pins.h"

#include <string.h>

#define FULL_READING 4095

static struct {
  const cw_hardware *hardware;
  const cw_named_pin *pins;
  int count;
} named;

static int find(const char *name, size_t length) {
  for (int i = 0; i < named.count; i++) {
    if (strlen(named.pins[i].name) == length && memcmp(named.pins[i].name, name, length) == 0) return i;
  }
  return -1;
}

// Turns a cart's level into the wire's, or back.
static int flip(const cw_named_pin *pin, int level) { return pin->active_low ? CW_FULL_LEVEL - level : level; }

static int read_level(int number) {
  const cw_named_pin *pin = &named.pins[number];
  if (pin->mode == CW_PIN_OUTPUT || pin->mode == CW_PIN_PWM) return 0;
  if (pin->mode != CW_PIN_ANALOG) return flip(pin, named.hardware->pin_read(pin->pin) ? CW_FULL_LEVEL : 0);
  return flip(pin, named.hardware->analog_read(pin->pin) * CW_FULL_LEVEL / FULL_READING);
}

static void write_level(int number, int level) {
  const cw_named_pin *pin = &named.pins[number];
  if (pin->mode == CW_PIN_PWM) named.hardware->pwm_write(pin->pin, flip(pin, level));
  if (pin->mode == CW_PIN_OUTPUT) named.hardware->pin_write(pin->pin, (level >= CW_FULL_LEVEL / 2) != pin->active_low);
}

const cw_pins *cw_named_pins_open(const cw_hardware *hardware, const cw_named_pin *pins, int count) {
  static const cw_pins calls = {find, read_level, write_level};
  named.hardware = hardware;
  named.pins = pins;
  named.count = count;
  for (const cw_named_pin *pin = pins; count-- > 0; pin++) {
    // A PWM pin stays a plain output until a cart writes to it.
    if (pin->mode == CW_PIN_OUTPUT || pin->mode == CW_PIN_PWM) cw_drive(hardware, pin->pin, pin->active_low);
    else hardware->pin_mode(pin->pin, pin->mode);
  }
  return &calls;
}

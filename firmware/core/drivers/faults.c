#include "faults.h"

#include <stdio.h>

static const char *const NAMES[CW_PART_COUNT] = {
    [CW_PART_DISPLAY] = "the display",   [CW_PART_SOUND] = "the sound output", [CW_PART_KEYBOARD] = "the keyboard",
    [CW_PART_OUTPUT] = "an output pin",  [CW_PART_ANALOG] = "an analog input", [CW_PART_SERIAL] = "the serial port",
    [CW_PART_WATCHDOG] = "the watchdog",
};

static const char *volatile causes[CW_PART_COUNT];
static bool is_told[CW_PART_COUNT];

void cw_fault_note(cw_part part, const char *cause) {
  if (!causes[part]) causes[part] = cause;
}

bool cw_fault_take(char *text, size_t capacity) {
  for (int part = 0; part < CW_PART_COUNT; part++) {
    if (!causes[part] || is_told[part]) continue;
    is_told[part] = true;
    snprintf(text, capacity, "warning: %s failed: %s", NAMES[part], causes[part]);
    return true;
  }
  return false;
}

// Faults of the hardware that come to light once the device runs. It carries on without the part, since it must still
// take uploads, and tells its log of each part's first fault.
#ifndef CW_FAULTS_H
#define CW_FAULTS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum cw_part {
  CW_PART_DISPLAY,
  CW_PART_SOUND,
  CW_PART_KEYBOARD,
  CW_PART_OUTPUT,
  CW_PART_ANALOG,
  CW_PART_SERIAL,
  CW_PART_WATCHDOG,
  CW_PART_COUNT,
} cw_part;

#define CW_NO_I2C_ANSWER "it does not answer on I2C. Check its wires, pins and address"

// Any task may call this. `cause` must last for good.
void cw_fault_note(cw_part part, const char *cause);

// Words the next fault that has not been told yet. False if there is none.
bool cw_fault_take(char *text, size_t capacity);

#endif

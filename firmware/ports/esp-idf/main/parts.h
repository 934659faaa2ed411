// The parts of the ESP-IDF port, one for each file. A fault while setting one up prints its cause and restarts the
// chip. A later one goes to the device's log.
#ifndef CW_PARTS_H
#define CW_PARTS_H

#include "drivers/faults.h"
#include "drivers/wiring.h"
#include "esp_err.h"

extern const cw_hardware cw_esp_hardware;

cw_flash cw_esp_flash(void);
cw_memory cw_esp_memory(size_t script_heap);
cw_serial cw_esp_serial(void);
cw_clock cw_esp_clock(void);
cw_boot_cause cw_esp_boot_cause(void);
cw_speaker *cw_esp_speaker(const cw_sound_wiring *wiring);
void cw_esp_pwm_write(int pin, int level);

// Blocks until a byte can be read, or for this many FreeRTOS ticks.
void cw_esp_serial_wait(uint32_t ticks);

// Says whether a call worked, and notes the fault if it did not.
static inline bool cw_esp_check(cw_part part, esp_err_t result) {
  if (result != ESP_OK) cw_fault_note(part, esp_err_to_name(result));
  return result == ESP_OK;
}

#endif

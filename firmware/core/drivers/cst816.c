#include "cst816.h"

// The number of fingers, then x and y in 12 bits each, high byte first.
#define FIRST_REGISTER 0x02

bool cw_cst816_read(const cw_hardware *hardware, void *device, int *x, int *y) {
  uint8_t bytes[5];
  // Left untouched, the chip sleeps and does not answer.
  if (!hardware->i2c_write(device, &(uint8_t){FIRST_REGISTER}, 1)) return false;
  if (!hardware->i2c_read(device, bytes, sizeof bytes) || bytes[0] == 0 || bytes[0] > 2) return false;
  *x = (bytes[1] & 0x0f) << 8 | bytes[2];
  *y = (bytes[3] & 0x0f) << 8 | bytes[4];
  return true;
}

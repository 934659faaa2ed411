#include "tca8418.h"

enum { CONFIGURATION = 0x01, NEXT_EVENT = 0x04, SCANNED_ROWS = 0x1d, SCANNED_COLUMNS = 0x1e };

// A full queue then loses its oldest event, so that no key's release is the one to go.
#define KEEP_NEWEST 0x28
#define QUEUE_LENGTH 10
#define PRESSED 0x80
// Keys are numbered from 1, ten to a row.
#define ROW_STRIDE 10

bool cw_tca8418_start(const cw_hardware *hardware, void *device, int rows) {
  return hardware->i2c_write(device, (uint8_t[]){SCANNED_ROWS, (uint8_t)((1 << rows) - 1)}, 2) &&
         hardware->i2c_write(device, (uint8_t[]){SCANNED_COLUMNS, 0xff}, 2) &&
         hardware->i2c_write(device, (uint8_t[]){CONFIGURATION, KEEP_NEWEST}, 2);
}

bool cw_tca8418_read(const cw_hardware *hardware, void *device, uint8_t *held, int rows) {
  for (int i = 0; i < QUEUE_LENGTH; i++) {
    uint8_t event;
    if (!hardware->i2c_write(device, &(uint8_t){NEXT_EVENT}, 1) || !hardware->i2c_read(device, &event, 1)) return false;
    const int key = (event & ~PRESSED) - 1, row = key / ROW_STRIDE, column = key % ROW_STRIDE;
    if (key < 0) break;
    if (row >= rows || column >= 8) continue;
    held[row] = (uint8_t)(event & PRESSED ? held[row] | 1 << column : held[row] & ~(1 << column));
    // Its release may be next in the queue, and a frame should see it held first.
    if (event & PRESSED) break;
  }
  return true;
}

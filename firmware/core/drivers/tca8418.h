// The TCA8418, which scans a key matrix by itself and queues each press and release.
#ifndef CW_TCA8418_H
#define CW_TCA8418_H

#include "hardware.h"

// Scans `rows` rows of 8 columns. False if the chip does not answer.
bool cw_tca8418_start(const cw_hardware *hardware, void *device, int rows);

// Brings `held`, a byte of keys for each row, up to date. False if the chip does not answer.
bool cw_tca8418_read(const cw_hardware *hardware, void *device, uint8_t *held, int rows);

#endif

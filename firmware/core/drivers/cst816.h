// The CST816, a capacitive touch controller on I2C. The FT6236 and its kin have the same registers.
#ifndef CW_CST816_H
#define CW_CST816_H

#include "hardware.h"

// Whether the display is touched, and if so the controller's two readings.
bool cw_cst816_read(const cw_hardware *hardware, void *device, int *x, int *y);

#endif

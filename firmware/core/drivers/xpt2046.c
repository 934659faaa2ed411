#include "xpt2046.h"

// Each asks for 12 bits, and leaves the chip powered down with its pen interrupt on.
enum { MEASURE_X = 0xd0, MEASURE_Y = 0x90, MEASURE_Z1 = 0xb0, MEASURE_Z2 = 0xc0 };

#define FULL_SCALE 4095
#define LEAST_PRESSURE 400

void cw_xpt2046_open(const cw_hardware *hardware, const cw_xpt2046_wiring *wiring) {
  cw_drive(hardware, wiring->cs, true);
  cw_drive(hardware, wiring->sclk, false);
  cw_drive(hardware, wiring->mosi, false);
  hardware->pin_mode(wiring->miso, CW_PIN_PULL_UP);
  if (wiring->irq != CW_NO_PIN) hardware->pin_mode(wiring->irq, CW_PIN_PULL_UP);
}

// 24 clocks: 8 of command, 1 while it is busy, 12 of answer and 3 idle.
static int measure(const cw_hardware *hardware, const cw_xpt2046_wiring *wiring, int command) {
  int answer = 0;
  for (int bit = 23; bit >= 0; bit--) {
    hardware->pin_write(wiring->mosi, command << 16 >> bit & 1);
    hardware->delay_us(1);
    hardware->pin_write(wiring->sclk, true);
    answer = answer << 1 | hardware->pin_read(wiring->miso);
    hardware->pin_write(wiring->sclk, false);
  }
  return answer >> 3 & FULL_SCALE;
}

static int median(const cw_hardware *hardware, const cw_xpt2046_wiring *wiring, int command) {
  const int a = measure(hardware, wiring, command), b = measure(hardware, wiring, command);
  const int c = measure(hardware, wiring, command), low = a < b ? a : b, high = a + b - low;
  return c < low ? low : c > high ? high : c;
}

static bool is_pressed(const cw_hardware *hardware, const cw_xpt2046_wiring *wiring) {
  const int z1 = measure(hardware, wiring, MEASURE_Z1), z2 = measure(hardware, wiring, MEASURE_Z2);
  // A chip that is not there reads as all ones or all zeros.
  return z1 > 0 && z1 < FULL_SCALE && z1 + FULL_SCALE - z2 >= LEAST_PRESSURE;
}

bool cw_xpt2046_read(const cw_hardware *hardware, const cw_xpt2046_wiring *wiring, int *x, int *y) {
  if (wiring->irq != CW_NO_PIN && hardware->pin_read(wiring->irq)) return false;
  hardware->pin_write(wiring->cs, false);
  *x = median(hardware, wiring, MEASURE_X);
  *y = median(hardware, wiring, MEASURE_Y);
  // Asked last, since a finger that lifts meanwhile leaves wild readings.
  const bool pressed = is_pressed(hardware, wiring);
  hardware->pin_write(wiring->cs, true);
  return pressed;
}

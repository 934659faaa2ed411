// The pin and bus functions that a port provides. A driver that uses only these is portable, and can be tested on a
// desktop.
#ifndef CW_HARDWARE_H
#define CW_HARDWARE_H

#include "../board.h"

// A pin that is not connected. No function below may be given it.
#define CW_NO_PIN (-1)

typedef enum cw_pin_mode {
  CW_PIN_OUTPUT,
  CW_PIN_PULL_UP,
  CW_PIN_PULL_DOWN,
  CW_PIN_ANALOG,
  CW_PIN_INPUT,
  // Never given to `pin_mode`: the first `pwm_write` sets it.
  CW_PIN_PWM,
} cw_pin_mode;

typedef struct cw_spi_wiring {
  int mosi, sclk, dc;
  int cs; // or CW_NO_PIN
  int mode;
  uint32_t hertz;
} cw_spi_wiring;

typedef struct cw_i2c_wiring {
  int sda, scl, address;
  uint32_t hertz;
} cw_i2c_wiring;

typedef struct cw_hardware {
  void (*pin_mode)(int pin, cw_pin_mode mode);
  void (*pin_write)(int pin, bool high);
  bool (*pin_read)(int pin);
  // From 0 to 4,095.
  int (*analog_read)(int pin);
  void (*delay_us)(uint32_t duration);

  // The one SPI bus, for a panel with a data/command pin. Each call first waits for any pixels still on their way.
  void (*spi_open)(const cw_spi_wiring *wiring);
  void (*spi_command)(uint8_t command, const uint8_t *parameters, size_t size);
  // Returns at once, and goes on reading `pixels`.
  void (*spi_pixels)(uint8_t command, const uint8_t *pixels, size_t size);
  void (*spi_wait)(void);

  // Devices with the same pins share a bus. Reads and writes are false if the device does not answer.
  void *(*i2c_open)(const cw_i2c_wiring *wiring);
  bool (*i2c_write)(void *device, const uint8_t *bytes, size_t size);
  bool (*i2c_read)(void *device, uint8_t *bytes, size_t size);

  // Keeps the pin high for `level` parts in CW_FULL_LEVEL. It is a PWM pin from then on.
  void (*pwm_write)(int pin, int level);

  // Optional. As `spi_pixels`, for pixels that follow the last with no command between.
  void (*spi_more_pixels)(const uint8_t *pixels, size_t size);
} cw_hardware;

// Makes `pin` an output at this level, unless it is CW_NO_PIN.
static inline void cw_drive(const cw_hardware *hardware, int pin, bool high) {
  if (pin == CW_NO_PIN) return;
  // The level comes first, so that the pin never shows the other one.
  hardware->pin_write(pin, high);
  hardware->pin_mode(pin, CW_PIN_OUTPUT);
}

#endif

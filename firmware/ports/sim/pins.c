// The simulated board's pins, under the firmware's own driver. Each wire's level is a word of a file, which
// tools/sim/simulated-pins.ts reads and writes. The backlight's follows the last pin's.
#include <stdio.h>

#include "drivers/named_pins.h"
#include "sim.h"

#define GPIO_COUNT 49

static volatile int32_t *wires;

static void pin_mode(int pin, cw_pin_mode mode) { (void)pin, (void)mode; }
static void pwm_write(int pin, int level) { wires[pin] = level; }
static void pin_write(int pin, bool high) { wires[pin] = high ? CW_FULL_LEVEL : 0; }
static bool pin_read(int pin) { return wires[pin] >= CW_FULL_LEVEL / 2; }
static int analog_read(int pin) { return (wires[pin] * 4095 + CW_FULL_LEVEL / 2) / CW_FULL_LEVEL; }
static void set_brightness(int level) { wires[GPIO_COUNT] = level; }

void sim_open_pins(cw_port *port) {
  static const cw_hardware hardware = {
      .pin_mode = pin_mode, .pin_write = pin_write, .pin_read = pin_read, .analog_read = analog_read, .pwm_write = pwm_write};
  static cw_named_pin pins[GPIO_COUNT];
  static char names[GPIO_COUNT][32];
  wires = (volatile int32_t *)sim_map_file(sim_setting("wires"), (GPIO_COUNT + 1) * sizeof *wires, 0);
  // Four words for each: its name, pin, mode and polarity.
  const char *rest = sim_setting("pins");
  int count = 0;
  for (int pin, mode, low, size; sscanf(rest, "%31s %d %d %d%n", names[count], &pin, &mode, &low, &size) == 4; rest += size) {
    pins[count] = (cw_named_pin){names[count], pin, (cw_pin_mode)mode, low};
    count++;
  }
  port->pins = cw_named_pins_open(&hardware, pins, count);
  port->set_brightness = set_brightness;
  set_brightness(CW_FULL_LEVEL);
}

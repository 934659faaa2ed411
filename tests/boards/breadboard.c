// A board's drivers on imitation pins and buses. It prints what they send, and obeys one command a line:
//
//   low PIN | analog PIN READING | join ROW_PIN INPUT_PIN | touch X Y | i2c BYTES...   change the hardware
//   decode ADDRESS INPUT_PIN    a key on that row of a decoder whose address is on pins 8, 9 and 11
//   release | read | frame WIDTH HEIGHT    undo all those; print the input; show columns of red, green and blue
//   get NUMBER | put NUMBER LEVEL | dim LEVEL    read and write a named pin; set the brightness
//   mute | faults    stop answering writes on I2C; print the faults that were noted
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "display/pipeline.h"
#include "drivers/faults.h"
#include "drivers/wiring.h"

#define PINS 49
#define UNSET (-1)

static int modes[PINS];
static bool levels[PINS];
static struct {
  bool low[PINS], joined[PINS][PINS], decoded[8][PINS], touched, muted;
  int analog[PINS], touch_x, touch_y, i2c_size;
  uint8_t i2c[16];
} world;
static int touch_clocks, touch_command;

static void print_bytes(const uint8_t *bytes, size_t size) {
  for (size_t i = 0; i < size; i++) printf("%02x", bytes[i]);
  printf("\n");
}

// An XPT2046 takes 8 bits on rising edges, rests for one, and then gives 12.
static bool touch_output(void) {
  const int channel = touch_command >> 4 & 7, bit = 21 - touch_clocks;
  const int readings[8] = {[1] = world.touch_y, [3] = world.touched * 600, [4] = 3000, [5] = world.touch_x};
  return bit >= 0 && bit < 12 && readings[channel] >> bit & 1;
}

static void pin_mode(int pin, cw_pin_mode mode) {
  if (mode == CW_PIN_OUTPUT && modes[pin] == UNSET) printf("drive %d %d\n", pin, levels[pin]);
  modes[pin] = mode;
}

static void pin_write(int pin, bool high) {
  const cw_xpt2046_wiring *touch = cw_board_wiring.input.xpt2046;
  if (touch && pin == touch->sclk && high && !levels[touch->cs]) {
    touch_clocks = touch_clocks % 24 + 1;
    if (touch_clocks <= 8) touch_command = (touch_command << 1 | levels[touch->mosi]) & 0xff;
  }
  if (modes[pin] == CW_PIN_OUTPUT && levels[pin] != high) printf("drive %d %d\n", pin, high);
  levels[pin] = high;
}

static bool pin_read(int pin) {
  const cw_xpt2046_wiring *touch = cw_board_wiring.input.xpt2046;
  assert(modes[pin] == CW_PIN_PULL_UP || modes[pin] == CW_PIN_PULL_DOWN || modes[pin] == CW_PIN_INPUT);
  if (touch && pin == touch->miso) return touch_output();
  if (touch && pin == touch->irq) return !world.touched;
  for (int row = 0; row < PINS; row++) {
    if (world.joined[row][pin] && modes[row] == CW_PIN_OUTPUT) return levels[row];
  }
  return !world.low[pin] && !world.decoded[levels[8] | levels[9] << 1 | levels[11] << 2][pin];
}

static int analog_read(int pin) {
  assert(modes[pin] == CW_PIN_ANALOG);
  return world.analog[pin];
}

static void pwm_write(int pin, int level) { printf("pwm %d %d\n", pin, level); }

static void delay_us(uint32_t duration) {
  if (duration >= 1000) printf("wait %u\n", duration / 1000);
}

static void spi_open(const cw_spi_wiring *bus) {
  printf("spi-open %d %d %d %d %d %u\n", bus->mosi, bus->sclk, bus->cs, bus->dc, bus->mode, bus->hertz);
}

static void spi_send(uint8_t command, const uint8_t *bytes, size_t size) {
  printf("spi %02x", command);
  print_bytes(bytes, size);
}

static void spi_more(const uint8_t *bytes, size_t size) {
  printf("spi-more ");
  print_bytes(bytes, size);
}

static void spi_wait(void) {}

static void *i2c_open(const cw_i2c_wiring *bus) {
  printf("i2c-open %d %d %x %u\n", bus->sda, bus->scl, bus->address, bus->hertz);
  return &world;
}

static bool i2c_write(void *device, const uint8_t *bytes, size_t size) {
  printf("i2c ");
  print_bytes(bytes, size);
  return device == &world && !world.muted;
}

static bool i2c_read(void *device, uint8_t *bytes, size_t size) {
  memcpy(memset(bytes, 0xff, size), world.i2c, (size_t)world.i2c_size);
  return device == &world && world.i2c_size > 0;
}

static void render_columns(void *width, int y, int rows, uint16_t *band) {
  (void)y;
  for (int i = 0; i < rows * *(int *)width; i++) band[i] = (uint16_t[]){0xf800, 0x07e0, 0x001f}[i % *(int *)width % 3];
}

static void show_frame(cw_display *display, cw_screen screen) {
  cw_pipeline *pipeline = cw_pipeline_open(malloc(cw_pipeline_size(display, screen)), display, screen);
  cw_pipeline_present(pipeline, render_columns, &screen.width);
  cw_pipeline_close(pipeline);
  free(pipeline);
}

static void print_input(cw_input *input) {
  cw_input_state state = {0};
  input->read(input, &state);
  printf("input %d %d %d %d", state.home, state.pointer_down, state.pointer_x, state.pointer_y);
  for (int i = 0; i < CW_INPUT_PADS; i++) printf(" %u", state.pads[i]);
  for (int i = 0; i < CW_INPUT_KEYS / 32; i++) printf(" %u", state.keys[i]);
  printf("\n");
}

static void print_faults(void) {
  for (char text[128]; cw_fault_take(text, sizeof text);) puts(text);
}

static void obey(const cw_port *port, const char *verb, const int *n, int count) {
  if (!strcmp(verb, "low")) world.low[n[0]] = true;
  else if (!strcmp(verb, "analog")) world.analog[n[0]] = n[1];
  else if (!strcmp(verb, "join")) world.joined[n[0]][n[1]] = true;
  else if (!strcmp(verb, "decode")) world.decoded[n[0]][n[1]] = true;
  else if (!strcmp(verb, "touch")) world.touched = true, world.touch_x = n[0], world.touch_y = n[1];
  else if (!strcmp(verb, "release")) memset(&world, 0, sizeof world);
  else if (!strcmp(verb, "read")) print_input(port->input);
  else if (!strcmp(verb, "mute")) world.muted = true;
  else if (!strcmp(verb, "faults")) print_faults();
  else if (!strcmp(verb, "get")) printf("level %d\n", port->pins->read(n[0]));
  else if (!strcmp(verb, "put")) port->pins->write(n[0], n[1]);
  else if (!strcmp(verb, "dim")) port->set_brightness(n[0]);
  else if (!strcmp(verb, "frame")) show_frame(port->display, (cw_screen){n[0], n[1], CW_FIT_SCALE});
  else {
    assert(!strcmp(verb, "i2c"));
    for (world.i2c_size = 0; world.i2c_size < count; world.i2c_size++) world.i2c[world.i2c_size] = (uint8_t)*n++;
  }
}

int main(void) {
  static const cw_hardware hardware = {pin_mode, pin_write, pin_read, analog_read, delay_us,  spi_open,
                                       spi_send, spi_send,  spi_wait, i2c_open,    i2c_write, i2c_read,
                                       pwm_write, spi_more};
  static cw_port port;
  memset(modes, UNSET, sizeof modes);
  cw_wiring_open(&cw_board_wiring, &hardware, &port);
  for (char line[80], verb[16]; fgets(line, sizeof line, stdin);) {
    int n[5];
    const int count = sscanf(line, "%15s %d %d %d %d %d", verb, n, n + 1, n + 2, n + 3, n + 4) - 1;
    obey(&port, verb, n, count);
  }
  return 0;
}

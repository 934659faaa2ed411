#include "spi_panel.h"

enum {
  NO_OPERATION = 0x00,
  SOFT_RESET = 0x01,
  SLEEP_OUT = 0x11,
  NORMAL_MODE = 0x13,
  INVERSION_OFF = 0x20,
  INVERSION_ON = 0x21,
  DISPLAY_ON = 0x29,
  SET_COLUMNS = 0x2a,
  SET_ROWS = 0x2b,
  WRITE_MEMORY = 0x2c,
  SET_MADCTL = 0x36,
  SET_PIXEL_FORMAT = 0x3a,
};

#define PIXEL_FORMAT_RGB565 0x55
#define RESET_PULSE_US 10000
// What the controllers ask for after a reset and after waking.
#define SETTLE_US 120000
#define NO_ROW (-1)
// For a backlight driver that counts pulses, such as the AW9364.
#define STEP_PULSE_US 2
#define STEP_WAKE_US 30
#define STEP_OFF_US 3000

static struct {
  cw_display display;
  const cw_hardware *hardware;
  const cw_spi_panel_wiring *wiring;
  cw_rect window; // as last set
  int next_row;   // where more pixels would go, or NO_ROW after a command
  bool lit;
  bool is_dimmable; // the backlight's pin has gone over to PWM
  int step;         // of a backlight that counts pulses; 0 while it is off
} panel;

static void command(uint8_t code) {
  panel.hardware->spi_command(code, NULL, 0);
  panel.next_row = NO_ROW;
}

static void set_range(uint8_t code, int first, int count) {
  const int last = first + count - 1;
  const uint8_t range[] = {(uint8_t)(first >> 8), (uint8_t)first, (uint8_t)(last >> 8), (uint8_t)last};
  panel.hardware->spi_command(code, range, sizeof range);
}

// Each command and its parameters are transfers of their own, which cost more than a row of pixels. So the window always
// reaches the bottom of the panel, and an area that lies straight below the last needs no command.
static void send_area(cw_display *self, cw_rect area, uint8_t *pixels) {
  const cw_rect last = panel.window;
  const size_t size = (size_t)(area.width * area.height * 2);
  const bool has_same_columns = area.x == last.x && area.width == last.width;
  if (has_same_columns && area.y == panel.next_row && panel.hardware->spi_more_pixels) {
    panel.hardware->spi_more_pixels(pixels, size);
  } else {
    panel.window = (cw_rect){area.x, area.y, area.width, self->height - area.y};
    if (!has_same_columns) set_range(SET_COLUMNS, area.x + panel.wiring->offset_x, area.width);
    if (area.y != last.y || !last.height) set_range(SET_ROWS, area.y + panel.wiring->offset_y, panel.window.height);
    panel.hardware->spi_pixels(WRITE_MEMORY, pixels, size);
  }
  panel.next_row = area.y + area.height;
}

static void wait_for_wire(cw_display *self) {
  (void)self;
  panel.hardware->spi_wait();
}

// The panel's memory starts as noise, so it stays dark until it holds a frame.
static void light_once(cw_display *self) {
  (void)self;
  if (panel.lit) return;
  panel.lit = true;
  command(DISPLAY_ON);
  if (!panel.is_dimmable) cw_drive(panel.hardware, panel.wiring->backlight, !panel.wiring->backlight_active_low);
  panel.step = panel.wiring->backlight_steps;
}

static void hold_backlight(bool on, uint32_t duration_us) {
  panel.hardware->pin_write(panel.wiring->backlight, on != panel.wiring->backlight_active_low);
  panel.hardware->delay_us(duration_us);
}

// It switches on at its brightest. Each pulse dims it a step, and after the dimmest comes the brightest again.
static void step_backlight(int wanted) {
  const int steps = panel.wiring->backlight_steps;
  if ((wanted > 0) != (panel.step > 0)) {
    hold_backlight(wanted > 0, wanted > 0 ? STEP_WAKE_US : STEP_OFF_US);
    panel.step = wanted > 0 ? steps : 0;
  }
  for (; panel.step != wanted; panel.step = panel.step > 1 ? panel.step - 1 : steps) {
    hold_backlight(false, STEP_PULSE_US);
    hold_backlight(true, STEP_PULSE_US);
  }
}

void cw_spi_panel_set_brightness(int level) {
  if (panel.wiring->backlight_steps > 0) {
    step_backlight((level * panel.wiring->backlight_steps + CW_FULL_LEVEL - 1) / CW_FULL_LEVEL);
    return;
  }
  panel.hardware->pwm_write(panel.wiring->backlight, panel.wiring->backlight_active_low ? CW_FULL_LEVEL - level : level);
  panel.is_dimmable = true;
}

static void reset(const cw_hardware *hardware, const cw_spi_panel_wiring *wiring) {
  // Brings the clock to its idle level first. A panel without CS would count that edge as a bit, and stay out of step.
  command(NO_OPERATION);
  if (wiring->reset == CW_NO_PIN) {
    command(SOFT_RESET);
  } else {
    cw_drive(hardware, wiring->reset, wiring->reset_active_high);
    hardware->delay_us(RESET_PULSE_US);
    hardware->pin_write(wiring->reset, !wiring->reset_active_high);
  }
  hardware->delay_us(SETTLE_US);
}

cw_display *cw_spi_panel_open(const cw_hardware *hardware, const cw_spi_panel_wiring *wiring) {
  panel.hardware = hardware;
  panel.wiring = wiring;
  panel.window = (cw_rect){0};
  panel.display =
      (cw_display){wiring->width, wiring->height, CW_PIXELS_RGB565, NULL, send_area, wait_for_wire, light_once};
  cw_drive(hardware, wiring->backlight, wiring->backlight_active_low);
  hardware->spi_open(&wiring->bus);
  reset(hardware, wiring);
  command(SLEEP_OUT);
  hardware->delay_us(SETTLE_US);
  hardware->spi_command(SET_PIXEL_FORMAT, &(uint8_t){PIXEL_FORMAT_RGB565}, 1);
  hardware->spi_command(SET_MADCTL, &wiring->madctl, 1);
  command(wiring->invert ? INVERSION_ON : INVERSION_OFF);
  command(NORMAL_MODE);
  for (const uint8_t *next = wiring->init; *next; next += 1 + *next)
    hardware->spi_command(next[1], next + 2, *next - 1u);
  return &panel.display;
}

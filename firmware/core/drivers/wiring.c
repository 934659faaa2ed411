#include "wiring.h"

#include "faults.h"

// Time for a supply that a boot level switched on.
#define POWER_UP_US 50000

static void wake_codec(const cw_hardware *hardware, const cw_codec_wiring *codec) {
  void *device = hardware->i2c_open(&codec->bus);
  for (const uint8_t *next = codec->init; *next; next += 1 + *next) {
    if (!hardware->i2c_write(device, next + 1, *next)) cw_fault_note(CW_PART_SOUND, CW_NO_I2C_ANSWER);
  }
}

void cw_wiring_open(const cw_wiring *wiring, const cw_hardware *hardware, cw_port *port) {
  for (int i = 0; i < wiring->boot_level_count; i++) {
    cw_drive(hardware, wiring->boot_levels[i].pin, wiring->boot_levels[i].high);
  }
  port->pins = cw_named_pins_open(hardware, wiring->named_pins, wiring->named_pin_count);
  hardware->delay_us(POWER_UP_US);
  port->board = &wiring->board;
  if (wiring->spi_panel) port->display = cw_spi_panel_open(hardware, wiring->spi_panel);
  else if (wiring->ssd1306) port->display = cw_ssd1306_open(hardware, wiring->ssd1306);
  else port->display = wiring->open_display(hardware);
  if (wiring->ssd1306) port->set_brightness = cw_ssd1306_set_brightness;
  if (wiring->spi_panel && wiring->spi_panel->backlight != CW_NO_PIN) port->set_brightness = cw_spi_panel_set_brightness;
  if (wiring->codec) wake_codec(hardware, wiring->codec);
  port->input = cw_board_input_open(hardware, &wiring->input, &port->display);
  if (wiring->open_speaker) port->speaker = wiring->open_speaker(hardware);
}

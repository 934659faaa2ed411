// A board's YAML file as a C struct. `cartwheel firmware build` generates its value, and a port starts the drivers from
// it.
#ifndef CW_WIRING_H
#define CW_WIRING_H

#include "../input/board_input.h"
#include "../port.h"
#include "named_pins.h"
#include "spi_panel.h"
#include "ssd1306.h"

typedef enum cw_sound_kind { CW_SOUND_NONE, CW_SOUND_I2S, CW_SOUND_PDM, CW_SOUND_PWM, CW_SOUND_DAC } cw_sound_kind;

typedef struct cw_sound_wiring {
  cw_sound_kind kind;
  int data;
  int bclk, ws; // CW_NO_PIN but for I2S
} cw_sound_wiring;

typedef struct cw_codec_wiring {
  cw_i2c_wiring bus;
  // Writes, each preceded by its length. A length of 0 ends them.
  const uint8_t *init;
} cw_codec_wiring;

typedef struct cw_pin_level {
  int pin;
  bool high;
} cw_pin_level;

typedef struct cw_wiring {
  cw_board board;
  size_t script_heap;
  // Set before anything else is touched.
  int boot_level_count;
  const cw_pin_level *boot_levels;
  // Exactly one of these three.
  const cw_spi_panel_wiring *spi_panel;
  const cw_ssd1306_wiring *ssd1306;
  cw_display *(*open_display)(const cw_hardware *hardware);
  cw_input_wiring input;
  // The port makes the speaker from `sound`, unless the board brings its own.
  cw_sound_wiring sound;
  cw_speaker *(*open_speaker)(const cw_hardware *hardware);
  const cw_codec_wiring *codec; // or NULL
  int named_pin_count;
  const cw_named_pin *named_pins;
} cw_wiring;

extern const cw_wiring cw_board_wiring;

// What a `driver: custom` file defines, one for each part that names it.
cw_display *cw_custom_display(const cw_hardware *hardware);
cw_speaker *cw_custom_speaker(const cw_hardware *hardware);
cw_input *cw_custom_input(const cw_hardware *hardware);

// Starts the board's drivers, and fills in the port's board, display, input and pins, and a custom speaker.
void cw_wiring_open(const cw_wiring *wiring, const cw_hardware *hardware, cw_port *port);

#endif

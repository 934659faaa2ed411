// A board as the core sees it: a name, and one small struct of functions for each of display, speaker and input.
//
// A driver with state of its own makes the struct its first member and casts `self` back.
#ifndef CW_BOARD_H
#define CW_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct cw_board {
  // As `--board` and a cart's `boards:` spell it.
  const char *name;
  const char *chip;
  // What to hold to return to the launcher, in words: "Start + Select".
  const char *home_gesture;
} cw_board;

typedef struct cw_rect {
  int x, y, width, height;
} cw_rect;

typedef enum cw_pixel_format {
  // Rows of RGB565, high byte first, as SPI panels take them.
  CW_PIXELS_RGB565,
  // Pages of 8 rows: a byte is a column, its lowest bit on top. An area is always within one page.
  CW_PIXELS_MONO,
} cw_pixel_format;

// Give `set_pixel` or, for speed, `send`. The other functions may be NULL.
typedef struct cw_display {
  int width, height;
  cw_pixel_format format;
  // `color` is RGB565; on a mono display it is 0 or 0xffff.
  void (*set_pixel)(struct cw_display *self, int x, int y, uint16_t color);
  // Starts sending an area. `pixels` is the driver's, to read or change, until the next `send` or `wait` returns.
  void (*send)(struct cw_display *self, cw_rect area, uint8_t *pixels);
  // Returns once all that was sent has left its buffer.
  void (*wait)(struct cw_display *self);
  // Called after each frame, for a display that shows nothing until it is told to.
  void (*show)(struct cw_display *self);
} cw_display;

#define CW_SPEAKER_RATE 22050

typedef struct cw_speaker {
  // Queues mono samples. It never waits: what does not fit is dropped, and a gap is silence.
  void (*play)(struct cw_speaker *self, const int16_t *samples, size_t count);
} cw_speaker;

#define CW_INPUT_PADS 4
#define CW_INPUT_KEYS 256

typedef struct cw_input_state {
  // From bit 0: up, down, left, right, a, b, x, y, start, select, l, r.
  uint16_t pads[CW_INPUT_PADS];
  // Key number n of the ABI is bit n % 32 of word n / 32.
  uint32_t keys[CW_INPUT_KEYS / 32];
  // In the display's pixels: cw_pipeline_locate turns them into the cart's.
  int pointer_x, pointer_y;
  bool pointer_down;
  // The gesture that returns to the launcher is being held. The core times it.
  bool home;
} cw_input_state;

typedef struct cw_input {
  // Sets what is held now in `state`, which starts as zeros. Called once a frame.
  void (*read)(struct cw_input *self, cw_input_state *state);
} cw_input;

// A level runs from 0, which is at rest, to this.
#define CW_FULL_LEVEL 10000

// The pins that the board's file offers to carts. A cart can reach no others.
typedef struct cw_pins {
  // The number for the calls below, or -1.
  int (*find)(const char *name, size_t length);
  // An output reads as 0, and an input ignores writes.
  int (*read)(int number);
  void (*write)(int number, int level);
} cw_pins;

#endif

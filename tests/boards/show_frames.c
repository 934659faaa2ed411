// Presents frames from stdin on a display in memory. After each it writes the bytes sent and all that the display
// shows.
//
// Arguments: the display's width, height, is-mono and has-only-set-pixel; the screen's width, height and is-cropped;
// the focus's x and y.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "display/pipeline.h"

static cw_screen screen;
static uint16_t *glass, *frame;
static cw_rect pending_area;
static uint8_t *pending;

static void set_pixel(cw_display *self, int x, int y, uint16_t color) {
  assert(x >= 0 && x < self->width && y >= 0 && y < self->height);
  glass[y * self->width + x] = color;
}

static void show_pending(const cw_display *self) {
  cw_display plain = *self;
  plain.send = NULL;
  if (pending) cw_display_send(&plain, pending_area, pending);
}

// As a game's step does, while the end of the last picture is on the wire.
__attribute__((noinline)) static void spoil_stack(void) {
  volatile uint8_t bytes[1 << 16];
  for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = 0xa5;
}

// Reads the buffer as late as DMA might, and then spoils it, as a driver may.
static void finish_sending(cw_display *self) {
  if (!pending) return;
  show_pending(self);
  pending[0] ^= 0xff;
  pending = NULL;
}

static void send_later(cw_display *self, cw_rect area, uint8_t *pixels) {
  assert(area.width > 0 && area.height > 0 && pixels != pending);
  finish_sending(self);
  pending_area = area;
  pending = pixels;
}

static void render(void *context, int y, int rows, uint16_t *band) {
  (void)context;
  assert(y >= 0 && rows > 0 && rows <= CW_BAND_ROWS && y + rows <= screen.height && (uint8_t *)band != pending);
  memcpy(band, frame + y * screen.width, (size_t)(rows * screen.width) * 2);
}

int main(int count, char **words) {
  int arg[10] = {0};
  for (int i = 1; i < count; i++) arg[i] = atoi(words[i]);
  cw_display display = {arg[1], arg[2], arg[3] ? CW_PIXELS_MONO : CW_PIXELS_RGB565, .set_pixel = set_pixel};
  if (!arg[4]) display.send = send_later, display.wait = finish_sending;
  screen = (cw_screen){arg[5], arg[6], arg[7] ? CW_FIT_CROP : CW_FIT_SCALE};
  const size_t glass_size = (size_t)(display.width * display.height) * 2;
  const size_t frame_size = (size_t)(screen.width * screen.height) * 2;
  glass = memset(malloc(glass_size), 0x5a, glass_size);
  frame = malloc(frame_size);
  cw_pipeline *pipeline = cw_pipeline_open(malloc(cw_pipeline_size(&display, screen)), &display, screen);
  if (count > 8) cw_pipeline_focus(pipeline, arg[8], arg[9]);
  while (fread(frame, frame_size, 1, stdin) == 1) {
    const uint32_t sent = (uint32_t)cw_pipeline_present(pipeline, render, NULL);
    spoil_stack();
    show_pending(&display);
    int x = display.width / 2, y = display.height - 1;
    cw_pipeline_locate(pipeline, &x, &y);
    fwrite((uint32_t[]){sent, (uint32_t)x, (uint32_t)y}, 4, 3, stdout);
    fwrite(glass, glass_size, 1, stdout);
  }
  cw_pipeline_close(pipeline);
  free(pipeline);
  return 0;
}

// Measures the display pipeline, and prints the figures as JSON.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "counter.h"
#include "display/color.h"
#include "display/mono.h"
#include "display/pipeline.h"

#define SIDE 240
#define SPRITES 8
#define SPRITE_SIDE 16
#define FRAMES 300
// In sixtieths of a pixel a frame, which is pixels a second.
#define TOP_SPEED 100

typedef struct axis {
  int position, speed;
} axis;

static axis sprites[SPRITES][2];
static cw_pixel_pair noise[SIDE * CW_BAND_ROWS / 2], out[SIDE * CW_BAND_ROWS];
static uint16_t columns[SIDE];

static uint32_t next_random(void) {
  static uint32_t state = 1;
  return state = state * 1664525u + 1013904223u;
}

static int random_below(int limit) { return (int)(next_random() >> 8) % limit; }

static cw_layout doubled_layout(int width, int height) {
  for (int x = 0; x < width; x++) columns[x] = (uint16_t)cw_source_of(x, width / 2, width);
  return cw_layout_fit(width, height, (cw_screen){width / 2, height / 2, CW_FIT_SCALE});
}

static cw_band band_at(const cw_layout *layout, int y) {
  return (cw_band){(const uint16_t *)noise, layout->view.width, y, cw_least(CW_BAND_ROWS, layout->view.height - y)};
}

static void count_color_scalers(void) {
  const cw_layout layout = doubled_layout(SIDE, SIDE);
  unsigned long fast = 0, general = 0;
  for (int y = 0; y < layout.view.height; y += CW_BAND_ROWS) {
    const cw_band band = band_at(&layout, y);
    const cw_rect part = {0, 2 * y, SIDE, 2 * band.rows};
    CW_COUNT(fast, cw_color_double(&band, part, (uint8_t *)out));
    CW_COUNT(general, cw_color_scale(&band, &layout, columns, part, (uint8_t *)out));
  }
  printf("\"colorDouble\":%lu,\"colorGeneral\":%lu,", fast, general);
}

static void count_mono_scalers(void) {
  const cw_layout layout = doubled_layout(128, 64);
  const cw_mono_frame frame = {(uint8_t *)out, 128};
  unsigned long fast = 0, general = 0;
  for (int y = 0; y < layout.view.height; y += CW_BAND_ROWS) {
    const cw_band band = band_at(&layout, y);
    CW_COUNT(fast, cw_mono_pack(&band, &layout, frame));
    CW_COUNT(general, cw_mono_scale(&band, &layout, columns, frame));
  }
  printf("\"monoDouble\":%lu,\"monoGeneral\":%lu,", fast, general);
}

static void discard(cw_display *self, cw_rect area, uint8_t *pixels) { (void)self, (void)area, (void)pixels; }

static void render_nothing(void *context, int y, int rows, uint16_t *band) {
  (void)context, (void)y, (void)rows, (void)band;
}

static void render_sprites(void *context, int y, int rows, uint16_t *band) {
  (void)context;
  memcpy(band, noise, (size_t)rows * SIDE * sizeof *band);
  for (int i = 0; i < SPRITES; i++) {
    const int left = sprites[i][0].position / 60, top = sprites[i][1].position / 60;
    for (int row = cw_within(top - y, 0, rows); row < cw_within(top + SPRITE_SIDE - y, 0, rows); row++) {
      // No two of a sprite's pixels are alike, so all of it changes when it moves.
      for (int x = 0; x < SPRITE_SIDE; x++) band[row * SIDE + left + x] = (uint16_t)(i << 8 | (y + row - top) << 4 | x);
    }
  }
}

static void bounce(axis *along) {
  const int next = along->position + along->speed;
  if (next < 0 || next > (SIDE - SPRITE_SIDE) * 60) along->speed = -along->speed;
  along->position += along->speed;
}

static void count_changes(void) {
  cw_display display = {SIDE, SIDE, CW_PIXELS_RGB565, .send = discard};
  const cw_screen screen = {SIDE, SIDE, CW_FIT_SCALE};
  cw_pipeline *pipeline = cw_pipeline_open(malloc(cw_pipeline_size(&display, screen)), &display, screen);
  unsigned long whole = 0, still = 0, whole_bytes = 0, sprite_bytes = 0;
  CW_COUNT(whole, whole_bytes = cw_pipeline_present(pipeline, render_nothing, NULL));
  CW_COUNT(still, cw_pipeline_present(pipeline, render_nothing, NULL));

  for (int i = 0; i < 2 * SPRITES; i++) {
    sprites[i / 2][i % 2].position = random_below((SIDE - SPRITE_SIDE) * 60);
    sprites[i / 2][i % 2].speed = (60 + random_below(TOP_SPEED - 59)) * (random_below(2) ? 1 : -1);
  }
  cw_pipeline_present(pipeline, render_sprites, NULL);
  for (int frame = 0; frame < FRAMES; frame++) {
    for (int i = 0; i < 2 * SPRITES; i++) bounce(&sprites[i / 2][i % 2]);
    sprite_bytes += cw_pipeline_present(pipeline, render_sprites, NULL);
  }
  printf("\"changedFrame\":%lu,\"stillFrame\":%lu,", whole, still);
  printf("\"wholeFrameBytes\":%lu,\"spriteFrameBytes\":%lu", whole_bytes, sprite_bytes / FRAMES);
}

int main(void) {
  for (size_t i = 0; i < sizeof noise / sizeof *noise; i++) noise[i] = next_random();
  printf("{");
  count_color_scalers();
  count_mono_scalers();
  count_changes();
  printf("}\n");
  return 0;
}

// One cart, run for tools/sim/sim-host.ts.
//
// Standard input holds the saved data and the cart, each after its size, and then a `frame_order` for each frame.
// Standard output holds messages: a type, a size and that many bytes.
#include <stdio.h>
#include <stdlib.h>

#include "display/pipeline.h"
#include "sim.h"
#include "vm/game.h"

enum { WANT_PIXELS = 1, WANT_SAMPLES = 2, WANT_HASH = 4 };
enum { TELL_LOG, TELL_WARNING, TELL_SAVE, TELL_PIXELS, TELL_SAMPLES, TELL_ERROR, TELL_END };

typedef struct frame_order {
  cw_game_input input;
  uint32_t wants;
} frame_order;

typedef struct blob {
  uint32_t size;
  uint8_t *bytes;
} blob;

static cw_game game;
static blob saved;

static blob receive(void) {
  blob in;
  if (fread(&in.size, sizeof in.size, 1, stdin) != 1) sim_fail("its input");
  in.bytes = malloc(in.size + 1);
  if (!in.bytes || fread(in.bytes, 1, in.size, stdin) != in.size) sim_fail("its input");
  return in;
}

static void tell(uint32_t type, const void *bytes, size_t size) {
  uint32_t head[] = {type, (uint32_t)size};
  fwrite(head, sizeof head, 1, stdout);
  fwrite(bytes, 1, size, stdout);
  fflush(stdout);
}

static void log_line(const char *text, size_t size) { tell(TELL_LOG, text, size); }
static void warn(const char *text, size_t size) { tell(TELL_WARNING, text, size); }

static const char *read_save(size_t *size) {
  *size = saved.size;
  return (const char *)saved.bytes;
}

static void write_save(const char *text, size_t size) {
  if (size == saved.size && memcmp(text, saved.bytes, size) == 0) return;
  saved.bytes = realloc(saved.bytes, size + 1);
  saved.size = (uint32_t)size;
  memcpy(saved.bytes, text, size);
  tell(TELL_SAVE, text, size);
}

// In bands, as on a device.
static void render(uint16_t *pixels) {
  game.host->clock->watchdog(CW_ABI_WATCHDOG_MS);
  for (int top = 0; top < game.height; top += CW_BAND_ROWS) {
    int rows = game.height - top < CW_BAND_ROWS ? game.height - top : CW_BAND_ROWS;
    if (!cw_kernel_render(pixels + top * game.width, game.width, top, rows)) cw_game_blame_picture(&game);
  }
  game.host->clock->watchdog(0);
}

static void show_frame(uint32_t wants) {
  static _Alignas(8) uint16_t pixels[CW_ABI_MAX_SCREEN * CW_ABI_MAX_SCREEN];
  _Alignas(8) int16_t samples[CW_MAX_FRAME_SAMPLES];
  size_t pixel_count = (size_t)(game.width * game.height);
  if (wants & (WANT_PIXELS | WANT_HASH)) render(pixels);
  if (game.error) return;
  size_t sample_count = wants & (WANT_SAMPLES | WANT_HASH) ? cw_kernel_mix(samples) : 0;
  if (wants & WANT_HASH) {
    cw_kernel_hash_objects();
    cw_kernel_hash_half_words(pixels, pixel_count);
    cw_kernel_hash_half_words(samples, sample_count);
  }
  if (wants & WANT_PIXELS) tell(TELL_PIXELS, pixels, pixel_count * sizeof *pixels);
  if (wants & WANT_SAMPLES) tell(TELL_SAMPLES, samples, sample_count * sizeof *samples);
}

static bool play(void) {
  for (frame_order order; !game.error && fread(&order, sizeof order, 1, stdin) == 1;) {
    if (cw_game_step(&game, &order.input)) show_frame(order.wants);
  }
  return !game.error;
}

int sim_run_cart(void) {
  cw_memory memory = sim_memory();
  cw_clock clock = sim_clock(false);
  cw_game_host host = {&memory, &clock, sim_setting("board"), log_line, warn, read_save, write_save, NULL};
  saved = receive();
  blob cart = receive();
  if (cw_game_open(&game, &host, cart.bytes, cart.size, sim_number("seed")) && cw_game_load(&game) && play()) {
    uint64_t totals[] = {cw_kernel_hash(), game.dropped_lines};
    tell(TELL_END, totals, sizeof totals);
  } else {
    tell(TELL_ERROR, game.error, strlen(game.error));
  }
  cw_game_close(&game);
  free(cart.bytes);
  return 0;
}

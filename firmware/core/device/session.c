#include "device/session.h"

#include <stdio.h>

#include "cw_launcher.h"

_Static_assert(CW_ABI_MAX_SAVE_BYTES <= CW_MAX_SAVE_SIZE, "the store must hold any save");
_Static_assert(CW_ABI_SAMPLE_RATE == CW_SPEAKER_RATE, "speakers play the kernel's samples as they are");

static cw_session session;

static void log_script(const char *text, size_t size) { cw_log_write(session.log, CW_LOG_SCRIPT, text, size); }
static void log_notice(const char *text, size_t size) { cw_log_write(session.log, CW_LOG_NOTICE, text, size); }

static const char *describe_device(size_t *size) {
  cw_menu menu = {
      .store = session.store,
      .board = session.port->board,
      .view = cw_pipeline_view(session.screen.pipeline),
      .last_cart = session.name,
      .problem = session.problem,
      .has_overlay = session.has_overlay,
  };
  if (session.menu_json) cw_pool_release(&session.game.heap.pool, session.menu_json);
  session.menu_json = cw_pool_allocate(&session.game.heap.pool, cw_menu_describe(&menu, NULL));
  *size = session.menu_json ? cw_menu_describe(&menu, session.menu_json) : 0;
  return session.menu_json ? session.menu_json : "";
}

static const char *read_save(size_t *size) {
  return session.kind == CW_SESSION_LAUNCHER ? describe_device(size) : cw_saves_read(&session.saves, size);
}

static void write_save(const char *text, size_t size) {
  if (session.kind == CW_SESSION_LAUNCHER) session.choice = cw_menu_choice(text);
  else cw_saves_write(&session.saves, text, size);
}

static void flush_saves(uint64_t now_us) {
  cw_status status = cw_saves_flush(&session.saves, now_us);
  if (status == CW_OK) return;
  const char *text = status == CW_FULL ? "the game could not save: the device is full. Remove a cart"
                                       : "the game could not save: writing to flash failed";
  log_notice(text, strlen(text));
}

static void *borrow_scratch(size_t *size) { return cw_pipeline_idle_memory(session.screen.pipeline, size); }

cw_session *cw_session_init(const cw_port *port, cw_store *store, cw_log *log) {
  session = (cw_session){
      .port = port,
      .store = store,
      .log = log,
      .host = {&port->memory, &port->clock, port->board->name, log_script, log_notice, read_save, write_save,
               borrow_scratch},
  };
  return &session;
}

void cw_session_complain(const char *problem) {
  cw_log_write(session.log, CW_LOG_ERROR, problem, strlen(problem));
  snprintf(session.problem, sizeof session.problem, "%s", problem);
}

static void end(void) {
  session.port->clock.watchdog(0);
  cw_pin_links_close(&session.pins, session.port);
  flush_saves(UINT64_MAX);
  cw_screen_close(&session.screen);
  if (session.kind != CW_SESSION_NONE) cw_game_close(&session.game);
  session.menu_json = NULL;
  session.kind = CW_SESSION_NONE;
}

void cw_session_show_notice(const char *notice) {
  end();
  const cw_display *display = session.port->display;
  cw_screen_open(&session.screen, session.port, (cw_screen){display->width, display->height, CW_FIT_SCALE}, notice);
  cw_screen_present(&session.screen);
}

static void fail(const char *error) {
  cw_session_complain(error);
  if (session.kind == CW_SESSION_LAUNCHER) cw_session_show_notice(session.problem);
  else cw_session_start_launcher();
}

static void begin(cw_session_kind kind, const uint8_t *cart, size_t size, uint32_t seed) {
  session.kind = kind;
  session.seed = seed;
  session.choice = CW_NO_CHOICE;
  memset(session.seen_up, 0, sizeof session.seen_up);
  cw_game *game = &session.game;
  if (!cw_game_open(game, &session.host, cart, size, seed)) {
    fail(game->error);
    return;
  }
  cw_pin_links_open(&session.pins, session.port, cart);
  cw_screen screen = {game->width, game->height, cw_cart_crop(cart) ? CW_FIT_CROP : CW_FIT_SCALE};
  if (!cw_screen_open(&session.screen, session.port, screen, NULL)) {
    fail("out of memory: the device has no room to draw this cart's screen");
  } else if (!cw_game_load(game)) {
    fail(game->error);
  }
}

void cw_session_start_launcher(void) {
  end();
  begin(CW_SESSION_LAUNCHER, cw_launcher, CW_LAUNCHER_SIZE, 0);
}

void cw_session_start_cart(const char *name, uint32_t seed) {
  // `name` may lie in the directory, which ending the last cart can rewrite.
  char copy[CW_NAME_SIZE];
  snprintf(copy, sizeof copy, "%s", name);
  end();
  memcpy(session.name, copy, sizeof copy);
  session.problem[0] = '\0';
  session.saves = (cw_saves){.store = session.store, .pool = &session.game.heap.pool, .name = session.name};
  const cw_record *record = cw_store_find(session.store, CW_RECORD_CART, session.name);
  if (record) begin(CW_SESSION_CART, cw_store_bytes(session.store, record), record->size, seed);
  else cw_session_start_launcher();
}

static cw_game_input translate(const cw_input_state *state) {
  cw_game_input input = {0};
  memcpy(input.buttons, state->keys, CW_ABI_FIRST_PAD_BUTTON / 8);
  for (int pad = 0; pad < CW_INPUT_PADS; pad++) {
    int bit = CW_ABI_FIRST_PAD_BUTTON + pad * CW_ABI_PAD_STRIDE;
    input.buttons[bit / 32] |= (uint32_t)state->pads[pad] << bit % 32;
  }
  input.buttons[CW_ABI_POINTER_BUTTON / 32] |= (uint32_t)state->pointer_down << CW_ABI_POINTER_BUTTON % 32;
  for (int i = 0; i < CW_ABI_BUTTON_WORDS; i++) {
    session.seen_up[i] |= ~input.buttons[i];
    input.buttons[i] &= session.seen_up[i];
  }
  // A lifted finger stays where it was last.
  static int x, y;
  if (state->pointer_down) {
    x = state->pointer_x;
    y = state->pointer_y;
    cw_pipeline_locate(session.screen.pipeline, &x, &y);
  }
  input.pointer_x = x;
  input.pointer_y = y;
  cw_pin_links_read(&session.pins, session.port, input.readings);
  return input;
}

static void follow_choice(void) {
  const cw_record *cart = cw_store_cart_at(session.store, (uint32_t)session.choice);
  session.choice = CW_NO_CHOICE;
  if (cart) cw_session_start_cart(cart->name, session.port->clock.entropy());
  else session.has_overlay = !session.has_overlay;
}

static void tell_of_dropped_lines(void) {
  if (session.game.dropped_lines == 0) return;
  char text[72];
  unsigned count = (unsigned)session.game.dropped_lines;
  int size = snprintf(text, sizeof text, "warning: %u lines were over the log's rate limit", count);
  log_notice(text, (size_t)size);
  session.game.dropped_lines = 0;
}

void cw_session_present(void) {
  cw_screen_present(&session.screen);
  if (session.screen.is_overdrawn) fail(cw_game_blame_picture(&session.game));
}

void cw_session_step(const cw_input_state *state) {
  if (session.kind == CW_SESSION_NONE) return;
  cw_game_input input = translate(state);
  if (!cw_game_step(&session.game, &input)) {
    fail(session.game.error);
    return;
  }
  cw_pin_links_write(&session.pins, session.port, session.game.exchange);
  tell_of_dropped_lines();
  cw_speaker *speaker = session.port->speaker;
  if (speaker) {
    _Alignas(8) int16_t samples[CW_MAX_FRAME_SAMPLES];
    speaker->play(speaker, samples, cw_kernel_mix(samples));
  }
  flush_saves(session.port->clock.now_us());
  if (session.kind != CW_SESSION_LAUNCHER) return;
  session.problem[0] = '\0';
  if (session.choice != CW_NO_CHOICE) follow_choice();
}

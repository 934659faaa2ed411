// The device's main loop: it runs the game's frames, and carries out requests from the serial link between them.
//
// A device always starts in the launcher, so no cart can keep it restarting.
#include <stdio.h>

#include "device/session.h"
#include "drivers/faults.h"
#include "link/link.h"

#define SECOND_US 1000000u
#define FRAME_US ((SECOND_US + CW_ABI_FRAME_RATE / 2) / CW_ABI_FRAME_RATE)
// When further behind than this many frames, the game slows down rather than never being drawn.
#define MOST_STEPS_PER_PICTURE 4
#define HOME_HOLD_US (2 * SECOND_US)
// A computer that says nothing for this long has gone, and the device stops waiting for it.
#define PATIENCE_US (3 * SECOND_US)
// After a change to the store, so that an upload's own request to start can come first.
#define SETTLE_US 200000u

typedef struct frame_meter {
  uint64_t since_us;
  uint32_t pictures, busy_us;
  uint32_t pictures_per_second, picture_us;
  bool is_settled;
} frame_meter;

static const cw_port *port;
static cw_store store;
static cw_link link;
static cw_session *session;
static frame_meter meter;
static uint64_t next_frame_us, last_heard_us, home_up_us;
static bool is_held, is_home_spent;

// A change to the store, during which nothing runs.
static struct {
  bool is_under_way;
  uint32_t received;
  uint64_t progress_us;
} change;

static struct {
  char name[CW_NAME_SIZE]; // empty if none was asked for
  uint32_t seed;
} wanted;

static void report(cw_device_report *out) {
  bool is_running = session->kind != CW_SESSION_NONE;
  *out = (cw_device_report){
      .board = port->board->name,
      .cart = wanted.name[0] ? wanted.name : session->kind == CW_SESSION_CART ? session->name : "",
      .abi_version = CW_ABI_CART_VERSION,
      .display_width = (uint32_t)port->display->width,
      .display_height = (uint32_t)port->display->height,
      .screen_width = (uint32_t)session->screen.size.width,
      .screen_height = (uint32_t)session->screen.size.height,
      .heap_limit = (uint32_t)port->memory.script_heap,
      .heap_used = is_running ? (uint32_t)cw_heap_used(&session->game.heap) : 0,
      .frame = is_running && !wanted.name[0] ? session->game.frame : 0,
      .seed = session->seed,
      .frames_per_second = meter.pictures_per_second,
      .frame_us = meter.picture_us,
  };
}

static void leave_cart(const char *name) {
  if (name && session->kind == CW_SESSION_CART && strcmp(name, session->name) != 0) return;
  wanted.name[0] = '\0';
  if (!change.is_under_way) cw_session_show_notice("\n Updating...");
  change.is_under_way = true;
  change.progress_us = 0;
}

static void ask_for_cart(const char *name, const uint32_t *seed) {
  snprintf(wanted.name, sizeof wanted.name, "%s", name);
  wanted.seed = seed ? *seed : port->clock.entropy();
}

static void hold(bool on) { is_held = on; }
static const uint16_t *screen_row(uint32_t y) { return cw_screen_row(&session->screen, y); }
static void show_overlay(bool on) { session->has_overlay = on; }

void cw_device_start(const cw_port *given) {
  static const cw_link_device device = {report, leave_cart, ask_for_cart, hold, screen_row, show_overlay};
  port = given;
  cw_store_open(&store, &port->flash);
  cw_link_open(&link, &port->serial, &device, &store, port->clock.entropy());
  session = cw_session_init(port, &store, &link.log);
  if (port->boot_cause == CW_BOOT_WATCHDOG) {
    cw_session_complain("the game ran past the time limit for one frame, so the device restarted. "
                        "Is there a loop that never ends?");
  } else if (port->boot_cause == CW_BOOT_CRASH) {
    cw_session_complain("the firmware crashed, so the device restarted");
  } else if (store.directory.is_newer_format) {
    cw_session_complain("the carts here were stored by newer firmware: flash that again to play them");
  }
  cw_session_start_launcher();
  meter.since_us = next_frame_us = home_up_us = port->clock.now_us();
}

// It has finished, or is an upload that has stood still for too long.
static bool is_change_over(void) {
  uint64_t now_us = port->clock.now_us();
  if (change.progress_us == 0 || change.received != store.received) change.progress_us = now_us;
  change.received = store.received;
  return now_us - change.progress_us > (store.incoming.size > 0 ? 2 * PATIENCE_US : SETTLE_US);
}

static void serve_link(void) {
  if (cw_link_serve(&link)) last_heard_us = port->clock.now_us();
  if (port->clock.now_us() - last_heard_us > PATIENCE_US) is_held = false;

  if (wanted.name[0]) {
    cw_session_start_cart(wanted.name, wanted.seed);
    wanted.name[0] = '\0';
  } else if (change.is_under_way && is_change_over()) {
    cw_store_abandon(&store);
    cw_session_start_launcher();
  } else {
    return;
  }
  change.is_under_way = is_held = false;
}

static void watch_home(bool is_down) {
  uint64_t now_us = port->clock.now_us();
  // A hold that began in the launcher does not count, since on some boards it is how a cart is started.
  if (session->kind != CW_SESSION_CART) is_home_spent = true;
  if (!is_down) {
    home_up_us = now_us;
    is_home_spent = false;
  } else if (!is_home_spent && now_us - home_up_us >= HOME_HOLD_US) {
    cw_session_start_launcher();
  }
}

static void measure(uint64_t began_us) {
  uint64_t now_us = port->clock.now_us();
  meter.pictures++;
  meter.busy_us += (uint32_t)(now_us - began_us);
  uint64_t span_us = now_us - meter.since_us;
  // In a cart's first second, the figures are those of the frames so far.
  if (span_us < SECOND_US && meter.is_settled) return;
  if (span_us < meter.pictures * FRAME_US) span_us = meter.pictures * FRAME_US;
  meter.pictures_per_second = (uint32_t)(((uint64_t)meter.pictures * SECOND_US + span_us / 2) / span_us);
  meter.picture_us = meter.busy_us / meter.pictures;
  if (span_us < SECOND_US) return;
  meter.since_us = now_us;
  meter.pictures = meter.busy_us = 0;
  meter.is_settled = true;
}

static void write_overlay(void) {
  char *text = session->screen.overlay;
  text[0] = '\0';
  if (!session->has_overlay || session->kind != CW_SESSION_CART) return;
  snprintf(text, sizeof session->screen.overlay, "%ufps %u.%ums\n%u/%uk", (unsigned)meter.pictures_per_second % 1000,
           (unsigned)meter.picture_us / 1000 % 10000, (unsigned)meter.picture_us / 100 % 10,
           (unsigned)(cw_heap_used(&session->game.heap) / 1024), (unsigned)(session->game.heap.limit / 1024));
}

// A cart has none before its first frame.
static bool has_picture(void) { return session->kind == CW_SESSION_NONE || session->game.frame > 0; }

// Otherwise an upload, or the loading of a cart, would count as one slow frame.
static void restart_meter(void) { meter = (frame_meter){.since_us = port->clock.now_us()}; }

// At half rate an even frame has sound, but the picture of the frame before.
static bool is_between_steps(void) {
  return session->kind == CW_SESSION_CART && cw_cart_half_rate(session->game.cart) && session->game.frame % 2 == 0;
}

static void run_due_frames(void) {
  if (!has_picture()) restart_meter();
  uint64_t began_us = port->clock.now_us();
  bool has_changed = false;
  for (int steps = 0; steps < MOST_STEPS_PER_PICTURE && next_frame_us <= began_us; steps++) {
    cw_input_state state = {0};
    port->input->read(port->input, &state);
    watch_home(state.home);
    cw_session_step(&state);
    has_changed |= !is_between_steps();
    next_frame_us += FRAME_US;
    // Slow steps must not keep the link waiting.
    if (port->clock.now_us() - began_us > MOST_STEPS_PER_PICTURE * FRAME_US) break;
  }
  if (next_frame_us + FRAME_US < began_us) next_frame_us = began_us;

  if (!has_changed || !has_picture()) return;
  write_overlay();
  port->clock.watchdog(CW_ABI_WATCHDOG_MS);
  cw_session_present();
  port->clock.watchdog(0);
  measure(began_us);
}

static void log_faults(void) {
  char text[128];
  while (cw_fault_take(text, sizeof text)) cw_log_write(&link.log, CW_LOG_NOTICE, text, strlen(text));
}

void cw_device_step(void) {
  log_faults();
  serve_link();
  if ((is_held && has_picture()) || change.is_under_way) {
    port->clock.sleep_us(1000);
    meter.since_us = home_up_us = next_frame_us = port->clock.now_us();
    meter.pictures = meter.busy_us = 0;
    return;
  }
  if (!has_picture()) next_frame_us = port->clock.now_us();
  if (next_frame_us <= port->clock.now_us()) run_due_frames();
  uint64_t now_us = port->clock.now_us();
  port->clock.sleep_us(next_frame_us > now_us ? (uint32_t)(next_frame_us - now_us) : 0);
}

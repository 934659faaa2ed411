// What the device is running: a stored cart, the launcher, or, if even that fails, a notice.
#ifndef CW_SESSION_H
#define CW_SESSION_H

#include "device/menu.h"
#include "device/pin_links.h"
#include "device/saves.h"
#include "device/screen.h"
#include "link/log.h"
#include "vm/game.h"

typedef enum cw_session_kind { CW_SESSION_NONE, CW_SESSION_CART, CW_SESSION_LAUNCHER } cw_session_kind;

typedef struct cw_session {
  const cw_port *port;
  cw_store *store;
  cw_log *log;
  cw_session_kind kind;
  // Of the running cart, or the last one.
  char name[CW_NAME_SIZE];
  uint32_t seed;
  bool has_overlay;
  // What the launcher has to tell the player when it next starts.
  char problem[704];
  cw_game game;
  cw_device_screen screen;

  cw_game_host host;
  cw_saves saves;
  cw_pin_links pins;
  char *menu_json;
  int choice;
  // Buttons count only once they have been seen up, so that the press that starts a cart does not also play it.
  uint32_t seen_up[CW_ABI_BUTTON_WORDS];
} cw_session;

// There is one session, which the other calls work on.
cw_session *cw_session_init(const cw_port *port, cw_store *store, cw_log *log);

// Logs a problem, and keeps it for the launcher to show.
void cw_session_complain(const char *problem);

// Each ends what was running. A cart that fails, now or later, gives way to the launcher.
void cw_session_start_cart(const char *name, uint32_t seed);
void cw_session_start_launcher(void);
void cw_session_show_notice(const char *notice);

// One frame's rules and sound.
void cw_session_step(const cw_input_state *state);

// The last frame's picture.
void cw_session_present(void);

#endif

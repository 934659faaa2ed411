// How the firmware talks to the launcher, the menu from which the player picks a cart. The launcher is an ordinary
// cart, so both directions use its saved data: it loads a description of the device, and saves the player's choice.
#ifndef CW_MENU_H
#define CW_MENU_H

#include "board.h"
#include "store/store.h"

#define CW_NO_CHOICE (-1)

typedef struct cw_menu {
  const cw_store *store;
  const cw_board *board;
  cw_rect view;
  const char *last_cart;
  const char *problem;
  bool has_overlay;
} cw_menu;

// Writes JSON with no terminator. Returns its size, which is all that it does when given NULL.
size_t cw_menu_describe(const cw_menu *menu, char *json);

// The index of a cart, or one past the last for the overlay's switch.
int cw_menu_choice(const char *json);

#endif

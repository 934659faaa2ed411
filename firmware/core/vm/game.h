// One running cart: the kernel, and the cart's scripts in a QuickJS of their own. There is one at a time.
#ifndef CW_GAME_H
#define CW_GAME_H

#include "vm/state.h"

// Checks the cart, which must stay where it is, and gives the kernel its arena. No script runs yet.
bool cw_game_open(cw_game *game, const cw_game_host *host, const uint8_t *cart, size_t size, uint32_t seed);

// Compiles and runs the cart's code.
bool cw_game_load(cw_game *game);

bool cw_game_step(cw_game *game, const cw_game_input *input);

// Fails the game for a picture that cw_kernel_render left unfinished. Returns the error.
const char *cw_game_blame_picture(cw_game *game);

// Follows every cw_game_open, whatever failed.
void cw_game_close(cw_game *game);

#endif

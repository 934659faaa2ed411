// Compiles the pieces of a cart's code when they are first called, and lets them go when the heap needs the room.
// runtime/vm/pieces.ts does the same on the other hosts, and says how.
#ifndef CW_PIECES_H
#define CW_PIECES_H

#include "vm/state.h"

// Gives the scripts `$pieces` and `$load`, if the cart has pieces. Returns how many it has.
uint32_t cw_pieces_install(cw_game *game);

void cw_pieces_end_frame(cw_game *game);

// Evaluates a chunk as a global script.
JSValue cw_pieces_run_chunk(cw_game *game, uint32_t index);

#endif

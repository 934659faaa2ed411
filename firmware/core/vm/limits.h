// Enforces the limits on one turn of a cart's scripts. A turn is one entry into the VM, to run a chunk of code or a
// frame.
//
// Exceeding a limit jumps straight out of the VM, so no script can catch it. The VM is never entered again.
#ifndef CW_LIMITS_H
#define CW_LIMITS_H

#include "vm/state.h"

// Runs `enter`, which may use the VM, and then the promise jobs. On false, `game->error` says what went wrong.
bool cw_limits_run_turn(cw_game *game, JSValue (*enter)(cw_game *game));

// These are for use within a turn.

// Creates the runtime.
void cw_limits_install(cw_game *game);

// Ends the turn and the cart, reporting `reason` at the place where the script is.
_Noreturn void cw_limits_stop(cw_game *game, const char *reason);

void cw_limits_warn(cw_game *game, const char *text);

// Ends the cart as if no script had caught the pending exception.
_Noreturn void cw_limits_stop_for_exception(cw_game *game);

// A piece may first be called from deep down and late in a frame, so compiling it gets stack and time of its own.
uint64_t cw_limits_begin_compiling(cw_game *game);
void cw_limits_end_compiling(cw_game *game, uint64_t began_us);

#endif

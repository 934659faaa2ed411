#include "vm/game.h"

#include <string.h>

#include "vm/bridge.h"
#include "vm/engine_faults.h"
#include "vm/limits.h"
#include "vm/pieces.h"

_Static_assert(sizeof(cw_game_input) == CW_SIZEOF_INPUT, "cw_game_input must be the ABI's Input");

static bool fail(cw_game *game, const char *error) {
  game->error = error;
  return false;
}

bool cw_game_open(cw_game *game, const cw_game_host *host, const uint8_t *cart, size_t size, uint32_t seed) {
  *game = (cw_game){.host = host, .cart = cart};
  game->run_frame = game->error_constructor = JS_UNDEFINED;
  size_t arena_size;
  const char *fault = cw_kernel_open(cart, size, &arena_size);
  if (fault) return fail(game, fault);

  // A chip's allocator aligns only to 4 bytes.
  game->arena_block = host->memory->allocate(CW_MEMORY_FAST, arena_size + 4);
  if (!game->arena_block) {
    return fail(game, "out of memory: there is no room for this cart's tables. Build it again with this Cartwheel");
  }
  game->exchange = (uint8_t *)game->arena_block + ((uintptr_t)game->arena_block & 4);
  const cw_kernel_heap tables = cw_tables_open(&game->tables, &game->heap, host->memory);
  cw_kernel_start(game->exchange, arena_size, seed, host->board, tables);
  game->width = (int)cw_cart_screen_width(cart);
  game->height = (int)cw_cart_screen_height(cart);
  return true;
}

// All of the language but Date, which would show the real clock, and WeakRef, which would show collections.
static void add_intrinsics(JSContext *context) {
  JS_AddIntrinsicBaseObjects(context);
  JS_AddIntrinsicEval(context);
#if !CW_QUICKJS_NG
  JS_AddIntrinsicStringNormalize(context);
#endif
  JS_AddIntrinsicRegExp(context);
  JS_AddIntrinsicJSON(context);
  JS_AddIntrinsicProxy(context);
  JS_AddIntrinsicMapSet(context);
  JS_AddIntrinsicTypedArrays(context);
  JS_AddIntrinsicPromise(context);
}

static JSValue create_vm(cw_game *game) {
  cw_limits_install(game);
  game->context = JS_NewContextRaw(game->heap.runtime);
  add_intrinsics(game->context);
  if (!cw_engine_faults_mend(&game->heap, game->context)) {
    cw_limits_stop(game, "this firmware was built with a QuickJS that it was not written for");
  }
  cw_bridge_install(game);
  game->error_constructor = cw_bridge_global(game->context, "Error");
  game->chunks_loaded = cw_pieces_install(game);
  return JS_UNDEFINED;
}

static JSValue load_next_chunk(cw_game *game) { return cw_pieces_run_chunk(game, game->chunks_loaded++); }

static JSValue find_frame_function(cw_game *game) {
  game->run_frame = cw_bridge_global(game->context, "$frame");
  return JS_DupValue(game->context, game->run_frame);
}

bool cw_game_load(cw_game *game) {
  if (!cw_limits_run_turn(game, create_vm)) return false;
  // Each chunk has a frame's time, but a cart may have any number of them.
  uint64_t deadline_us = game->host->clock->now_us() + CW_ABI_LOADING_MS * 1000u;
  while (game->chunks_loaded < cw_cart_chunks_count(game->cart)) {
    if (game->host->clock->now_us() > deadline_us) {
      return fail(game, cw_kernel_report(cw_kernel_message(CW_MESSAGE_TOO_SLOW), "", false));
    }
    if (!cw_limits_run_turn(game, load_next_chunk)) return false;
  }
  return cw_limits_run_turn(game, find_frame_function);
}

static JSValue run_frame(cw_game *game) { return JS_Call(game->context, game->run_frame, JS_UNDEFINED, 0, NULL); }

bool cw_game_step(cw_game *game, const cw_game_input *input) {
  memcpy(game->exchange + CW_EXCHANGE_INPUT_OFFSET, input, sizeof *input);
  game->frame++;
  game->log_lines = game->log_bytes = 0;
  if (!cw_limits_run_turn(game, run_frame)) return false;
  cw_pieces_end_frame(game);
  return true;
}

const char *cw_game_blame_picture(cw_game *game) {
  return game->error = cw_kernel_report(cw_kernel_message(CW_MESSAGE_TOO_MUCH_DRAWING), "", false);
}

void cw_game_close(cw_game *game) {
  cw_tables_close(&game->tables);
  cw_heap_close(&game->heap);
  if (game->arena_block) game->host->memory->release(game->arena_block);
}

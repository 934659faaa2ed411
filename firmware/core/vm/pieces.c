#include "vm/pieces.h"

#include <stdio.h>
#include <string.h>

#include "vm/bridge.h"
#include "vm/limits.h"

typedef struct {
  void *function;
  uint32_t id : 30, is_listed : 1, is_in_main : 1;
  uint32_t last_used; // a frame
} compiled_piece;

typedef struct cw_pieces {
  JSValue table;
  uint32_t total, capacity, count, hand;
  uint32_t recompiled_bytes;
  bool is_trimmed, has_warned;
  uint8_t *was_compiled; // a bit for each piece
  compiled_piece compiled[];
} cw_pieces;

static JSValue value_of(const compiled_piece *piece) { return JS_MKPTR(JS_TAG_OBJECT, piece->function); }

// Any further reference is from a call that is under way. An object begins with its count of references.
static bool is_running(const compiled_piece *piece) { return *(const int *)piece->function > 1 + piece->is_listed; }

// This may be called from the allocator, so it runs no setter that a cart may have put in the table, and allocates nothing.
static void unlist(cw_game *game, compiled_piece *piece) {
  JSContext *context = game->context;
  JSAtom index = JS_NewAtomUInt32(context, piece->id);
  JSPropertyDescriptor found;
  bool was_listed = piece->is_listed;
  piece->is_listed = false;
  if (!was_listed || JS_GetOwnProperty(context, &found, game->pieces->table, index) != 1) return;
  if ((found.flags & JS_PROP_WRITABLE) && JS_IsObject(found.value) && JS_VALUE_GET_PTR(found.value) == piece->function) {
    JS_SetPropertyUint32(context, game->pieces->table, piece->id, JS_UNDEFINED);
  }
  JS_FreeValue(context, found.value);
  JS_FreeValue(context, found.getter);
  JS_FreeValue(context, found.setter);
}

// Frees the piece that has gone longest unused, if that is at least `age` frames. Says whether there was one.
static bool drop_oldest(cw_game *game, uint32_t age, bool from_main) {
  cw_pieces *pieces = game->pieces;
  compiled_piece *oldest = NULL;
  for (compiled_piece *piece = pieces->compiled; piece < pieces->compiled + pieces->count; piece++) {
    if (game->frame - piece->last_used < age || (from_main && !piece->is_in_main) || is_running(piece)) continue;
    if (!oldest || piece->last_used < oldest->last_used) oldest = piece;
  }
  if (!oldest) return false;
  unlist(game, oldest);
  JSValue function = value_of(oldest);
  *oldest = pieces->compiled[--pieces->count];
  JS_FreeValue(game->context, function);
  return true;
}

static bool reclaim(void *game, bool from_main) { return drop_oldest(game, 0, from_main); }

static JSValue evaluate(cw_game *game, uint32_t index, bool is_named, int flags) {
  char name[12] = "#";
  if (is_named) snprintf(name, sizeof name, "#%u", (unsigned)index);
  const uint8_t *chunk = cw_cart_chunks(game->cart, index);
  return JS_Eval(game->context, cw_chunk_code(chunk), cw_chunk_code_length(chunk), name, JS_EVAL_TYPE_GLOBAL | flags);
}

JSValue cw_pieces_run_chunk(cw_game *game, uint32_t index) { return evaluate(game, index, true, 0); }

// Compiles a piece and writes it out, which leaves nothing else behind. QuickJS would otherwise keep a copy of each
// function's text, for toString, which is a third of what the code takes. Nor does a piece need a file name or a table of
// lines if no error can be placed in it.
static uint8_t *write_without_source(cw_game *game, uint32_t id, size_t *size) {
  JSContext *context = game->context;
  bool has_places = cw_chunk_mappings_count(cw_cart_chunks(game->cart, id)) > 0;
#if CW_QUICKJS_NG
  // The original's lasting tables come through malloc too, so only this engine can use the scratch.
  game->heap.may_use_scratch = game->heap.scratch.held > 0;
  int stripping = JS_WRITE_OBJ_STRIP_SOURCE | (has_places ? 0 : JS_WRITE_OBJ_STRIP_DEBUG);
  JSValue code = evaluate(game, id, has_places, JS_EVAL_FLAG_COMPILE_ONLY);
#else
  int stripping = 0;
  JS_SetStripInfo(game->heap.runtime, JS_STRIP_SOURCE);
  JSValue code = evaluate(game, id, has_places, JS_EVAL_FLAG_COMPILE_ONLY);
  JS_SetStripInfo(game->heap.runtime, 0);
#endif
  uint8_t *written = JS_IsException(code) ? NULL : JS_WriteObject(context, size, code, JS_WRITE_OBJ_BYTECODE | stripping);
  JS_FreeValue(context, code);
  game->heap.may_use_scratch = false;
  return written;
}

static JSValue compile_in_scratch(cw_game *game, uint32_t id, bool is_kept) {
  cw_heap *heap = &game->heap;
  JSContext *context = game->context;
  size_t size;
  cw_heap_open_scratch(heap);
  heap->is_making_code = is_kept;
  uint8_t *written = write_without_source(game, id, &size);
  // The error may lie in the scratch, so no script can be given it.
  if (!written) cw_limits_stop_for_exception(game);
  heap->has_code_in_main = false;
  JSValue code = JS_ReadObject(context, written, size, JS_READ_OBJ_BYTECODE);
  js_free(context, written);
  heap->is_making_code = false;
  if (heap->scratch.used) cw_limits_stop(game, "this firmware was built with a QuickJS that it was not written for");
  return code;
}

static void warn_of_recompiling(cw_game *game, const uint8_t *chunk) {
  uint32_t stride = cw_cart_chunks_stride(game->cart);
  char text[320];
  int size = snprintf(text, sizeof text, "warning: %s %.40s (%.60s) and others, which `cartwheel check` lists",
                      cw_kernel_message(CW_MESSAGE_RECOMPILING),
                      cw_chunk_name_length(chunk, stride) ? cw_chunk_name(chunk, stride) : "a function",
                      cw_chunk_file(chunk, stride));
  game->host->warn(text, (size_t)size < sizeof text ? (size_t)size : sizeof text - 1);
}

static void note_compiled(cw_game *game, uint32_t id) {
  cw_pieces *pieces = game->pieces;
  const uint8_t *chunk = cw_cart_chunks(game->cart, id);
  if (pieces->was_compiled[id / 8] >> id % 8 & 1) pieces->recompiled_bytes += cw_chunk_code_length(chunk);
  pieces->was_compiled[id / 8] |= (uint8_t)(1 << id % 8);
  if (pieces->recompiled_bytes <= CW_ABI_RECOMPILING_BYTES || pieces->has_warned) return;
  pieces->has_warned = true;
  warn_of_recompiling(game, chunk);
}

static JSValue compile(cw_game *game, uint32_t id, bool is_kept) {
  uint64_t began_us = cw_limits_begin_compiling(game);
  JSValue code = compile_in_scratch(game, id, is_kept);
  cw_limits_end_compiling(game, began_us);
  note_compiled(game, id);
  return JS_IsException(code) ? code : JS_EvalFunction(game->context, code);
}

static bool has_less_free(const cw_heap *heap, size_t share) { return cw_heap_used(heap) + heap->limit / share > heap->limit; }

static void trim_if_tight(cw_game *game) {
  JSContext *context = game->context;
  uint32_t id = (uint32_t)cw_cart_trim_piece(game->cart);
  if (!id || id >= game->pieces->total || game->pieces->is_trimmed || !has_less_free(&game->heap, CW_ABI_TRIM_SHARE)) return;
  game->pieces->is_trimmed = true;
  JSValue trim = compile(game, id, false);
  JSValue result = JS_IsException(trim) ? trim : JS_Call(context, trim, JS_UNDEFINED, 0, NULL);
  JS_FreeValue(context, trim);
  JS_FreeValue(context, JS_IsException(result) ? JS_GetException(context) : result);
}

// `$load(~N)` compiles a piece that is to run only once, and does not keep it.
static JSValue load(JSContext *context, JSValueConst self, int count, JSValueConst *values) {
  (void)self, (void)count;
  cw_game *game = JS_GetContextOpaque(context);
  cw_pieces *pieces = game->pieces;
  int32_t asked = JS_VALUE_GET_TAG(values[0]) == JS_TAG_INT ? JS_VALUE_GET_INT(values[0]) : INT32_MAX;
  uint32_t id = (uint32_t)(asked < 0 ? ~asked : asked);
  if (id >= pieces->total) return JS_UNDEFINED;
  compiled_piece *piece = pieces->compiled;
  while (piece < pieces->compiled + pieces->count && piece->id != id) piece++;
  if (piece == pieces->compiled + pieces->count) {
    trim_if_tight(game);
    JSValue function = compile(game, id, asked >= 0);
    if (asked < 0 || !JS_IsObject(function) || (pieces->count == pieces->capacity && !reclaim(game, false))) return function;
    piece = pieces->compiled + pieces->count++;
    *piece = (compiled_piece){.function = JS_VALUE_GET_PTR(function), .id = id & 0x3fffffff,
                              .is_in_main = game->heap.has_code_in_main};
  }
  piece->last_used = game->frame;
  piece->is_listed = true;
  JSValue function = JS_DupValue(context, value_of(piece));
  if (JS_SetPropertyUint32(context, pieces->table, id, JS_DupValue(context, function)) >= 0) return function;
  JS_FreeValue(context, function);
  return JS_EXCEPTION;
}

uint32_t cw_pieces_install(cw_game *game) {
  JSContext *context = game->context;
  uint32_t total = (uint32_t)cw_cart_pieces(game->cart), chunks = cw_cart_chunks_count(game->cart);
  if (total > chunks) total = chunks;
  if (!total) return 0;
  size_t capacity = (game->heap.limit + CW_ABI_HEAP_A_PIECE - 1) / CW_ABI_HEAP_A_PIECE;
  if (capacity > total) capacity = total;
  cw_pieces *pieces = js_mallocz(context, sizeof *pieces + capacity * sizeof(compiled_piece) + total / 8 + 1);
  pieces->total = total;
  pieces->capacity = (uint32_t)capacity;
  pieces->was_compiled = (uint8_t *)(pieces->compiled + capacity);
  // `with` makes an array of just that size.
  char source[48];
  snprintf(source, sizeof source, "this.$pieces=Array(%u).with(0)", (unsigned)total);
  pieces->table = JS_Eval(context, source, strlen(source), "#", JS_EVAL_TYPE_GLOBAL);
  cw_bridge_define(context, "$load", JS_NewCFunction(context, load, "$load", 1));
  game->pieces = pieces;
  game->heap.reclaim = reclaim;
  return total;
}

// Idle code also makes way before the heap is full, so that the heap is not collected all the time.
void cw_pieces_end_frame(cw_game *game) {
  cw_pieces *pieces = game->pieces;
  if (!pieces) return;
  for (uint32_t aged = 0; aged < CW_ABI_PIECES_AGED && aged < pieces->count; aged++) {
    pieces->hand = (pieces->hand + 1) % pieces->count;
    unlist(game, pieces->compiled + pieces->hand);
  }
  while (has_less_free(&game->heap, CW_ABI_FREE_SHARE) && drop_oldest(game, CW_ABI_IDLE_FRAMES, false)) continue;
  if (game->frame % CW_ABI_RECOMPILING_FRAMES == 0) pieces->recompiled_bytes = 0;
}

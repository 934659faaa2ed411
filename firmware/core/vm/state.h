// The state of a running cart, which the files of this folder share. vm/game.h is the way in from outside.
#ifndef CW_VM_STATE_H
#define CW_VM_STATE_H

#include <setjmp.h>

#include "kernel/kernel.h"
#include "vm/heap.h"
#include "vm/tables.h"

// All that a cart can reach outside itself.
typedef struct cw_game_host {
  const cw_memory *memory;
  const cw_clock *clock;
  const char *board;
  void (*log)(const char *text, size_t size);
  void (*warn)(const char *text, size_t size);
  // What is read needs no terminator, and is copied at once. What is written has one.
  const char *(*read_save)(size_t *size);
  void (*write_save)(const char *text, size_t size);
  // Optional. Memory that is free until the scripts return: the compiler works in it, and so does an error's trace.
  void *(*borrow_scratch)(size_t *size);
} cw_game_host;

// The ABI's Input. The pointer is in the cart's screen pixels.
typedef struct cw_game_input {
  uint32_t buttons[CW_ABI_BUTTON_WORDS];
  int32_t pointer_x, pointer_y;
  int32_t readings[CW_ABI_MAX_PINS];
} cw_game_input;

typedef struct cw_game {
  const cw_game_host *host;
  const uint8_t *cart;
  int width, height;
  uint32_t frame;
  // Log lines over the rate limit.
  uint32_t dropped_lines;
  // Why the last call failed, for the user. It holds until the game is closed.
  const char *error;

  void *arena_block;
  uint8_t *exchange;
  cw_heap heap;
  cw_tables tables;
  JSContext *context;
  JSValue run_frame, error_constructor;
  uint32_t chunks_loaded;
  struct cw_pieces *pieces; // NULL for a cart of version 1

  // What the script has used in this turn.
  uint64_t deadline_us, compiling_us;
  uint32_t work, log_lines, log_bytes;
  // The message of the limit for which QuickJS has been asked to interrupt it, or 0.
  uint32_t interruption;
  struct cw_rejection *rejections;
  jmp_buf way_out;
} cw_game;

#endif

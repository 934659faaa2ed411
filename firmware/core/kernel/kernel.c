#include "kernel/kernel.h"

#include <stdio.h>
#include <stdlib.h>

#include "cw_kernel_wasm.h"
#include "cw_rom.h"

static w2c_kernel kernel;
static cw_kernel_heap table_heap;

_Noreturn void cw_kernel_trap(const char *cause) {
  fprintf(stderr, "Cartwheel's kernel stopped at %s.\n", cause);
  abort();
}

// The kernel imports a memory, but none of its accesses goes through it.
wasm_rt_memory_t *w2c_env_memory(struct w2c_env *env) {
  (void)env;
  return NULL;
}

uint32_t w2c_host_allocate(struct w2c_host *heap, uint32_t size) {
  return cw_kernel_lend_table(heap->allocate(heap->owner, size), size);
}

void w2c_host_release(struct w2c_host *heap, uint32_t address) {
  heap->release(heap->owner, cw_kernel_take_back_table(address));
}

static uint32_t lend_text(int index, const char *text) {
  return cw_kernel_lend(CW_BLOCK_TEXT + index, text, strlen(text) + 1);
}

static const char *describe_fault(uint32_t message) {
  static char named[160];
  const char *text = cw_kernel_message(message);
  const char *gap = strstr(text, "{}");
  if (!gap) return text;
  const char *feature = cw_kernel_text(w2c_kernel_missingFeature(&kernel));
  snprintf(named, sizeof named, "%.*s%.40s%s", (int)(gap - text), text, feature, gap + 2);
  return named;
}

const char *cw_kernel_open(const uint8_t *cart, size_t size, size_t *arena_size) {
  wasm2c_kernel_instantiate(&kernel, NULL, &table_heap);
  uint32_t rom = cw_kernel_lend(CW_BLOCK_ROM, cw_rom, CW_ROM_SIZE);
  int32_t result = (int32_t)w2c_kernel_open(&kernel, rom, cw_kernel_lend(CW_BLOCK_CART, cart, size), (uint32_t)size);
  if (result < 0) return describe_fault((uint32_t)~result);
  *arena_size = (size_t)result;
  return NULL;
}

void cw_kernel_start(uint8_t *arena, size_t arena_size, uint32_t seed, const char *board, cw_kernel_heap heap) {
  table_heap = heap;
  cw_kernel_forget_tables();
  w2c_kernel_start(&kernel, cw_kernel_lend(CW_BLOCK_ARENA, arena, arena_size), seed, lend_text(0, board));
}

uint32_t cw_kernel_call(uint32_t op) { return w2c_kernel_call(&kernel, op); }

const char *cw_kernel_message(uint32_t message) { return cw_kernel_text(w2c_kernel_messageText(&kernel, message)); }

const char *cw_kernel_report(const char *text, const char *stack, bool is_brief) {
  return cw_kernel_text(w2c_kernel_report(&kernel, lend_text(0, text), lend_text(1, stack), is_brief));
}

bool cw_kernel_render(uint16_t *pixels, int width, int top, int rows) {
  uint32_t band = cw_kernel_lend(CW_BLOCK_OUTPUT, pixels, sizeof *pixels * (size_t)(width * rows));
  return w2c_kernel_render(&kernel, band, (uint32_t)top, (uint32_t)rows);
}

void cw_kernel_focus(int *x, int *y) {
  uint32_t point = w2c_kernel_cameraFocus(&kernel);
  *x = (int)(point & 0xffff);
  *y = (int)(point >> 16);
}

size_t cw_kernel_mix(int16_t samples[CW_MAX_FRAME_SAMPLES]) {
  return w2c_kernel_mix(&kernel, cw_kernel_lend(CW_BLOCK_OUTPUT, samples, sizeof *samples * CW_MAX_FRAME_SAMPLES));
}

void cw_kernel_hash_objects(void) { w2c_kernel_hashObjects(&kernel); }

void cw_kernel_hash_half_words(const void *values, size_t count) {
  w2c_kernel_hashHalfWords(&kernel, cw_kernel_lend(CW_BLOCK_OUTPUT, values, 2 * count), (uint32_t)count);
}

uint64_t cw_kernel_hash(void) { return cw_i64_load(w2c_kernel_hash(&kernel)); }

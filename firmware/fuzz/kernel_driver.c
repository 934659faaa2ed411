#include "kernel_driver.h"

#include <sanitizer/asan_interface.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

#include "crc32.h"
#include "cw_kernel_wasm.h"
#include "cw_rom.h"
#include "kernel/kernel.h"

#define BAND_ROWS 16
#define MOST_SAMPLES 64
#define MOST_WORDS 8192
#define MOST_FENCES 1024
#define FENCES_BLOCK (CW_BLOCK_TEXT + CW_ABI_MAX_ARGUMENTS)
// Of processor time, so that a busy computer finds no hang where there is none.
#define LONGEST_PLAY_SECONDS 10

static sample samples[MOST_SAMPLES];
static size_t sample_count;
static const char *words[MOST_WORDS];
static size_t word_count;

static w2c_kernel kernel;
static uint8_t *exchange;
static char *texts[CW_ABI_MAX_ARGUMENTS];
static int given;

// The blocks that the kernel's tables hold.
typedef struct block {
  struct block *next, **from;
} block;
static block *blocks;

static void *allocate_table(void *owner, size_t size) {
  (void)owner;
  block *added = malloc(sizeof *added + size);
  *added = (block){blocks, &blocks};
  if (blocks) blocks->from = &added->next;
  blocks = added;
  return added + 1;
}

static void release_table(void *owner, void *contents) {
  (void)owner;
  block *gone = (block *)contents - 1;
  *gone->from = gone->next;
  if (gone->next) gone->next->from = gone->from;
  free(gone);
}

static cw_kernel_heap table_heap = {allocate_table, release_table, NULL};

static void *read_sample(const char *name, size_t number, size_t *size) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%s%zu", getenv("CW_SAMPLES"), name, number);
  FILE *file = fopen(path, "rb");
  if (!file) return NULL;
  fseek(file, 0, SEEK_END);
  *size = (size_t)ftell(file);
  rewind(file);
  void *bytes = malloc(*size);
  if (fread(bytes, 1, *size, file) != *size) abort();
  fclose(file);
  return bytes;
}

void seal(uint8_t *cart, size_t size) {
  cw_cart_size_set(cart, (int32_t)size);
  cw_cart_checksum_set(cart, (int32_t)cw_crc32(cart + CW_ABI_CART_CHECKED_FROM, size - CW_ABI_CART_CHECKED_FROM));
}

static void on_hang(int signal) {
  (void)signal;
  cw_kernel_trap("a loop that took too long");
}

int LLVMFuzzerInitialize(int *count, char ***arguments) {
  (void)count, (void)arguments;
  for (sample *next = samples; sample_count < MOST_SAMPLES; next++, sample_count++) {
    next->cart = read_sample("cart/", sample_count, &next->cart_size);
    if (!next->cart) break;
    seal(next->cart, next->cart_size);
    next->steps = read_sample("calls/", sample_count, &next->step_count);
    next->step_count /= sizeof(step);
  }
  size_t size;
  const char *all = read_sample("words", 0, &size);
  if (!all || !sample_count) cw_kernel_trap("the start, as CW_SAMPLES names no samples");
  for (size_t at = 0; at < size && word_count < MOST_WORDS; at += strlen(all + at) + 1) words[word_count++] = all + at;
  signal(SIGPROF, on_hang);
  return 0;
}

const sample *sample_at(uint32_t number) { return &samples[number % sample_count]; }

void seed_choices(unsigned seed) { srandom(seed); }

uint32_t choose(uint32_t count) { return (uint32_t)random() % count; }

uint32_t changed_word(uint32_t old) {
  uint32_t width = 8u << choose(3);
  uint32_t shift = choose(32 / width) * width;
  uint32_t mask = UINT32_MAX >> (32 - width);
  uint32_t part = old >> shift;
  uint32_t sign = choose(2) ? 1 : UINT32_MAX;
  switch (choose(7)) {
    case 0: part += sign * (1 + choose(4)); break;
    case 1: part = choose(3) - 1; break;
    case 2: part = (mask >> 1) + choose(2); break;
    case 3: part = sign * ((1u << choose(width)) - choose(2)); break;
    case 4: part = sign * ((uint32_t)random() >> choose(31)); break;
    case 5: part = choose(20); break;
    default: part ^= 1u << choose(width);
  }
  return (old & ~(mask << shift)) | (part & mask) << shift;
}

uint32_t any_call(void) { return (uint32_t)cw_call_info_op(cw_rom_calls(cw_rom, choose(cw_rom_calls_count(cw_rom)))); }

// A host reads it to its end.
static void read_text(uint32_t address) {
  while (cw_i32_load8_u(address)) address++;
}

static void add_argument(step argument) {
  if (given == CW_ABI_MAX_ARGUMENTS) return;
  uint8_t *value = exchange + CW_EXCHANGE_ARGUMENTS_OFFSET + given * CW_SIZEOF_VALUE;
  int kind = argument.index % (CW_VALUE_KIND_OTHER + 1);
  float number;
  memcpy(&number, &argument.value, sizeof number);
  cw_value_kind_set(value, kind);
  cw_value_integer_set(value, kind == CW_VALUE_KIND_BOOLEAN ? argument.value & 1 : (int32_t)argument.value);
  if (kind == CW_VALUE_KIND_FLOAT) cw_value_float_set(value, number);
  if (kind == CW_VALUE_KIND_TEXT) {
    char *text = texts[given] = strdup(words[(argument.value & 0xffff) % word_count]);
    size_t length = strlen(text);
    if (length && argument.value >> 24) text[(argument.value >> 16 & 255) % length] = (char)(argument.value >> 24);
    cw_value_text_set(value, cw_kernel_lend(CW_BLOCK_TEXT + given, text, length + 1));
  }
  given++;
}

static void drop_arguments(void) {
  while (given) {
    free(texts[--given]);
    texts[given] = NULL;
  }
}

static void report(uint32_t text) {
  static const char trace[] = "    at Update (#9:1:1)\n    at <eval> (#1:3:20)\n    at <eval> (#2:2:1)\n";
  read_text(text);
  char *copy = strdup(cw_kernel_text(text));
  uint32_t lent = cw_kernel_lend(CW_BLOCK_TEXT, copy, strlen(copy) + 1);
  read_text(w2c_kernel_report(&kernel, lent, cw_kernel_lend(CW_BLOCK_TEXT + 1, trace, sizeof trace), false));
  free(copy);
}

static uint32_t call(uint32_t op) {
  const uint8_t *result = exchange + CW_EXCHANGE_RESULT_OFFSET;
  cw_exchange_argument_count_set(exchange, given);
  uint32_t kind = w2c_kernel_call(&kernel, op);
  if (kind == CW_VALUE_KIND_TEXT) read_text(cw_value_text(result));
  if (kind >= CW_VALUE_KIND_ERROR) report(cw_value_text(result));
  drop_arguments();
  if (cw_exchange_warning(exchange)) report(cw_exchange_warning(exchange));
  cw_exchange_warning_set(exchange, 0);
  return kind;
}

static uint32_t finish_frame(void) {
  uint32_t kind;
  do kind = call(CW_CALL_NEXT);
  while (kind == CW_VALUE_KIND_INTEGER && cw_value_integer(exchange + CW_EXCHANGE_RESULT_OFFSET));
  return kind;
}

static void show(const uint8_t *cart, uint32_t row) {
  uint32_t top = row % cw_cart_screen_height(cart);
  uint32_t rows = cw_cart_screen_height(cart) - top < BAND_ROWS ? cw_cart_screen_height(cart) - top : BAND_ROWS;
  size_t size = 2 * rows * cw_cart_screen_width(cart);
  void *pixels = malloc(size);
  uint32_t band = cw_kernel_lend(CW_BLOCK_OUTPUT, pixels, size);
  w2c_kernel_render(&kernel, band, top, rows);
  if (row % 4 == 0) w2c_kernel_overlayColliders(&kernel, band, top, rows);
  if (row % 4 == 1) w2c_kernel_hashObjects(&kernel);
  free(pixels);
  _Alignas(8) int16_t sound[CW_MAX_FRAME_SAMPLES];
  w2c_kernel_mix(&kernel, cw_kernel_lend(CW_BLOCK_OUTPUT, sound, sizeof sound));
  w2c_kernel_cameraFocus(&kernel);
}

// Counting through the shared record, and then the row of each slot.
static uint32_t shared_word(uint32_t index) {
  uint32_t at = index * 4 % (CW_SIZEOF_SHARED + (w2c_kernel_highestSlot(&kernel) + 1) * CW_SIZEOF_ENTITY);
  if (at < CW_SIZEOF_SHARED) return cw_exchange_shared(exchange) + at;
  at -= CW_SIZEOF_SHARED;
  return w2c_kernel_rowOf(&kernel, at / CW_SIZEOF_ENTITY) + at % CW_SIZEOF_ENTITY;
}

// Returns the kind of a call's result.
static uint32_t take(const uint8_t *cart, step next) {
  uint32_t word = shared_word(next.index);
  switch (next.type % STEP_TYPES) {
    case STEP_ARGUMENT: add_argument(next); break;
    case STEP_CALL: return call(next.index);
    case STEP_WRITE: cw_i32_store(word, next.value); break;
    case STEP_FLIP: cw_i32_store(word, cw_i32_load(word) ^ next.value); break;
    case STEP_INPUT:
      cw_abi_store(exchange + CW_EXCHANGE_INPUT_OFFSET + next.index % (CW_SIZEOF_INPUT / 4) * 4, next.value);
      break;
    case STEP_SHOW: show(cart, next.index); break;
    case STEP_FRAME: return finish_frame();
  }
  return CW_VALUE_KIND_UNDEFINED;
}

static void run(const uint8_t *cart, size_t arena_size, const uint32_t *fences, const step *steps, size_t count) {
  exchange = malloc(arena_size);
  w2c_kernel_start(&kernel, cw_kernel_lend(CW_BLOCK_ARENA, exchange, arena_size), 1, 0);
  for (uint32_t i = 1; i <= fences[0]; i++) {
    ASAN_POISON_MEMORY_REGION(exchange + (fences[i] & CW_BLOCK_MASK), CW_ABI_FENCE_SIZE);
  }
  for (size_t i = 0; i < count && take(cart, steps[i]) != CW_VALUE_KIND_FATAL; i++) continue;
  // A device draws the last picture behind its error message.
  show(cart, 0);
  drop_arguments();
  free(exchange);
  while (blocks) release_table(NULL, blocks + 1);
  cw_kernel_forget_tables();
}

bool play(const uint8_t *cart, size_t size, const step *steps, size_t count) {
  static uint32_t fences[MOST_FENCES];
  setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = LONGEST_PLAY_SECONDS}, NULL);
  wasm2c_kernel_instantiate(&kernel, NULL, &table_heap);
  w2c_kernel_fenceTables(&kernel, cw_kernel_lend(FENCES_BLOCK, fences, sizeof fences));
  uint32_t rom = cw_kernel_lend(CW_BLOCK_ROM, cw_rom, CW_ROM_SIZE);
  int32_t arena_size = (int32_t)w2c_kernel_open(&kernel, rom, cw_kernel_lend(CW_BLOCK_CART, cart, size), (uint32_t)size);
  if (arena_size >= 0) run(cart, (size_t)arena_size, fences, steps, count);
  setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
  return arena_size >= 0;
}

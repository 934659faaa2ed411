// Runs a cart through the kernel alone, with no scripts, and prints instruction counts and the state hash as JSON.
//
// tests/bench/rv32.ts writes the two files that it reads: "cart", and "job", which is a `job` and then its texts.
#include <stdio.h>
#include <stdlib.h>

#include "counter.h"
#include "display/pipeline.h"
#include "kernel/kernel.h"

// The address of a text argument is its offset in the file.
typedef struct call {
  uint32_t op, argument_count;
  uint8_t arguments[CW_ABI_MAX_ARGUMENTS][CW_SIZEOF_VALUE];
} call;

typedef struct job {
  uint32_t frames, seed, makes_output, call_count;
  call calls[];
} job;

static uint8_t *exchange;
static int width, height;
static uint64_t stepping, rendering, presenting, mixing, bytes_sent;

static _Noreturn void fail(const char *message) {
  printf("%s\n", message);
  exit(1);
}

static void *allocate(size_t size) {
  void *block = malloc(size);
  if (!block) fail("out of memory");
  return block;
}

static void *allocate_table(void *owner, size_t size) { return (void)owner, allocate(size); }

static void release_table(void *owner, void *block) { (void)owner, free(block); }

static void *read_file(const char *name, size_t *size) {
  FILE *file = fopen(name, "rb");
  if (!file || fseek(file, 0, SEEK_END) != 0) fail("an input is missing");
  *size = (size_t)ftell(file);
  void *bytes = allocate(*size);
  if (fseek(file, 0, SEEK_SET) != 0 || fread(bytes, 1, *size, file) != *size) fail("an input is unreadable");
  return bytes;
}

static int32_t call_kernel(uint32_t op) {
  const uint8_t *result = exchange + CW_EXCHANGE_RESULT_OFFSET;
  if (cw_kernel_call(op) >= CW_VALUE_KIND_ERROR) fail(cw_kernel_text(cw_value_text(result)));
  return cw_value_integer(result);
}

static void make_calls(job *work) {
  for (call *next = work->calls; next < work->calls + work->call_count; next++) {
    for (uint32_t i = 0; i < next->argument_count; i++) {
      cw_value_text_set(next->arguments[i], (uint32_t)(uintptr_t)work + cw_value_text(next->arguments[i]));
    }
    memcpy(exchange + CW_EXCHANGE_ARGUMENTS_OFFSET, next->arguments, sizeof next->arguments);
    cw_exchange_argument_count_set(exchange, (int32_t)next->argument_count);
    call_kernel(next->op);
  }
  cw_exchange_argument_count_set(exchange, 0);
}

static void step(void) {
  while (call_kernel(CW_CALL_NEXT) != CW_GAME_EVENT_DONE) continue;
}

// What it spends is taken back out of the pipeline's count.
static void render_and_hash(void *context, int top, int rows, uint16_t *band) {
  (void)context;
  const uint32_t start = cw_instructions();
  CW_COUNT(rendering, cw_kernel_render(band, width, top, rows));
  cw_kernel_hash_half_words(band, (size_t)(width * rows));
  presenting -= cw_instructions() - start;
}

static void make_output(cw_pipeline *pipeline) {
  static _Alignas(8) int16_t samples[CW_MAX_FRAME_SAMPLES];
  size_t count;
  CW_COUNT(presenting, bytes_sent += cw_pipeline_present(pipeline, render_and_hash, NULL));
  CW_COUNT(mixing, count = cw_kernel_mix(samples));
  cw_kernel_hash_half_words(samples, count);
}

static void discard(cw_display *self, cw_rect area, uint8_t *pixels) { (void)self, (void)area, (void)pixels; }

static void print_mean(const char *name, uint64_t total, uint32_t frames) {
  printf("\"%s\":%lu,", name, (unsigned long)((total + frames / 2) / frames));
}

int main(void) {
  size_t cart_size, job_size, arena_size;
  const uint8_t *cart = read_file("cart", &cart_size);
  job *work = read_file("job", &job_size);
  const char *fault = cw_kernel_open(cart, cart_size, &arena_size);
  if (fault) fail(fault);
  exchange = allocate(arena_size);
  cw_kernel_start(exchange, arena_size, work->seed, "", (cw_kernel_heap){allocate_table, release_table, NULL});
  width = (int)cw_cart_screen_width(cart);
  height = (int)cw_cart_screen_height(cart);
  cw_display display = {width, height, CW_PIXELS_RGB565, .send = discard};
  const cw_screen screen = {width, height, CW_FIT_SCALE};
  cw_pipeline *pipeline = cw_pipeline_open(allocate(cw_pipeline_size(&display, screen)), &display, screen);

  uint32_t worst_step = 0;
  printf("{");
  for (uint32_t frame = 1; frame <= work->frames; frame++) {
    uint32_t cost = 0;
    CW_COUNT(cost, step());
    cw_kernel_hash_objects();
    if (work->makes_output) make_output(pipeline);
    if (frame == 1) {
      print_mean("firstStep", cost, 1);
      rendering = presenting = mixing = bytes_sent = 0;
      make_calls(work);
    } else {
      stepping += cost;
      if (cost > worst_step) worst_step = cost;
    }
  }
  print_mean("step", stepping, work->frames - 1);
  print_mean("worstStep", worst_step, 1);
  print_mean("render", rendering, work->frames - 1);
  print_mean("present", presenting, work->frames - 1);
  print_mean("mix", mixing, work->frames - 1);
  print_mean("bytesSent", bytes_sent, work->frames - 1);
  const uint64_t hash = cw_kernel_hash();
  printf("\"hash\":\"%08lx%08lx\"}\n", (unsigned long)(hash >> 32), (unsigned long)(uint32_t)hash);
  return 0;
}

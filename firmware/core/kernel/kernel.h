// The C interface to the kernel: the entry points of runtime/kernel/index.ts, taking pointers in place of 32-bit
// addresses. There is a single kernel, which runs one cart at a time.
#ifndef CW_KERNEL_H
#define CW_KERNEL_H

#include "cw_abi.h"
#include "kernel/memory.h"

// Where the kernel's tables grow, during cw_kernel_call only. Blocks are aligned to 4 bytes, and the kernel leaves the
// last of them for the owner to free. `allocate` must not return if there is no room.
typedef struct w2c_host {
  void *(*allocate)(void *owner, size_t size);
  void (*release)(void *owner, void *block);
  void *owner;
} cw_kernel_heap;

// Checks a cart, which is aligned to 8 bytes. Returns NULL and the size of the arena that it needs, or why it is unfit.
const char *cw_kernel_open(const uint8_t *cart, size_t size, size_t *arena_size);

// `arena` is aligned to 8 bytes, and begins with the ABI's Exchange from here on.
void cw_kernel_start(uint8_t *arena, size_t arena_size, uint32_t seed, const char *board, cw_kernel_heap heap);

// Takes its arguments from the exchange and leaves its result there. Returns the result's CW_VALUE_KIND.
uint32_t cw_kernel_call(uint32_t op);

static inline const char *cw_kernel_text(uint32_t address) { return (const char *)cw_kernel_reach(address, 1, false); }

const char *cw_kernel_message(uint32_t message);

// Places an error, with QuickJS's stack trace, in the user's source. The result holds until the next call.
const char *cw_kernel_report(const char *text, const char *stack, bool is_brief);

// False if the picture has too much in it, and is left unfinished.
bool cw_kernel_render(uint16_t *pixels, int width, int top, int rows);

// The point of the screen that a cropped display keeps in view.
void cw_kernel_focus(int *x, int *y);

// One frame's samples. Returns how many.
#define CW_MAX_FRAME_SAMPLES (CW_ABI_SAMPLE_RATE / CW_ABI_FRAME_RATE + 1)
size_t cw_kernel_mix(int16_t samples[CW_MAX_FRAME_SAMPLES]);

void cw_kernel_hash_objects(void);
void cw_kernel_hash_half_words(const void *values, size_t count);
uint64_t cw_kernel_hash(void);

#endif

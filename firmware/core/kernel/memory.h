// Converts between the kernel's 32-bit addresses and the host's pointers.
//
// On a 32-bit chip they are the same, so the kernel reads a cart straight from mapped flash, unchecked. On a 64-bit
// host, an address's top bits select a page of one of the blocks that the host has lent to the kernel, and every access
// is checked, to catch what would go wrong on a chip.
#ifndef CW_KERNEL_MEMORY_H
#define CW_KERNEL_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Lending a block takes back the last one of the same role. Argument N of a call has role CW_BLOCK_TEXT + N.
enum { CW_BLOCK_ROM = 1, CW_BLOCK_CART, CW_BLOCK_ARENA, CW_BLOCK_OUTPUT, CW_BLOCK_TEXT };

// A fault of the kernel itself. It aborts, which restarts a device.
_Noreturn void cw_kernel_trap(const char *cause);

#if UINTPTR_MAX == UINT32_MAX

static inline uint32_t cw_kernel_lend(int role, const void *block, size_t size) {
  (void)role, (void)size;
  return (uint32_t)(uintptr_t)block;
}

static inline uint8_t *cw_kernel_reach(uint32_t address, uint32_t size, bool is_write) {
  (void)size, (void)is_write;
  return (uint8_t *)(uintptr_t)address;
}

static inline uint32_t cw_kernel_lend_table(void *block, size_t size) { return cw_kernel_lend(0, block, size); }
static inline void *cw_kernel_take_back_table(uint32_t address) { return (void *)(uintptr_t)address; }
static inline void cw_kernel_forget_tables(void) {}

#else

#define CW_BLOCK_BITS 26
#define CW_BLOCK_MASK ((1u << CW_BLOCK_BITS) - 1)
#define CW_PAGE_BITS 16

// `size` reaches to the end of the page's block.
typedef struct cw_kernel_page {
  uint8_t *bytes;
  size_t size;
} cw_kernel_page;

extern cw_kernel_page cw_kernel_pages[1 << (32 - CW_PAGE_BITS)];

uint32_t cw_kernel_lend(int role, const void *block, size_t size);

// The blocks of tables have no role, and stay lent until they are taken back or forgotten.
uint32_t cw_kernel_lend_table(void *block, size_t size);
void *cw_kernel_take_back_table(uint32_t address);
void cw_kernel_forget_tables(void);

static inline uint8_t *cw_kernel_reach(uint32_t address, uint32_t size, bool is_write) {
  const cw_kernel_page *page = &cw_kernel_pages[address >> CW_PAGE_BITS];
  uint32_t offset = address & ((1u << CW_PAGE_BITS) - 1);
  if (offset + size > page->size) cw_kernel_trap("an access outside its memory");
#ifdef CW_CHECKS_ONLY_BOUNDS
  (void)is_write;
#else
  if (offset & (size - 1) & 3) cw_kernel_trap("an unaligned access");
  if (is_write && address >> CW_BLOCK_BITS <= CW_BLOCK_CART) cw_kernel_trap("a write to flash");
#endif
  return page->bytes + offset;
}

#endif

#endif

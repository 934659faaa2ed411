#include "kernel/memory.h"

#if UINTPTR_MAX != UINT32_MAX

#define PAGE_SIZE ((size_t)1 << CW_PAGE_BITS)
#define PAGE_COUNT (1u << (32 - CW_PAGE_BITS))
// The upper half of the addresses, above those of every role.
#define FIRST_TABLE_PAGE (PAGE_COUNT / 2)

cw_kernel_page cw_kernel_pages[PAGE_COUNT];

// It goes round, so that a stale address is long in coming back to life.
static uint32_t next_table_page = FIRST_TABLE_PAGE;
static uint32_t tables_end = FIRST_TABLE_PAGE;

static void unmap(uint32_t page) {
  for (bool has_more = true; has_more; page++) {
    has_more = cw_kernel_pages[page].size > PAGE_SIZE;
    cw_kernel_pages[page].size = 0;
  }
}

static uint32_t map(uint32_t first, const void *block, size_t size) {
  for (size_t at = 0; at < size; at += PAGE_SIZE) {
    cw_kernel_pages[first + at / PAGE_SIZE] = (cw_kernel_page){(uint8_t *)block + at, size - at};
  }
  return first << CW_PAGE_BITS;
}

uint32_t cw_kernel_lend(int role, const void *block, size_t size) {
  uint32_t first = (uint32_t)role << (CW_BLOCK_BITS - CW_PAGE_BITS);
  unmap(first);
  return map(first, block, size < CW_BLOCK_MASK ? size : CW_BLOCK_MASK);
}

uint32_t cw_kernel_lend_table(void *block, size_t size) {
  uint32_t wanted = (uint32_t)(size / PAGE_SIZE) + 1;
  for (uint32_t free = 0, tried = 0; free < wanted; tried++) {
    if (tried == PAGE_COUNT) cw_kernel_trap("more tables than it has addresses");
    if (next_table_page == PAGE_COUNT) next_table_page = FIRST_TABLE_PAGE, free = 0;
    free = cw_kernel_pages[next_table_page++].size ? 0 : free + 1;
  }
  if (next_table_page > tables_end) tables_end = next_table_page;
  return map(next_table_page - wanted, block, size);
}

void *cw_kernel_take_back_table(uint32_t address) {
  void *block = cw_kernel_reach(address, 1, true);
  unmap(address >> CW_PAGE_BITS);
  return block;
}

void cw_kernel_forget_tables(void) {
  while (tables_end > FIRST_TABLE_PAGE) cw_kernel_pages[--tables_end].size = 0;
  next_table_page = FIRST_TABLE_PAGE;
}

#endif

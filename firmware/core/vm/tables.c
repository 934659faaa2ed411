#include "vm/tables.h"

// Followed by its contents.
typedef struct cw_fast_block {
  struct cw_fast_block *next;
  size_t size;
} fast_block;

static void *allocate(void *owner, size_t size) {
  cw_tables *tables = owner;
  const bool may_be_fast = size <= tables->memory->fast_tables - tables->fast_bytes;
  fast_block *block = may_be_fast ? tables->memory->allocate(CW_MEMORY_FAST, sizeof *block + size) : NULL;
  if (!block) return cw_heap_allocate_table(tables->heap, size);
  *block = (fast_block){tables->fast_blocks, size};
  tables->fast_blocks = block;
  tables->fast_bytes += size;
  return block + 1;
}

static void release(void *owner, void *contents) {
  cw_tables *tables = owner;
  fast_block **link = &tables->fast_blocks;
  while (*link && *link + 1 != contents) link = &(*link)->next;
  fast_block *block = *link;
  if (!block) {
    cw_heap_release_table(tables->heap, contents);
    return;
  }
  *link = block->next;
  tables->fast_bytes -= block->size;
  tables->memory->release(block);
}

cw_kernel_heap cw_tables_open(cw_tables *tables, cw_heap *heap, const cw_memory *memory) {
  *tables = (cw_tables){.heap = heap, .memory = memory};
  return (cw_kernel_heap){allocate, release, tables};
}

void cw_tables_close(cw_tables *tables) {
  while (tables->fast_blocks) release(tables, tables->fast_blocks + 1);
}

// Where the kernel's tables grow: in the script heap, unless that is in PSRAM. Physics and drawing walk the tables in
// every frame, so there they get the port's `fast_tables` of internal RAM first.
#ifndef CW_VM_TABLES_H
#define CW_VM_TABLES_H

#include "kernel/kernel.h"
#include "vm/heap.h"

typedef struct cw_tables {
  cw_heap *heap;
  const cw_memory *memory;
  struct cw_fast_block *fast_blocks;
  size_t fast_bytes;
} cw_tables;

// The heap need not be open until the first kernel call.
cw_kernel_heap cw_tables_open(cw_tables *tables, cw_heap *heap, const cw_memory *memory);

// Frees those in internal RAM. The others go with the heap.
void cw_tables_close(cw_tables *tables);

#endif

// An allocator whose blocks can all be dropped at once.
//
// It takes its memory from the port once, as a few regions that are as large as the chip's RAM allows, so that freed
// neighbours can always merge into room for a large block. A block costs one word. Free ones are kept in lists by size.
#ifndef CW_POOL_H
#define CW_POOL_H

#include "port.h"

#define CW_POOL_BINS 32
#define CW_POOL_CACHES 24

typedef struct cw_pool_node {
  struct cw_pool_node *next, **from;
} cw_pool_node;

// A released block that waits, unmerged, for the next request of its size.
typedef struct cw_pool_cached {
  struct cw_pool_cached *next;
  size_t depth;
} cw_pool_cached;

typedef struct cw_pool {
  const cw_memory *memory;
  size_t used; // in blocks, with their headers
  size_t held; // in regions
  cw_pool_node *regions;
  const uint8_t *start; // of a pool that was given its room
  cw_pool_node *bins[CW_POOL_BINS];
  cw_pool_cached *caches[CW_POOL_CACHES]; // by size in words
  uint32_t filled_bins; // a clear bit promises an empty bin
} cw_pool;

// Takes `size` bytes from the port, or as many as it has.
void cw_pool_open(cw_pool *pool, const cw_memory *memory, size_t size);

// Makes a pool of room that stays its caller's, and is aligned to a word.
void cw_pool_open_in(cw_pool *pool, void *room, size_t size);

// Only for such a pool.
static inline bool cw_pool_holds(const cw_pool *pool, const void *block) {
  return pool->start && (uintptr_t)block - (uintptr_t)pool->start < pool->held;
}

// Aligned to a word. NULL if no free block is large enough.
void *cw_pool_allocate(cw_pool *pool, size_t size);
// Resizes a block where it is, and says whether there was room.
bool cw_pool_resize(cw_pool *pool, void *block, size_t size);
void cw_pool_release(cw_pool *pool, void *block);
size_t cw_pool_size_of(const void *block);
void cw_pool_release_all(cw_pool *pool);

#endif

// The allocator's layout in memory. A region holds a list node (`cw_pool_node`), then blocks, then an empty block that
// is always marked as in use. A block is a header (its size in bytes, and two flags) and its contents. A free block
// holds its node in a free list, and ends with its size, so that the block after it can find its start.
#include "vm/pool.h"

#define WORD sizeof(size_t)
#define IN_USE ((size_t)1)
#define FOLLOWS_FREE ((size_t)2)
#define LEAST_WORDS 4
#define EXACT_BINS 28
#define REGION_OVERHEAD (sizeof(cw_pool_node) + WORD)
// Regions are multiples of this.
#define REGION_STEP 256u
// The search for the closest fit settles after this many blocks that are large enough.
#define FITS_COMPARED 8
// Scripts free and make the same few small blocks over and over. This many of each size skip merging and splitting.
#define CACHE_DEPTH 4

typedef size_t header;

static size_t size_of(const header *block) { return *block & ~(IN_USE | FOLLOWS_FREE); }
static header *after(header *block, size_t size) { return block + size / WORD; }
static header *header_of(const void *contents) { return (header *)contents - 1; }

static size_t size_for(size_t contents) {
  size_t words = (contents + WORD - 1) / WORD + 1;
  return (words < LEAST_WORDS ? LEAST_WORDS : words) * WORD;
}

// One bin for each small size, then one for each doubling.
static unsigned bin_for(size_t size) {
  size_t words = size / WORD;
  if (words < LEAST_WORDS + EXACT_BINS) return (unsigned)(words - LEAST_WORDS);
  return EXACT_BINS + (unsigned)((words >= 64) + (words >= 128) + (words >= 256));
}

static void push(cw_pool_node **list, cw_pool_node *node) {
  *node = (cw_pool_node){*list, list};
  if (node->next) node->next->from = &node->next;
  *list = node;
}

static void unlink_node(cw_pool_node *node) {
  *node->from = node->next;
  if (node->next) node->next->from = node->from;
}

static void unlink_block(header *block) { unlink_node((cw_pool_node *)(block + 1)); }

// What lies before it must be in use.
static void make_free(cw_pool *pool, header *block, size_t size) {
  header *next = after(block, size);
  if (!(*next & IN_USE)) {
    unlink_block(next);
    size += size_of(next);
    next = after(block, size);
  }
  *block = next[-1] = size;
  *next |= FOLLOWS_FREE;
  unsigned bin = bin_for(size);
  push(&pool->bins[bin], (cw_pool_node *)(block + 1));
  pool->filled_bins |= (uint32_t)1 << bin;
}

// Uses the first `size` of the `room` bytes at `block`, which is in no list, and frees the rest.
static void *occupy(cw_pool *pool, header *block, size_t room, size_t size) {
  if (room - size < LEAST_WORDS * WORD) size = room;
  *block = size | IN_USE | (*block & FOLLOWS_FREE);
  if (size < room) make_free(pool, after(block, size), room - size);
  else *after(block, size) &= ~FOLLOWS_FREE;
  pool->used += size;
  return block + 1;
}

// Taking the closest fit keeps large free blocks whole.
static header *closest_fit(cw_pool_node *list, size_t size) {
  header *best = NULL;
  for (int fits = 0; list && fits < FITS_COMPARED; list = list->next) {
    header *block = header_of(list);
    if (size_of(block) < size) continue;
    if (!best || size_of(block) < size_of(best)) best = block;
    fits++;
  }
  return best;
}

// In steps of REGION_STEP. A port cannot be asked what it has, so this bisects.
static size_t most_steps_on_offer(const cw_memory *memory, size_t wanted) {
  size_t given = 0, refused = wanted + 1;
  for (size_t steps = wanted; steps > given; steps = (given + refused) / 2) {
    void *trial = memory->allocate(CW_MEMORY_SCRIPT, steps * REGION_STEP);
    if (trial) memory->release(trial);
    *(trial ? &given : &refused) = steps;
  }
  return given;
}

void cw_pool_open_in(cw_pool *pool, void *room, size_t size) {
  *pool = (cw_pool){.start = room, .held = size / WORD * WORD};
  if (pool->held < (LEAST_WORDS + 1) * WORD) return;
  *after(room, pool->held - WORD) = IN_USE;
  make_free(pool, room, pool->held - WORD);
}

void cw_pool_open(cw_pool *pool, const cw_memory *memory, size_t size) {
  *pool = (cw_pool){.memory = memory};
  for (size_t bytes; (bytes = most_steps_on_offer(memory, (size - pool->held) / REGION_STEP) * REGION_STEP) > 0;) {
    cw_pool_node *region = memory->allocate(CW_MEMORY_SCRIPT, bytes);
    if (!region) return;
    push(&pool->regions, region);
    pool->held += bytes;
    header *block = (header *)(region + 1);
    *after(block, bytes - REGION_OVERHEAD) = IN_USE;
    make_free(pool, block, bytes - REGION_OVERHEAD);
  }
}

static void *take_from_bins(cw_pool *pool, size_t size) {
  unsigned bin = bin_for(size);
  for (uint32_t filled = pool->filled_bins >> bin; filled; filled >>= 1, bin++) {
    // The C3 has no instruction that counts zeros.
    for (; !(filled & 15); filled >>= 4) bin += 4;
    if (!(filled & 1)) continue;
    cw_pool_node *list = pool->bins[bin];
    if (!list) {
      pool->filled_bins &= ~((uint32_t)1 << bin);
      continue;
    }
    header *block = bin < EXACT_BINS ? header_of(list) : closest_fit(list, size);
    if (!block) continue;
    unlink_block(block);
    return occupy(pool, block, size_of(block), size);
  }
  return NULL;
}

static void merge_into_bins(cw_pool *pool, header *block) {
  size_t size = size_of(block);
  if (*block & FOLLOWS_FREE) {
    size += block[-1];
    block -= block[-1] / WORD;
    unlink_block(block);
  }
  make_free(pool, block, size);
}

static void empty_caches(cw_pool *pool) {
  for (cw_pool_cached **cache = pool->caches; cache < pool->caches + CW_POOL_CACHES; cache++) {
    while (*cache) {
      header *block = header_of(*cache);
      *cache = (*cache)->next;
      merge_into_bins(pool, block);
    }
  }
}

// Kept apart, so that the common case saves no registers.
__attribute__((noinline)) static void *allocate_uncached(cw_pool *pool, size_t size) {
  void *contents = take_from_bins(pool, size);
  if (contents) return contents;
  empty_caches(pool);
  return take_from_bins(pool, size);
}

void *cw_pool_allocate(cw_pool *pool, size_t contents) {
  size_t size = size_for(contents), words = size / WORD;
  cw_pool_cached *cached = words < CW_POOL_CACHES ? pool->caches[words] : NULL;
  if (!cached) return allocate_uncached(pool, size);
  pool->caches[words] = cached->next;
  pool->used += size;
  return cached;
}

void cw_pool_release(cw_pool *pool, void *contents) {
  size_t size = size_of(header_of(contents)), words = size / WORD;
  pool->used -= size;
  if (words < CW_POOL_CACHES) {
    cw_pool_cached *next = pool->caches[words], *cached = contents;
    size_t depth = next ? next->depth + 1 : 1;
    if (depth <= CACHE_DEPTH) {
      *cached = (cw_pool_cached){next, depth};
      pool->caches[words] = cached;
      return;
    }
  }
  merge_into_bins(pool, header_of(contents));
}

bool cw_pool_resize(cw_pool *pool, void *contents, size_t new_contents) {
  header *block = header_of(contents);
  size_t old_size = size_of(block);
  header *next = after(block, old_size);
  size_t room = old_size + (*next & IN_USE ? 0 : size_of(next));
  if (new_contents > room || size_for(new_contents) > room) return false;
  if (room > old_size) unlink_block(next);
  pool->used -= old_size;
  occupy(pool, block, room, size_for(new_contents));
  return true;
}

size_t cw_pool_size_of(const void *contents) { return contents ? size_of(header_of(contents)) - WORD : 0; }

void cw_pool_release_all(cw_pool *pool) {
  while (pool->regions) {
    cw_pool_node *region = pool->regions;
    pool->regions = region->next;
    pool->memory->release(region);
  }
  *pool = (cw_pool){.memory = pool->memory};
}

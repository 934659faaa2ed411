// Allocates, resizes and releases at random. No block may lose its bytes, freed blocks must merge again, and in the end
// the port has all of its own.
#include <stdlib.h>
#include <string.h>

#include "link/fields.h"
#include "vm/pool.h"

#define SLOTS 64
#define PORT_REGIONS 3

static size_t port_room[PORT_REGIONS];
static void *lent[PORT_REGIONS];

// Like a chip's RAM: separate regions, each of which lends one block.
static void *allocate(cw_memory_kind kind, size_t size) {
  (void)kind;
  for (int i = 0; i < PORT_REGIONS; i++) {
    if (!lent[i] && size <= port_room[i]) return lent[i] = malloc(size);
  }
  return NULL;
}

static void release(void *block) {
  for (int i = 0; i < PORT_REGIONS; i++) {
    if (lent[i] == block) lent[i] = NULL;
  }
  free(block);
}

static void check(const uint8_t *block, size_t size, uint8_t fill) {
  if (size > 0 && (block[0] != fill || memcmp(block, block + 1, size - 1) != 0)) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const cw_memory memory = {.allocate = allocate, .release = release};
  cw_fields input = {.bytes = (uint8_t *)data, .size = size};
  size_t total = 0, largest = 0;
  for (int i = 0; i < PORT_REGIONS; i++) {
    total += port_room[i] = (size_t)cw_get(&input, 1) * 256;
    if (port_room[i] > largest) largest = port_room[i];
  }
  cw_pool pool;
  cw_pool_open(&pool, &memory, 1 << 20);
  if (pool.held != total) abort();
  uint8_t *blocks[SLOTS] = {0};
  size_t sizes[SLOTS] = {0};
  while (cw_fields_left(&input)) {
    uint32_t choice = cw_get(&input, 2);
    uint8_t slot = choice % SLOTS;
    size_t wanted = (size_t)cw_get(&input, 1) << (choice >> 6 & 7);
    check(blocks[slot], sizes[slot], slot);
    if (blocks[slot] && choice & 0x200) {
      cw_pool_release(&pool, blocks[slot]);
      blocks[slot] = NULL;
      sizes[slot] = 0;
      continue;
    }
    if (blocks[slot] && !cw_pool_resize(&pool, blocks[slot], wanted)) continue;
    uint8_t *block = blocks[slot] ? blocks[slot] : cw_pool_allocate(&pool, wanted);
    if (!block) continue;
    if (cw_pool_size_of(block) < wanted) abort();
    check(block, sizes[slot] < wanted ? sizes[slot] : wanted, slot);
    sizes[slot] = cw_pool_size_of(block);
    blocks[slot] = memset(block, slot, sizes[slot]);
  }
  for (uint8_t slot = 0; size % 2 == 0 && slot < SLOTS; slot++) {
    check(blocks[slot], sizes[slot], slot);
    if (blocks[slot]) cw_pool_release(&pool, blocks[slot]);
  }
  if (size % 2 == 0 && (pool.used != 0 || (largest > 0 && !cw_pool_allocate(&pool, largest - 64)))) abort();
  cw_pool_release_all(&pool);
  if (pool.used != 0 || lent[0] || lent[1] || lent[2]) abort();
  return 0;
}

#include "vm/heap.h"

#include <string.h>

#define LAST_WORDS (1024 * sizeof(size_t))
// Nearer to the cap than this, collecting again would only slow the end.
#define LEAST_GROWTH 512u
// Gaps between blocks do not count towards the cap, so where there is RAM to spare the pool gets this much more.
#define ROOM_FOR_GAPS(cap) (cap)

bool cw_heap_is_stack_spent(const cw_heap *heap) {
  return (uintptr_t)__builtin_frame_address(0) < heap->stack_floor;
}

static void make_room(cw_heap *heap) {
  if (heap->is_ending || !heap->reclaim || !heap->reclaim(heap->owner)) heap->on_exhausted(heap->owner);
}

static void admit(cw_heap *heap, size_t growth) {
  if (cw_heap_is_stack_spent(heap)) heap->on_exhausted(heap->owner);
  size_t limit = heap->limit + (heap->is_ending ? LAST_WORDS : 0);
  if (growth > limit) heap->on_exhausted(heap->owner);
  while (heap->pool.used + growth > limit) make_room(heap);
}

// QuickJS would next collect at 1.5 times the live heap, which may lie past the cap. This asks for a collection
// whenever half of the remaining room has gone.
static void *note_growth(cw_heap *heap, void *block) {
  size_t used = heap->pool.used;
  if (used > heap->peak) heap->peak = used;
  if (used < heap->lowest) heap->lowest = used;
  size_t growth = used - heap->lowest;
  if (growth >= LEAST_GROWTH && used + growth > heap->limit && heap->runtime && !heap->is_ending) {
    JS_SetGCThreshold(heap->runtime, 0);
    heap->lowest = used;
  }
  return block;
}

static void *allocate(void *opaque, size_t size) {
  cw_heap *heap = opaque;
  admit(heap, size);
  void *block;
  while (!(block = cw_pool_allocate(&heap->pool, size))) make_room(heap);
  return note_growth(heap, block);
}

static void release(void *opaque, void *block) {
  cw_heap *heap = opaque;
  if (block) cw_pool_release(&heap->pool, block);
}

void *cw_heap_allocate_table(cw_heap *heap, size_t size) { return allocate(heap, size); }

void cw_heap_release_table(cw_heap *heap, void *block) { release(heap, block); }

static void *reallocate(void *opaque, void *block, size_t size) {
  cw_heap *heap = opaque;
  if (size == 0) {
    release(heap, block);
    return NULL;
  }
  if (!block) return allocate(heap, size);
  if (size > cw_pool_size_of(block)) admit(heap, size - cw_pool_size_of(block));
  void *moved;
  while (!(moved = cw_pool_resize(&heap->pool, block, size))) make_room(heap);
  return note_growth(heap, moved);
}

#if CW_QUICKJS_NG

static void *allocate_zeroed(void *opaque, size_t count, size_t size) {
  return memset(allocate(opaque, count * size), 0, count * size);
}

static const JSMallocFunctions functions = {allocate_zeroed, allocate, release, reallocate, cw_pool_size_of};

#else

// The original leaves the total that paces its collector to the allocator.
static void *reallocate_counted(JSMallocState *state, void *block, size_t size) {
  cw_heap *heap = state->opaque;
  void *moved = reallocate(heap, block, size);
  state->malloc_size = heap->pool.used;
  return moved;
}

static void *allocate_counted(JSMallocState *state, size_t size) {
  return reallocate_counted(state, NULL, size ? size : 1);
}

static void release_counted(JSMallocState *state, void *block) { reallocate_counted(state, block, 0); }

static const JSMallocFunctions functions = {allocate_counted, release_counted, reallocate_counted, cw_pool_size_of};

#endif

void cw_heap_open(cw_heap *heap, const cw_memory *memory, void (*on_exhausted)(void *owner), void *owner) {
  *heap = (cw_heap){.limit = memory->script_heap, .on_exhausted = on_exhausted, .owner = owner};
  cw_pool_open(&heap->pool, memory, heap->limit + ROOM_FOR_GAPS(heap->limit) + LAST_WORDS);
  // The cart's tables and screen may have left less than the cap, and the collector must know.
  size_t room = heap->pool.held > LAST_WORDS ? heap->pool.held - LAST_WORDS : 0;
  if (room < heap->limit) heap->limit = room;
  heap->runtime = JS_NewRuntime2(&functions, heap);
}

void cw_heap_begin_ending(cw_heap *heap) {
  heap->is_ending = true;
  heap->stack_floor = 0;
  if (heap->runtime) JS_SetGCThreshold(heap->runtime, SIZE_MAX);
}

void cw_heap_close(cw_heap *heap) {
  cw_pool_release_all(&heap->pool);
  heap->runtime = NULL;
}

#include "vm/heap.h"

#include <string.h>

#include "cw_abi.h"

// For finding the line at which a cart was stopped, where there is no scratch.
#define LAST_WORDS (1024 * sizeof(size_t))
// Gaps between blocks do not count towards the cap, so where there is RAM to spare the pool gets this much more.
#define ROOM_FOR_GAPS(cap) (cap)

bool cw_heap_is_stack_spent(const cw_heap *heap) {
  return (uintptr_t)__builtin_frame_address(0) < heap->stack_floor;
}

size_t cw_heap_used(const cw_heap *heap) { return heap->pool.used + heap->reserve.used; }

static bool reclaim(cw_heap *heap, bool from_main) {
  return !heap->is_ending && heap->reclaim && heap->reclaim(heap->owner, from_main);
}

static void admit(cw_heap *heap, size_t growth) {
  if (cw_heap_is_stack_spent(heap)) heap->on_exhausted(heap->owner);
  size_t limit = heap->limit + (heap->is_ending ? LAST_WORDS : 0);
  while (growth > limit || cw_heap_used(heap) + growth > limit) {
    if (growth > limit || !reclaim(heap, false)) heap->on_exhausted(heap->owner);
  }
}

// QuickJS would next collect at 1.5 times the live heap, which may lie past the cap. This asks for a collection
// whenever half of the remaining room has gone.
static inline void *note_growth(cw_heap *heap, void *block) {
  size_t used = cw_heap_used(heap);
  if (used > heap->peak) heap->peak = used;
  if (used < heap->lowest) heap->lowest = used;
  size_t growth = used - heap->lowest;
  if (growth >= CW_ABI_LEAST_GROWTH && used + growth > heap->limit && heap->runtime && !heap->is_ending) {
    JS_SetGCThreshold(heap->runtime, 0);
    heap->lowest = used;
  }
  return block;
}

__attribute__((noinline)) static void *allocate_anywhere(cw_heap *heap, size_t size) {
  void *last_words = heap->is_ending && size < heap->scratch.held ? cw_pool_allocate(&heap->scratch, size) : NULL;
  if (last_words) return last_words;
  admit(heap, size);
  bool is_code = heap->is_making_code && size >= CW_ABI_LEAST_CODE;
  for (;;) {
    void *block = is_code ? cw_pool_allocate(&heap->reserve, size) : NULL;
    if (!block && (block = cw_pool_allocate(&heap->pool, size))) heap->has_code_in_main |= is_code;
    if (!block && !is_code && size < CW_ABI_LEAST_LARGE && reclaim(heap, true)) continue;
    if (block || (block = cw_pool_allocate(&heap->reserve, size))) return note_growth(heap, block);
    if (!reclaim(heap, false)) heap->on_exhausted(heap->owner);
  }
}

// Nearly every request is small, well under the cap, and finds room in the main pool at once.
static void *allocate_lasting(cw_heap *heap, size_t size) {
  bool is_plain = !(heap->is_ending | heap->is_making_code) && size < CW_ABI_LEAST_LARGE &&
                  cw_heap_used(heap) + size <= heap->limit && !cw_heap_is_stack_spent(heap);
  void *block = is_plain ? cw_pool_allocate(&heap->pool, size) : NULL;
  return block ? note_growth(heap, block) : allocate_anywhere(heap, size);
}

static void *allocate_buffer(cw_heap *heap, size_t size) {
  if (cw_heap_is_stack_spent(heap)) heap->on_exhausted(heap->owner);
  void *block = size < heap->scratch.held ? cw_pool_allocate(&heap->scratch, size) : NULL;
  return block ? block : allocate_lasting(heap, size);
}

static void *allocate(void *opaque, size_t size) {
  cw_heap *heap = opaque;
  return heap->may_use_scratch && size >= CW_ABI_LEAST_BUFFER ? allocate_buffer(heap, size) : allocate_lasting(heap, size);
}

static cw_pool *pool_of(cw_heap *heap, const void *block) {
  if (cw_pool_holds(&heap->reserve, block)) return &heap->reserve;
  return cw_pool_holds(&heap->scratch, block) ? &heap->scratch : &heap->pool;
}

static void release(void *heap, void *block) {
  if (block) cw_pool_release(pool_of(heap, block), block);
}

void *cw_heap_allocate_table(cw_heap *heap, size_t size) { return allocate_lasting(heap, size); }

void cw_heap_release_table(cw_heap *heap, void *block) { release(heap, block); }

static void *reallocate(void *opaque, void *block, size_t size) {
  cw_heap *heap = opaque;
  if (size == 0) {
    release(heap, block);
    return NULL;
  }
  if (!block) return allocate(heap, size);
  cw_pool *pool = pool_of(heap, block);
  size_t old_size = cw_pool_size_of(block);
  if (size > old_size && pool != &heap->scratch) admit(heap, size - old_size);
  if (cw_pool_resize(pool, block, size)) return note_growth(heap, block);
  // While compiling, the one large block that is resized and lasts is QuickJS's table of names.
  bool is_buffer = heap->may_use_scratch && (pool == &heap->scratch || old_size < CW_ABI_LEAST_LARGE);
  void *moved = memcpy(is_buffer ? allocate_buffer(heap, size) : allocate_lasting(heap, size), block, old_size);
  release(heap, block);
  return moved;
}

#if CW_QUICKJS_NG

static void *allocate_zeroed(void *opaque, size_t count, size_t size) {
  return memset(allocate_lasting(opaque, count * size), 0, count * size);
}

static const JSMallocFunctions functions = {allocate_zeroed, allocate, release, reallocate, cw_pool_size_of};

#else

// The original leaves the total that paces its collector to the allocator.
static void *reallocate_counted(JSMallocState *state, void *block, size_t size) {
  cw_heap *heap = state->opaque;
  void *moved = reallocate(heap, block, size);
  state->malloc_size = cw_heap_used(heap);
  return moved;
}

static void *allocate_counted(JSMallocState *state, size_t size) {
  return reallocate_counted(state, NULL, size ? size : 1);
}

static void release_counted(JSMallocState *state, void *block) { reallocate_counted(state, block, 0); }

static const JSMallocFunctions functions = {allocate_counted, release_counted, reallocate_counted, cw_pool_size_of};

#endif

void cw_heap_open(cw_heap *heap, const cw_memory *memory, void *(*borrow_scratch)(size_t *size),
                  void (*on_exhausted)(void *owner), void *owner) {
  *heap = (cw_heap){.limit = memory->script_heap, .on_exhausted = on_exhausted, .owner = owner};
  heap->borrow_scratch = borrow_scratch;
  size_t kept_back = borrow_scratch ? 0 : LAST_WORDS;
  cw_pool_open(&heap->pool, memory, heap->limit + ROOM_FOR_GAPS(heap->limit) + LAST_WORDS);
  // The cart's tables and screen may have left less than the cap, and the collector must know.
  size_t room = heap->pool.held > kept_back ? heap->pool.held - kept_back : 0;
  if (room < heap->limit) heap->limit = room;
  size_t reserved = heap->limit / CW_ABI_RESERVE_SHARE;
  if (reserved > CW_ABI_MOST_RESERVE) reserved = CW_ABI_MOST_RESERVE;
  void *room_for_reserve = cw_pool_allocate(&heap->pool, reserved);
  cw_pool_open_in(&heap->reserve, room_for_reserve, room_for_reserve ? reserved : 0);
  heap->pool.used = 0;
  heap->runtime = JS_NewRuntime2(&functions, heap);
}

void cw_heap_open_scratch(cw_heap *heap) {
  size_t size = 0;
  if (!heap->borrow_scratch || heap->scratch.used) return;
  void *room = heap->borrow_scratch(&size);
  cw_pool_open_in(&heap->scratch, room, size);
}

void cw_heap_begin_ending(cw_heap *heap) {
  cw_heap_open_scratch(heap);
  heap->is_ending = true;
  heap->may_use_scratch = false;
  heap->stack_floor = 0;
  if (heap->runtime) JS_SetGCThreshold(heap->runtime, SIZE_MAX);
}

void cw_heap_close(cw_heap *heap) {
  cw_pool_release_all(&heap->pool);
  heap->reserve = heap->scratch = (cw_pool){0};
  heap->runtime = NULL;
}

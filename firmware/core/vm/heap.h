// A QuickJS runtime whose memory is counted and capped, and whose cycle collector runs before the cap is reached.
//
// QuickJS is never told that memory has run out: its compiler, for one, can crash on that. The runtime is abandoned
// where it stands, and its pool dropped whole.
#ifndef CW_HEAP_H
#define CW_HEAP_H

#include "vm/engine.h"
#include "vm/pool.h"

typedef struct cw_heap {
  cw_pool pool, reserve, scratch; // runtime/vm/heap.ts says what the last two are for
  bool may_use_scratch; // set only while nothing that is allocated will last
  bool is_making_code, has_code_in_main; // the second is set when such a block finds no room in the reserve
  JSRuntime *runtime;
  size_t limit;
  size_t peak;
  size_t lowest; // since the last collection was asked for
  uintptr_t stack_floor; // allocating from below this address exhausts the heap too
  bool is_ending;
  void (*on_exhausted)(void *owner); // must not return
  bool (*reclaim)(void *owner, bool from_main); // frees a piece of code, or says that there is none
  void *(*borrow_scratch)(size_t *size);
  void *owner;
} cw_heap;

void cw_heap_open(cw_heap *heap, const cw_memory *memory, void *(*borrow_scratch)(size_t *size),
                  void (*on_exhausted)(void *owner), void *owner);

// Makes the scratch ready for use, if there is any.
void cw_heap_open_scratch(cw_heap *heap);

// The kernel's tables grow here, from within a kernel call.
void *cw_heap_allocate_table(cw_heap *heap, size_t size);
void cw_heap_release_table(cw_heap *heap, void *block);

size_t cw_heap_used(const cw_heap *heap);

// QuickJS makes an error of a stack overflow, which a script could catch. But first it must allocate that error.
bool cw_heap_is_stack_spent(const cw_heap *heap);

// Stops collecting, and grants a little more, so that an abandoned runtime can still say where its script was.
void cw_heap_begin_ending(cw_heap *heap);

void cw_heap_close(cw_heap *heap);

#endif

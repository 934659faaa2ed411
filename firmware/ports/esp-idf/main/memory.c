#include "esp_heap_caps.h"
#include "parts.h"
#include "sdkconfig.h"

// The 8 KB that the core needs beyond the scripts' share, and 4 KB for the ESP-IDF drivers that it calls.
#define STACK_RESERVE (12 * 1024)
// Left in the heap while a cart runs, for the locks and small buffers that ESP-IDF makes on first use.
#define HEAP_RESERVE (2 * 1024)

// The allocator spreads blocks over every region with these capabilities.
#define INTERNAL (MALLOC_CAP_INTERNAL | MALLOC_CAP_8BIT)
#define EXTERNAL (MALLOC_CAP_SPIRAM | MALLOC_CAP_8BIT)
// Enough for some 300 objects, and well within the internal RAM that a board with PSRAM leaves unused.
#define FAST_TABLES (96 * 1024)

static uint32_t script_region;

static void *allocate(cw_memory_kind kind, size_t size) {
  if (kind == CW_MEMORY_FAST) return heap_caps_malloc_prefer(size, 2, INTERNAL | MALLOC_CAP_DMA, EXTERNAL);
  return size + HEAP_RESERVE <= heap_caps_get_free_size(script_region) ? heap_caps_malloc(size, script_region) : NULL;
}

cw_memory cw_esp_memory(size_t script_heap) {
  // PSRAM that the board's file promises may be missing or dead.
  script_region = heap_caps_get_total_size(EXTERNAL) > 0 ? EXTERNAL : INTERNAL;
  const size_t available = heap_caps_get_free_size(script_region);
  return (cw_memory){
      .allocate = allocate,
      .release = heap_caps_free,
      .script_heap = script_heap < available ? script_heap : available,
      .script_stack = CONFIG_ESP_MAIN_TASK_STACK_SIZE - STACK_RESERVE,
      .fast_tables = script_region == EXTERNAL ? FAST_TABLES : 0,
  };
}

// A running cart's saved data. Writing flash stalls the game and wears the chip, so changes are kept in RAM and written
// at intervals.
#ifndef CW_SAVES_H
#define CW_SAVES_H

#include "store/store.h"
#include "vm/pool.h"

#define CW_SAVE_INTERVAL_US 2000000u

typedef struct cw_saves {
  cw_store *store;
  cw_pool *pool; // the cart's own, so flush before closing the game
  const char *name;
  char *pending;
  size_t pending_size;
  uint64_t next_write_us;
  cw_status failure;
} cw_saves;

const char *cw_saves_read(const cw_saves *saves, size_t *size);
void cw_saves_write(cw_saves *saves, const char *text, size_t size);

// Stores what is pending, unless the last write was too recent. UINT64_MAX forces it. Returns any failure since the
// last call.
cw_status cw_saves_flush(cw_saves *saves, uint64_t now_us);

#endif

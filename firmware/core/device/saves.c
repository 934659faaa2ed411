#include "device/saves.h"

#include <string.h>

const char *cw_saves_read(const cw_saves *saves, size_t *size) {
  *size = saves->pending_size;
  if (saves->pending) return saves->pending;
  const cw_record *record = cw_store_find(saves->store, CW_RECORD_SAVE, saves->name);
  if (!record || !cw_store_is_intact(saves->store, record)) return "";
  *size = record->size;
  return (const char *)cw_store_bytes(saves->store, record);
}

static void drop_pending(cw_saves *saves) {
  if (saves->pending) cw_pool_release(saves->pool, saves->pending);
  saves->pending = NULL;
  saves->pending_size = 0;
}

static void store(cw_saves *saves, const char *text, size_t size) {
  cw_status status = cw_store_save(saves->store, saves->name, (const uint8_t *)text, (uint32_t)size);
  if (status != CW_OK) saves->failure = status;
}

void cw_saves_write(cw_saves *saves, const char *text, size_t size) {
  drop_pending(saves);
  saves->pending = cw_pool_allocate(saves->pool, size + 1);
  if (!saves->pending) {
    store(saves, text, size);
    return;
  }
  memcpy(saves->pending, text, size);
  saves->pending_size = size;
}

cw_status cw_saves_flush(cw_saves *saves, uint64_t now_us) {
  if (saves->pending && now_us >= saves->next_write_us) {
    store(saves, saves->pending, saves->pending_size);
    drop_pending(saves);
    saves->next_write_us = now_us + CW_SAVE_INTERVAL_US;
  }
  cw_status failure = saves->failure;
  saves->failure = CW_OK;
  return failure;
}

// The store's directory, which says where each record lies. It is a journal in the first blocks of flash, and
// docs/store.md gives its bytes.
//
// Every change appends one entry, and an entry that fails its checksum is ignored. When a block is full, the directory
// is written again into the next block of the ring, whose header is programmed last.
#ifndef CW_DIRECTORY_H
#define CW_DIRECTORY_H

#include "port.h"

#define CW_DIRECTORY_BLOCKS 4u
#define CW_MAX_RECORDS 48u
#define CW_NAME_SIZE 44u // with the terminator

typedef enum cw_record_kind { CW_RECORD_CART = 1, CW_RECORD_SAVE = 2 } cw_record_kind;

typedef struct cw_record {
  uint32_t kind;
  uint32_t offset;
  uint32_t size; // 0 in the journal entry that removes a record
  uint32_t checksum;
  char name[CW_NAME_SIZE];
  uint32_t entry_checksum;
} cw_record;

typedef struct cw_directory {
  const cw_flash *flash;
  // Oldest first. They point into flash, and hold until the next change.
  const cw_record *records[CW_MAX_RECORDS];
  uint32_t count;
  uint32_t generation;
  uint32_t block;
  uint32_t next_slot;
  bool is_newer_format;
} cw_directory;

// Only reads. Blank or unrecognisable flash is an empty directory.
void cw_directory_open(cw_directory *directory, const cw_flash *flash);

const cw_record *cw_directory_find(const cw_directory *directory, cw_record_kind kind, const char *name);

// Adds, replaces or removes the record of that kind and name. False if the flash failed.
bool cw_directory_write(cw_directory *directory, cw_record record);

// Letters, digits, '-', '_' and '.', and short enough for a record.
bool cw_is_record_name(const char *name);

// Programs within one block, from RAM or from flash, and reads the result back.
bool cw_flash_write(const cw_flash *flash, uint32_t offset, const void *data, uint32_t size);

bool cw_flash_is_blank(const cw_flash *flash, uint32_t offset, uint32_t size);

#endif

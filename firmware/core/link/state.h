// The state of the serial link, which link.c and the request handlers share.
#ifndef CW_LINK_STATE_H
#define CW_LINK_STATE_H

#include "link/frame.h"
#include "link/log.h"
#include "store/store.h"

#define CW_LINK_VERSION 1u

typedef struct cw_device_report {
  const char *board;
  const char *cart; // "" while the launcher runs
  uint32_t abi_version;
  uint32_t display_width, display_height;
  uint32_t screen_width, screen_height; // the running cart's
  uint32_t heap_limit, heap_used;
  uint32_t frame, seed;
  uint32_t frames_per_second, frame_us;
} cw_device_report;

// What the link asks of the rest of the device.
typedef struct cw_link_device {
  void (*report)(cw_device_report *report);
  // The store is about to change under this cart or, given NULL, under any.
  void (*leave_cart)(const char *name);
  // Starts it once the reply is out. With a NULL `seed` the device picks one. A cart that fails says so in the log.
  void (*start)(const char *name, const uint32_t *seed);
  // Stops the game's clock, for a moment or until released.
  void (*hold)(bool is_held);
  // A row of the running cart's screen in RGB565, or NULL past the last.
  const uint16_t *(*screen_row)(uint32_t y);
  void (*show_overlay)(bool is_shown);
} cw_link_device;

typedef struct cw_link {
  const cw_serial *serial;
  const cw_link_device *device;
  cw_store *store;
  cw_log log;
  uint32_t boot; // differs after each restart, when the log starts again from line 0
  cw_frame_reader reader;
  uint8_t reply[CW_MAX_FRAME];
  size_t reply_size, reply_sent;
  uint32_t answered_checksum;
} cw_link;

#endif

// The device's end of the serial link. docs/link.md gives the messages.
//
// The device speaks only when asked, one reply to each request. A repeated request gets the stored reply again, so
// the computer may retry anything.
#ifndef CW_LINK_H
#define CW_LINK_H

#include "link/state.h"

void cw_link_open(cw_link *link, const cw_serial *serial, const cw_link_device *device, cw_store *store, uint32_t boot);

// Answers what has arrived, without waiting. True if anything had.
bool cw_link_serve(cw_link *link);

#endif

// The requests that a computer can send over the serial link, and the function that answers them.
#ifndef CW_REQUESTS_H
#define CW_REQUESTS_H

#include "link/state.h"

typedef enum cw_request {
  CW_REQUEST_HELLO = 1,
  CW_REQUEST_INFO,
  CW_REQUEST_LIST,
  CW_REQUEST_REMOVE,
  CW_REQUEST_START,
  CW_REQUEST_LOGS,
  CW_REQUEST_HASHES,
  CW_REQUEST_BEGIN,
  CW_REQUEST_DATA,
  CW_REQUEST_COPY,
  CW_REQUEST_COMMIT,
  CW_REQUEST_HOLD,
  CW_REQUEST_PIXELS,
  CW_REQUEST_OVERLAY,
  CW_REQUEST_END
} cw_request;

cw_status cw_link_answer(cw_link *link, uint32_t type, cw_fields *request, cw_fields *reply);

#endif

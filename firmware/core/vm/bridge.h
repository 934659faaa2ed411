// The scripts' only ways out of the VM: $memory, $kernel and $host.
#ifndef CW_BRIDGE_H
#define CW_BRIDGE_H

#include "vm/state.h"

void cw_bridge_install(cw_game *game);

JSValue cw_bridge_global(JSContext *context, const char *name);

// Takes the value.
void cw_bridge_define(JSContext *context, const char *name, JSValue value);

#endif

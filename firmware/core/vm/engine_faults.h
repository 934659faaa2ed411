// Mends two faults of quickjs-ng 0.14 that corrupt memory. The device takes that engine as a component, whose source
// stays as it is. With any other engine, these functions do nothing.
#ifndef CW_ENGINE_FAULTS_H
#define CW_ENGINE_FAULTS_H

#include "vm/heap.h"

// Call it once the context has its built-ins. False if the engine's structures are not laid out as expected.
bool cw_engine_faults_mend(cw_heap *heap, JSContext *context);

// Call it after each turn: it lets go of the values that a collection had to keep.
void cw_engine_faults_end_turn(void);

#endif

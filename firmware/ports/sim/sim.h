// The simulator: the firmware's core as a Linux process.
#ifndef SIM_H
#define SIM_H

#include "port.h"

// Settings are NAME=VALUE arguments, written by tools/sim.
const char *sim_setting(const char *name);
uint32_t sim_number(const char *name);

// Says what failed and why, from errno, and exits.
_Noreturn void sim_fail(const char *what);

// A file as shared memory. What it lacks of `size` is filled with `blank`.
uint8_t *sim_map_file(const char *path, size_t size, uint8_t blank);

cw_memory sim_memory(void);

// Real time for a device. Otherwise it is processor time, so that a busy computer cannot trip a limit. The watchdog
// raises SIGALRM or SIGPROF.
cw_clock sim_clock(bool is_real);

// A whole device on a pseudo-terminal.
int sim_run_device(void);

// One cart, stepped over standard input and output.
int sim_run_cart(void);

// Gives the port its pins and backlight, all at rest.
void sim_open_pins(cw_port *port);

#endif

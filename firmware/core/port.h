// The interface between the portable core and a port: the services that a port provides, and the two functions of the
// core that it calls.
//
// The core is single-threaded: it calls everything here from the task that calls cw_device_step. It owns no hardware
// and includes no vendor header, so the same code runs on a chip and in the simulator.
#ifndef CW_PORT_H
#define CW_PORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CW_FLASH_BLOCK 4096u

// A region of NOR flash: erasing sets a block's bits, programming only clears them.
typedef struct cw_flash {
  void *context;
  // A multiple of CW_FLASH_BLOCK, from 64 KB to 16 MB.
  uint32_t size;
  // The whole region, readable for as long as the device runs. It shows each erase and program once that returns.
  const uint8_t *mapped;
  bool (*erase)(void *context, uint32_t block_offset);
  // Any offset and size within one block. `data` is always in RAM.
  bool (*program)(void *context, uint32_t offset, const void *data, uint32_t size);
} cw_flash;

// The receive buffer that a port should have. It holds a request and more; what overflows it is sent again.
#define CW_SERIAL_WINDOW 2048u

// The speed of a UART, with 8 data bits, no parity and one stop bit.
#define CW_SERIAL_BAUD 460800u

// Raw bytes, with no line-ending conversion. Neither call ever waits: each returns how many bytes it moved.
typedef struct cw_serial {
  size_t (*read)(uint8_t *bytes, size_t capacity);
  // What it accepts must reach the wire without further calls.
  size_t (*write)(const uint8_t *bytes, size_t size);
} cw_serial;

typedef struct cw_clock {
  uint64_t (*now_us)(void);
  // Lets other tasks run for about this long; asked for 0, it still blocks briefly now and then if the system needs
  // that. It may return early, and should when serial input arrives.
  void (*sleep_us)(uint32_t duration);
  // Unless called again within `ms`, restarts the device with CW_BOOT_WATCHDOG. 0 disarms it. Called twice a frame.
  void (*watchdog)(uint32_t ms);
  // A fresh seed for a cart's random numbers.
  uint32_t (*entropy)(void);
} cw_clock;

typedef enum cw_memory_kind {
  CW_MEMORY_FAST,   // internal RAM if there is enough: the kernel's arena
  CW_MEMORY_SCRIPT, // the script heap, in as few blocks as possible: any region, PSRAM included
} cw_memory_kind;

// Blocks are aligned as malloc's are. Running out gives NULL, never a restart.
typedef struct cw_memory {
  void *(*allocate)(cw_memory_kind kind, size_t size);
  void (*release)(void *block);
  // The most that a cart's scripts may hold at once, in bytes. They get less if `allocate` has less, and may take all
  // that it has, so it must keep back what the port's own drivers need.
  size_t script_heap;
  // How much of the calling task's stack scripts may use, in bytes. The core needs 8 KB beyond it.
  size_t script_stack;
  // If the script heap is in slower RAM, how many bytes of CW_MEMORY_FAST the kernel's tables may grow into. Else 0.
  size_t fast_tables;
} cw_memory;

// Why the device started. After anything but CW_BOOT_POWER it goes to the launcher and says what happened.
typedef enum cw_boot_cause { CW_BOOT_POWER, CW_BOOT_WATCHDOG, CW_BOOT_CRASH } cw_boot_cause;

typedef struct cw_port {
  cw_flash flash;
  cw_serial serial;
  cw_clock clock;
  cw_memory memory;
  cw_boot_cause boot_cause;
  const struct cw_board *board;
  struct cw_display *display;
  struct cw_speaker *speaker; // NULL on a silent board
  struct cw_input *input;
  const struct cw_pins *pins;        // or NULL
  void (*set_brightness)(int level); // NULL if the display cannot be dimmed
} cw_port;

// Opens the store and starts the launcher. `port` must outlive the device.
void cw_device_start(const cw_port *port);

// Serves the link, runs the frames that are due, and sleeps until the next. A port calls it in an endless loop.
void cw_device_step(void);

#endif

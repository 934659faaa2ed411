// A whole device: a pseudo-terminal for its serial port, a file for its flash, and another for what its panel shows.
// Standard input carries its buttons. This process is the board, and each boot of the firmware is a child of it.
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "board.h"
#include "nor_flash.h"
#include "sim.h"

static int terminal;
static uint16_t *panel;

static size_t serial_read(uint8_t *bytes, size_t capacity) {
  ssize_t size = read(terminal, bytes, capacity);
  return size > 0 ? (size_t)size : 0;
}

static size_t serial_write(const uint8_t *bytes, size_t size) {
  ssize_t written = write(terminal, bytes, size);
  return written > 0 ? (size_t)written : 0;
}

static void sleep_until_input(uint32_t duration) {
  struct pollfd input = {.fd = terminal, .events = POLLIN};
  ppoll(&input, 1, &(struct timespec){duration / 1000000, duration % 1000000 * 1000}, NULL);
}

static const char *open_terminal(void) {
  terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
  if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0) sim_fail("a pseudo-terminal");
  // Held open for good, or the line would hang up between users.
  const char *path = ptsname(terminal);
  int far_end = open(path, O_RDWR | O_NOCTTY);
  struct termios settings;
  if (far_end < 0 || tcgetattr(far_end, &settings) != 0) sim_fail(path);
  cfmakeraw(&settings);
  tcsetattr(far_end, TCSANOW, &settings);
  return path;
}

static void set_pixel(cw_display *display, int x, int y, uint16_t color) { panel[y * display->width + x] = color; }

// Each message is the pad's bits as a u16, with the top one for the gesture that returns to the launcher. One is
// taken each frame, so that no press is too short to be seen.
static void read_input(cw_input *self, cw_input_state *state) {
  (void)self;
  static uint16_t held;
  uint16_t message;
  if (read(STDIN_FILENO, &message, sizeof message) == sizeof message) held = message;
  state->pads[0] = held & 0x7fff;
  state->home = held & 0x8000;
}

static _Noreturn void boot(cw_port *port) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sim_open_pins(port);
  cw_device_start(port);
  for (;;) cw_device_step();
}

static void claim(const char *path) {
  int file = open(path, O_RDWR | O_CREAT, 0666);
  if (file < 0) sim_fail(path);
  if (flock(file, LOCK_EX | LOCK_NB) == 0) return;
  fprintf(stderr, "Another simulator is using %s.\n", path);
  exit(1);
}

int sim_run_device(void) {
  nor_flash nor;
  claim(sim_setting("flash"));
  nor_flash_open(&nor, sim_map_file(sim_setting("flash"), sim_number("store"), 0xff), sim_number("store"));

  cw_board board = {sim_setting("board"), sim_setting("chip"), sim_setting("gesture")};
  cw_display display = {
      .width = (int)sim_number("width"),
      .height = (int)sim_number("height"),
      .format = sim_number("mono") ? CW_PIXELS_MONO : CW_PIXELS_RGB565,
      .set_pixel = set_pixel,
  };
  panel = (uint16_t *)sim_map_file(sim_setting("panel"), sizeof *panel * (size_t)(display.width * display.height), 0);
  cw_input input = {read_input};
  fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK);

  cw_port port = {
      .flash = nor.flash,
      .serial = {serial_read, serial_write},
      .clock = sim_clock(true),
      .memory = sim_memory(),
      .boot_cause = CW_BOOT_POWER,
      .board = &board,
      .display = &display,
      .input = &input,
  };
  port.clock.sleep_us = sleep_until_input;
  printf("%s\n", open_terminal());
  fflush(stdout);

  for (;;) {
    pid_t firmware = fork();
    if (firmware < 0) sim_fail("a new process");
    if (firmware == 0) boot(&port);
    int status;
    waitpid(firmware, &status, 0);
    bool hung = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
    port.boot_cause = hung ? CW_BOOT_WATCHDOG : CW_BOOT_CRASH;
    fprintf(stderr, "The simulated device %s, and restarts.\n", hung ? "was stopped by its watchdog" : "crashed");
    port.clock.sleep_us(100000);
  }
}

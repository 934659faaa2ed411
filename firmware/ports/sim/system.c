// Memory and clocks.
#include <stdlib.h>
#include <sys/random.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "sim.h"

static void *allocate(cw_memory_kind kind, size_t size) {
  (void)kind;
  return malloc(size);
}

cw_memory sim_memory(void) {
  return (cw_memory){
      .allocate = allocate,
      .release = free,
      .script_heap = sim_number("heap"),
      .script_stack = sim_number("stack"),
      // A heap this large stands for PSRAM. The share is small, so that games use both kinds of RAM.
      .fast_tables = sim_number("heap") > 1024 * 1024 ? 8 * 1024 : 0,
  };
}

static bool is_real_time;

static uint64_t now_us(void) {
  struct timespec now;
  clock_gettime(is_real_time ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, &now);
  return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

static void sleep_us(uint32_t duration) { usleep(duration); }

static void watchdog(uint32_t ms) {
  struct itimerval timer = {.it_value = {.tv_sec = ms / 1000, .tv_usec = ms % 1000 * 1000}};
  setitimer(is_real_time ? ITIMER_REAL : ITIMER_PROF, &timer, NULL);
}

static uint32_t entropy(void) {
  uint32_t value;
  if (getrandom(&value, sizeof value, 0) != sizeof value) sim_fail("random numbers");
  return value;
}

cw_clock sim_clock(bool is_real) {
  is_real_time = is_real;
  return (cw_clock){now_us, sleep_us, watchdog, entropy};
}

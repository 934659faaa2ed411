#include "esp_attr.h"
#include "esp_random.h"
#include "esp_system.h"
#include "esp_timer.h"
#include "freertos/FreeRTOS.h"
#include "parts.h"

#define WATCHDOG_FIRED 0x57444f47u

// Outlives a restart, and is noise after power-up.
static RTC_NOINIT_ATTR uint32_t restart_mark;
static esp_timer_handle_t watchdog_timer;

// Runs in the timer task, whose priority is above the core's.
static void restart_hung_device(void *unused) {
  (void)unused;
  restart_mark = WATCHDOG_FIRED;
  esp_restart();
}

static void arm_watchdog(uint32_t ms) {
  if (esp_timer_is_active(watchdog_timer)) cw_esp_check(CW_PART_WATCHDOG, esp_timer_stop(watchdog_timer));
  if (ms > 0) cw_esp_check(CW_PART_WATCHDOG, esp_timer_start_once(watchdog_timer, (uint64_t)ms * 1000));
}

static uint64_t now_us(void) { return (uint64_t)esp_timer_get_time(); }

static void sleep_us(uint32_t duration) { cw_esp_serial_wait(pdMS_TO_TICKS(duration / 1000)); }

// Without the radio the generator is weak, so the moment at which the player started the cart is mixed in.
static uint32_t entropy(void) { return esp_random() ^ (uint32_t)now_us(); }

cw_clock cw_esp_clock(void) {
  const esp_timer_create_args_t timer = {.callback = restart_hung_device, .name = "watchdog"};
  ESP_ERROR_CHECK(esp_timer_create(&timer, &watchdog_timer));
  return (cw_clock){.now_us = now_us, .sleep_us = sleep_us, .watchdog = arm_watchdog, .entropy = entropy};
}

cw_boot_cause cw_esp_boot_cause(void) {
  const bool marked = restart_mark == WATCHDOG_FIRED;
  restart_mark = 0;
  switch (esp_reset_reason()) {
  case ESP_RST_SW:
    return marked ? CW_BOOT_WATCHDOG : CW_BOOT_POWER;
  case ESP_RST_INT_WDT:
  case ESP_RST_TASK_WDT:
    return CW_BOOT_WATCHDOG;
  case ESP_RST_PANIC:
  case ESP_RST_CPU_LOCKUP:
  // A cart's sound can pull a weak supply down, and would do so again.
  case ESP_RST_BROWNOUT:
    return CW_BOOT_CRASH;
  default:
    return CW_BOOT_POWER;
  }
}

// PWM for LEDs and the backlight, on the LED controller. The board's file was checked to need no more channels than it has.
#include "driver/ledc.h"
#include "parts.h"

// Too fast to flicker, and slow enough for the transistors that switch backlights.
#define HERTZ 1000
#define DUTY_BITS 12

static int pins[LEDC_CHANNEL_MAX];
static int channel_count;

static void open_channel(int pin, uint32_t duty) {
  const ledc_timer_config_t timer = {
      .speed_mode = LEDC_LOW_SPEED_MODE,
      .duty_resolution = DUTY_BITS,
      .timer_num = LEDC_TIMER_0,
      .freq_hz = HERTZ,
      .clk_cfg = LEDC_AUTO_CLK,
  };
  if (channel_count == 0 && !cw_esp_check(CW_PART_OUTPUT, ledc_timer_config(&timer))) return;
  const ledc_channel_config_t channel = {
      .gpio_num = pin,
      .speed_mode = LEDC_LOW_SPEED_MODE,
      .channel = channel_count,
      .timer_sel = LEDC_TIMER_0,
      .duty = duty,
  };
  if (cw_esp_check(CW_PART_OUTPUT, ledc_channel_config(&channel))) pins[channel_count++] = pin;
}

void cw_esp_pwm_write(int pin, int level) {
  const uint32_t duty = ((uint32_t)level << DUTY_BITS) / CW_FULL_LEVEL;
  for (int channel = 0; channel < channel_count; channel++) {
    if (pins[channel] != pin) continue;
    cw_esp_check(CW_PART_OUTPUT, ledc_set_duty(LEDC_LOW_SPEED_MODE, channel, duty));
    cw_esp_check(CW_PART_OUTPUT, ledc_update_duty(LEDC_LOW_SPEED_MODE, channel));
    return;
  }
  open_channel(pin, duty);
}

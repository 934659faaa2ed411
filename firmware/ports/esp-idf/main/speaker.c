// A task moves samples from the core's queue to DMA, and blocks on the hardware, which so sets the pace.
//
// PWM goes through I2S as well, each 32-bit word being one pulse. That takes no interrupt for each sample.
#include "driver/i2s_pdm.h"
#include "driver/i2s_std.h"
#include "drivers/sound.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"
#include "parts.h"
#include "soc/soc_caps.h"

#define CHUNK 96
#define DMA_CHUNKS 4
#define TASK_STACK 2560
// Above the core, below the timer task that watches it.
#define TASK_PRIORITY 10
#define WRITE_TIMEOUT_MS 1000
#define RETRY_MS 10

static cw_sound_queue queue;
static cw_sound_bias bias;
static int16_t samples[CHUNK];
static union {
  uint8_t levels[CHUNK];
  int16_t stereo[CHUNK][2];
  uint32_t pulses[CHUNK][2];
} encoded;
static i2s_chan_handle_t i2s;
static esp_err_t (*write_chunk)(void);

// Always stereo: in mono the ESP32 swaps neighbouring samples, and an amplifier may listen to either side.
static esp_err_t write_stereo(void) {
  for (int i = 0; i < CHUNK; i++) encoded.stereo[i][0] = encoded.stereo[i][1] = samples[i];
  return i2s_channel_write(i2s, encoded.stereo, sizeof encoded.stereo, NULL, WRITE_TIMEOUT_MS);
}

static esp_err_t write_pulses(void) {
  static uint32_t carry;
  for (int i = 0; i < CHUNK; i++) {
    const uint16_t level = cw_sound_unsigned(&bias, samples[i]);
    for (int side = 0; side < 2; side++) encoded.pulses[i][side] = cw_sound_pulse(level, &carry);
  }
  return i2s_channel_write(i2s, encoded.pulses, sizeof encoded.pulses, NULL, WRITE_TIMEOUT_MS);
}

static void init_standard(const cw_sound_wiring *wiring) {
  const i2s_data_bit_width_t width = wiring->kind == CW_SOUND_PWM ? I2S_DATA_BIT_WIDTH_32BIT : I2S_DATA_BIT_WIDTH_16BIT;
  const i2s_std_config_t config = {
      .clk_cfg = I2S_STD_CLK_DEFAULT_CONFIG(CW_SPEAKER_RATE),
      .slot_cfg = I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(width, I2S_SLOT_MODE_STEREO),
      .gpio_cfg = {.mclk = I2S_GPIO_UNUSED,
                   .bclk = wiring->bclk,
                   .ws = wiring->ws,
                   .dout = wiring->data,
                   .din = I2S_GPIO_UNUSED},
  };
  ESP_ERROR_CHECK(i2s_channel_init_std_mode(i2s, &config));
}

static void init_pdm(const cw_sound_wiring *wiring) {
  const i2s_pdm_tx_config_t config = {
#if SOC_I2S_HW_VERSION_2
      .clk_cfg = I2S_PDM_TX_CLK_DAC_DEFAULT_CONFIG(CW_SPEAKER_RATE),
      .slot_cfg = I2S_PDM_TX_SLOT_DAC_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_STEREO),
      .gpio_cfg = {.clk = I2S_GPIO_UNUSED, .dout = wiring->data, .dout2 = I2S_GPIO_UNUSED},
#else
      .clk_cfg = I2S_PDM_TX_CLK_DEFAULT_CONFIG(CW_SPEAKER_RATE),
      .slot_cfg = I2S_PDM_TX_SLOT_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_STEREO),
      .gpio_cfg = {.clk = I2S_GPIO_UNUSED, .dout = wiring->data},
#endif
  };
  ESP_ERROR_CHECK(i2s_channel_init_pdm_tx_mode(i2s, &config));
}

static void open_i2s(const cw_sound_wiring *wiring) {
  // Only the first controller can do PDM.
  i2s_chan_config_t config = I2S_CHANNEL_DEFAULT_CONFIG(I2S_NUM_0, I2S_ROLE_MASTER);
  config.dma_desc_num = DMA_CHUNKS;
  config.dma_frame_num = CHUNK;
  config.auto_clear_after_cb = true;
  ESP_ERROR_CHECK(i2s_new_channel(&config, &i2s, NULL));
  if (wiring->kind == CW_SOUND_PDM) init_pdm(wiring);
  else init_standard(wiring);
  ESP_ERROR_CHECK(i2s_channel_enable(i2s));
  write_chunk = wiring->kind == CW_SOUND_PWM ? write_pulses : write_stereo;
}

#if SOC_DAC_SUPPORTED
#include "driver/dac_continuous.h"

#define FIRST_DAC_PIN 25

static dac_continuous_handle_t dac;

static esp_err_t write_levels(void) {
  for (int i = 0; i < CHUNK; i++) encoded.levels[i] = (uint8_t)(cw_sound_unsigned(&bias, samples[i]) >> 8);
  return dac_continuous_write(dac, encoded.levels, sizeof encoded.levels, NULL, WRITE_TIMEOUT_MS);
}

static void open_dac(int pin) {
  const dac_continuous_config_t config = {
      .chan_mask = pin == FIRST_DAC_PIN ? DAC_CHANNEL_MASK_CH0 : DAC_CHANNEL_MASK_CH1,
      // The driver asks for more than five, and widens each sample to 16 bits.
      .desc_num = 2 * DMA_CHUNKS,
      .buf_size = 2 * CHUNK,
      .freq_hz = CW_SPEAKER_RATE,
      .clk_src = DAC_DIGI_CLK_SRC_DEFAULT,
      .chan_mode = DAC_CHANNEL_MODE_SIMUL,
  };
  ESP_ERROR_CHECK(dac_continuous_new_channels(&config, &dac));
  ESP_ERROR_CHECK(dac_continuous_enable(dac));
  write_chunk = write_levels;
}
#endif

static void feed_hardware(void *unused) {
  (void)unused;
  for (;;) {
    cw_sound_queue_take(&queue, samples, CHUNK);
    // A write that fails at once has not blocked, and this task would starve the core.
    if (!cw_esp_check(CW_PART_SOUND, write_chunk())) vTaskDelay(pdMS_TO_TICKS(RETRY_MS));
  }
}

cw_speaker *cw_esp_speaker(const cw_sound_wiring *wiring) {
#if SOC_DAC_SUPPORTED
  if (wiring->kind == CW_SOUND_DAC) open_dac(wiring->data);
#endif
  if (wiring->kind != CW_SOUND_DAC) open_i2s(wiring);
  cw_speaker *speaker = cw_sound_queue_open(&queue);
  const bool has_task = xTaskCreate(feed_hardware, "sound", TASK_STACK, NULL, TASK_PRIORITY, NULL) == pdPASS;
  return cw_esp_check(CW_PART_SOUND, has_task ? ESP_OK : ESP_ERR_NO_MEM) ? speaker : NULL;
}

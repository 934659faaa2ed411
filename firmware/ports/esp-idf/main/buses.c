#include <string.h>

#include "driver/gpio.h"
#include "driver/i2c_master.h"
#include "driver/spi_master.h"
#include "esp_adc/adc_oneshot.h"
#include "esp_rom_sys.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"
#include "parts.h"

// The ESP32's other SPI bus is taken when flash and PSRAM both run at 80 MHz.
#define PANEL_BUS SPI2_HOST
// Sixteen rows of the widest display that a board may have.
#define LARGEST_TRANSFER (1024 * 16 * 2)
#define I2C_TIMEOUT_MS 50

static adc_oneshot_unit_handle_t adc;
static struct {
  spi_device_handle_t device;
  int dc;
  spi_transaction_t transfer;
  bool is_sending;
} panel;

static adc_channel_t adc_channel_of(int pin) {
  adc_unit_t unit;
  adc_channel_t channel = ADC_CHANNEL_0;
  ESP_ERROR_CHECK(adc_oneshot_io_to_channel(pin, &unit, &channel));
  return channel;
}

static void open_analog(int pin) {
  if (!adc) ESP_ERROR_CHECK(adc_oneshot_new_unit(&(adc_oneshot_unit_init_cfg_t){.unit_id = ADC_UNIT_1}, &adc));
  const adc_oneshot_chan_cfg_t config = {.atten = ADC_ATTEN_DB_12, .bitwidth = ADC_BITWIDTH_12};
  ESP_ERROR_CHECK(adc_oneshot_config_channel(adc, adc_channel_of(pin), &config));
}

static int analog_read(int pin) {
  int reading = 0;
  return cw_esp_check(CW_PART_ANALOG, adc_oneshot_read(adc, adc_channel_of(pin), &reading)) ? reading : 0;
}

static void pin_mode(int pin, cw_pin_mode mode) {
  if (mode == CW_PIN_ANALOG) {
    open_analog(pin);
    return;
  }
  // The ESP32's input-only pins have no pull resistors.
  const bool can_pull = GPIO_IS_VALID_OUTPUT_GPIO(pin);
  const gpio_config_t config = {
      .pin_bit_mask = 1ull << pin,
      .mode = mode == CW_PIN_OUTPUT ? GPIO_MODE_OUTPUT : GPIO_MODE_INPUT,
      .pull_up_en = can_pull && mode == CW_PIN_PULL_UP ? GPIO_PULLUP_ENABLE : GPIO_PULLUP_DISABLE,
      .pull_down_en = can_pull && mode == CW_PIN_PULL_DOWN ? GPIO_PULLDOWN_ENABLE : GPIO_PULLDOWN_DISABLE,
  };
  ESP_ERROR_CHECK(gpio_config(&config));
}

static void pin_write(int pin, bool high) { cw_esp_check(CW_PART_OUTPUT, gpio_set_level(pin, high)); }

static bool pin_read(int pin) { return gpio_get_level(pin); }

static void delay_us(uint32_t duration) {
  // The first tick of a delay may be all but over.
  if (duration >= 1000) vTaskDelay(pdMS_TO_TICKS((duration + 999) / 1000) + 1);
  else esp_rom_delay_us(duration);
}

static void spi_open(const cw_spi_wiring *wiring) {
  const spi_bus_config_t bus = {
      .mosi_io_num = wiring->mosi,
      .sclk_io_num = wiring->sclk,
      .miso_io_num = GPIO_NUM_NC,
      .quadwp_io_num = GPIO_NUM_NC,
      .quadhd_io_num = GPIO_NUM_NC,
      .max_transfer_sz = LARGEST_TRANSFER,
  };
  ESP_ERROR_CHECK(spi_bus_initialize(PANEL_BUS, &bus, SPI_DMA_CH_AUTO));
  const spi_device_interface_config_t config = {
      .flags = SPI_DEVICE_HALFDUPLEX,
      .spics_io_num = wiring->cs,
      .mode = (uint8_t)wiring->mode,
      .clock_speed_hz = (int)wiring->hertz,
      .queue_size = 1,
  };
  ESP_ERROR_CHECK(spi_bus_add_device(PANEL_BUS, &config, &panel.device));
  // The panel has the bus to itself, so no transfer need lock it.
  ESP_ERROR_CHECK(spi_device_acquire_bus(panel.device, portMAX_DELAY));
  panel.dc = wiring->dc;
  pin_mode(panel.dc, CW_PIN_OUTPUT);
}

static void spi_wait(void) {
  if (panel.is_sending) cw_esp_check(CW_PART_DISPLAY, spi_device_polling_end(panel.device, portMAX_DELAY));
  panel.is_sending = false;
}

// A polled transfer also goes by DMA while the processor draws, and costs no interrupt, queue or switch of tasks.
static void spi_start(bool is_data, const uint8_t *bytes, size_t size) {
  spi_wait();
  cw_esp_check(CW_PART_DISPLAY, gpio_set_level(panel.dc, is_data));
  panel.transfer = (spi_transaction_t){.length = 8 * size, .tx_buffer = bytes};
  if (size <= sizeof panel.transfer.tx_data) {
    panel.transfer.flags = SPI_TRANS_USE_TXDATA;
    memcpy(panel.transfer.tx_data, bytes, size);
  }
  panel.is_sending =
      cw_esp_check(CW_PART_DISPLAY, spi_device_polling_start(panel.device, &panel.transfer, portMAX_DELAY));
}

static void spi_pixels(uint8_t command, const uint8_t *pixels, size_t size) {
  spi_start(false, &command, 1);
  if (size > 0) spi_start(true, pixels, size);
}

static void spi_more_pixels(const uint8_t *pixels, size_t size) { spi_start(true, pixels, size); }

static void spi_command(uint8_t command, const uint8_t *parameters, size_t size) {
  spi_pixels(command, parameters, size);
  spi_wait();
}

static i2c_master_bus_handle_t i2c_bus_on(int sda, int scl) {
  static i2c_master_bus_handle_t buses_by_sda[GPIO_NUM_MAX];
  const i2c_master_bus_config_t config = {
      .i2c_port = -1,
      .sda_io_num = sda,
      .scl_io_num = scl,
      .clk_source = I2C_CLK_SRC_DEFAULT,
      .glitch_ignore_cnt = 7,
      .flags.enable_internal_pullup = true,
  };
  if (!buses_by_sda[sda]) ESP_ERROR_CHECK(i2c_new_master_bus(&config, &buses_by_sda[sda]));
  return buses_by_sda[sda];
}

static void *i2c_open(const cw_i2c_wiring *wiring) {
  const i2c_device_config_t config = {
      .dev_addr_length = I2C_ADDR_BIT_LEN_7,
      .device_address = (uint16_t)wiring->address,
      .scl_speed_hz = wiring->hertz,
  };
  i2c_master_dev_handle_t device = NULL;
  ESP_ERROR_CHECK(i2c_master_bus_add_device(i2c_bus_on(wiring->sda, wiring->scl), &config, &device));
  return device;
}

static bool i2c_write(void *device, const uint8_t *bytes, size_t size) {
  return i2c_master_transmit(device, bytes, size, I2C_TIMEOUT_MS) == ESP_OK;
}

static bool i2c_read(void *device, uint8_t *bytes, size_t size) {
  return i2c_master_receive(device, bytes, size, I2C_TIMEOUT_MS) == ESP_OK;
}

const cw_hardware cw_esp_hardware = {
    .pin_mode = pin_mode,
    .pin_write = pin_write,
    .pin_read = pin_read,
    .analog_read = analog_read,
    .delay_us = delay_us,
    .spi_open = spi_open,
    .spi_command = spi_command,
    .spi_pixels = spi_pixels,
    .spi_more_pixels = spi_more_pixels,
    .spi_wait = spi_wait,
    .i2c_open = i2c_open,
    .i2c_write = i2c_write,
    .i2c_read = i2c_read,
    .pwm_write = cw_esp_pwm_write,
};

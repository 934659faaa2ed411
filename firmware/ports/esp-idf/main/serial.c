// The link uses the port that the board's console is on, through its driver: stdio would convert line endings.
#include <sys/param.h>

#include "freertos/FreeRTOS.h"
#include "parts.h"
#include "sdkconfig.h"

// The link hands over the rest of a longer reply on its next turn.
#define SEND_BUFFER 1024
// Both drivers take a write whole or not at all, so it goes in pieces.
#define PIECE 128

#if CONFIG_ESP_CONSOLE_USB_SERIAL_JTAG
#include "driver/usb_serial_jtag.h"

static void install(void) {
  usb_serial_jtag_driver_config_t config = {.tx_buffer_size = SEND_BUFFER, .rx_buffer_size = CW_SERIAL_WINDOW};
  ESP_ERROR_CHECK(usb_serial_jtag_driver_install(&config));
}

static int receive(uint8_t *bytes, size_t capacity, uint32_t ticks) {
  return usb_serial_jtag_read_bytes(bytes, capacity, ticks);
}

static int transmit(const uint8_t *bytes, size_t size) { return usb_serial_jtag_write_bytes(bytes, size, 0); }

#else
#include "driver/uart.h"

// The FIFO holds 128 bytes. Emptying it at half leaves the interrupt over a millisecond to be late.
#define RECEIVE_THRESHOLD 64
// The driver refills the FIFO once it holds fewer bytes than this. The C3's ROM leaves 0, which would be never.
#define SEND_THRESHOLD 10
// The driver keeps headers in its ring too, and would wait for room for them.
#define SEND_MARGIN 64

static void install(void) {
  const uart_config_t config = {
      .baud_rate = CW_SERIAL_BAUD,
      .data_bits = UART_DATA_8_BITS,
      .parity = UART_PARITY_DISABLE,
      .stop_bits = UART_STOP_BITS_1,
      .flow_ctrl = UART_HW_FLOWCTRL_DISABLE,
      .source_clk = UART_SCLK_DEFAULT,
  };
  ESP_ERROR_CHECK(uart_driver_install(UART_NUM_0, CW_SERIAL_WINDOW, SEND_BUFFER, 0, NULL, 0));
  ESP_ERROR_CHECK(uart_param_config(UART_NUM_0, &config));
  ESP_ERROR_CHECK(uart_set_rx_full_threshold(UART_NUM_0, RECEIVE_THRESHOLD));
  ESP_ERROR_CHECK(uart_enable_tx_intr(UART_NUM_0, 1, SEND_THRESHOLD));
}

static int receive(uint8_t *bytes, size_t capacity, uint32_t ticks) {
  return uart_read_bytes(UART_NUM_0, bytes, capacity, ticks);
}

static int transmit(const uint8_t *bytes, size_t size) {
  size_t room = 0;
  cw_esp_check(CW_PART_SERIAL, uart_get_tx_buffer_free_size(UART_NUM_0, &room));
  return room >= size + SEND_MARGIN ? uart_write_bytes(UART_NUM_0, bytes, size) : 0;
}
#endif

// The drivers give a count of bytes, or -1 for a fault.
static size_t moved(int result) { return cw_esp_check(CW_PART_SERIAL, result < 0 ? ESP_FAIL : ESP_OK) ? (size_t)result : 0; }

// Neither driver can wait for input without taking some.
static uint8_t early_byte;
static bool has_early_byte;

void cw_esp_serial_wait(uint32_t ticks) {
  if (!has_early_byte) has_early_byte = moved(receive(&early_byte, 1, ticks)) == 1;
}

static size_t read_bytes(uint8_t *bytes, size_t capacity) {
  size_t count = 0;
  if (has_early_byte && capacity > 0) {
    bytes[count++] = early_byte;
    has_early_byte = false;
  }
  return count < capacity ? count + moved(receive(bytes + count, capacity - count, 0)) : count;
}

static size_t write_bytes(const uint8_t *bytes, size_t size) {
  size_t sent = 0;
  while (sent < size && moved(transmit(bytes + sent, MIN(size - sent, PIECE)))) sent += MIN(size - sent, PIECE);
  return sent;
}

cw_serial cw_esp_serial(void) {
  install();
  return (cw_serial){.read = read_bytes, .write = write_bytes};
}

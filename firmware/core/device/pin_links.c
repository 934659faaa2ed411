#include "device/pin_links.h"

_Static_assert(CW_FULL_LEVEL == CW_ABI_UNIT, "drivers take the kernel's levels as they are");

void cw_pin_links_open(cw_pin_links *pins, const cw_port *port, const uint8_t *cart) {
  *pins = (cw_pin_links){.count = port->pins ? cw_cart_pins_count(cart) : 0};
  for (uint32_t i = 0; i < pins->count; i++) {
    const uint8_t *pin = cw_cart_pins(cart, i);
    pins->numbers[i] = (int8_t)port->pins->find(cw_pin_name(pin), cw_pin_name_length(pin));
  }
}

void cw_pin_links_read(const cw_pin_links *pins, const cw_port *port, int32_t readings[CW_ABI_MAX_PINS]) {
  for (uint32_t i = 0; i < pins->count; i++) readings[i] = pins->numbers[i] < 0 ? 0 : port->pins->read(pins->numbers[i]);
}

static void set_output(cw_pin_links *pins, const cw_port *port, uint32_t index, int level) {
  if (level != pins->levels[index] && pins->numbers[index] >= 0) port->pins->write(pins->numbers[index], level);
  pins->levels[index] = (int16_t)level;
}

static void set_dimming(cw_pin_links *pins, const cw_port *port, int dimming) {
  if (dimming != pins->dimming && port->set_brightness) port->set_brightness(CW_FULL_LEVEL - dimming);
  pins->dimming = (int16_t)dimming;
}

void cw_pin_links_write(cw_pin_links *pins, const cw_port *port, const uint8_t *exchange) {
  for (uint32_t i = 0; i < pins->count; i++) {
    set_output(pins, port, i, (int)cw_abi_word(exchange + CW_EXCHANGE_OUTPUTS_OFFSET + 4 * i));
  }
  set_dimming(pins, port, cw_exchange_dimming(exchange));
}

void cw_pin_links_close(cw_pin_links *pins, const cw_port *port) {
  for (uint32_t i = 0; i < pins->count; i++) set_output(pins, port, i, 0);
  set_dimming(pins, port, 0);
  pins->count = 0;
}

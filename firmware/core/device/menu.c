#include "device/menu.h"

#include <stdio.h>
#include <stdlib.h>

#include "cw_abi.h"

#define LONGEST_TITLE 48u

typedef struct output {
  char *bytes;
  size_t size;
} output;

static void put_byte(output *out, char byte) {
  if (out->bytes) out->bytes[out->size] = byte;
  out->size++;
}

static void put(output *out, const char *text) {
  while (*text) put_byte(out, *text++);
}

static void put_number(output *out, const char *lead, int value) {
  char digits[12];
  snprintf(digits, sizeof digits, "%d", value);
  put(out, lead);
  put(out, digits);
}

static void put_string(output *out, const char *lead, const char *text, size_t size) {
  put(out, lead);
  put_byte(out, '"');
  for (size_t i = 0; i < size; i++) {
    if (text[i] == '"' || text[i] == '\\' || text[i] == '\n') put_byte(out, '\\');
    put_byte(out, text[i] == '\n' ? 'n' : (uint8_t)text[i] < ' ' ? ' ' : text[i]);
  }
  put_byte(out, '"');
}

static bool lies_within(const uint8_t *cart, const cw_record *record, const void *start, uint32_t size) {
  return size <= record->size && (uintptr_t)start - (uintptr_t)cart <= record->size - size;
}

// As a list of names. Nothing has checked this cart yet, so the list ends at whatever is unsound.
static void put_pins(output *out, const char *lead, const uint8_t *cart, const cw_record *record) {
  put(out, lead);
  put_byte(out, '[');
  const bool has_header = record->size >= CW_SIZEOF_CART && cw_cart_format(cart) <= CW_ABI_CART_VERSION;
  for (uint32_t i = 0; has_header && i < cw_cart_pins_count(cart) && i < CW_ABI_MAX_PINS; i++) {
    const uint8_t *pin = cw_cart_pins(cart, i);
    if ((uintptr_t)pin % 4 != 0 || !lies_within(cart, record, pin, CW_SIZEOF_PIN)) break;
    const uint32_t length = cw_pin_name_length(pin);
    if (length > CW_ABI_MAX_PIN_NAME || !lies_within(cart, record, cw_pin_name(pin), length)) break;
    put_string(out, i > 0 ? "," : "", cw_pin_name(pin), length);
  }
  put_byte(out, ']');
}

// Nothing has checked this cart yet, and one that is unsound is shown by its name.
static void put_title(output *out, const char *lead, const uint8_t *cart, const cw_record *record) {
  if (record->size >= CW_ABI_CART_FIRST_SIZE && cw_cart_format(cart) <= CW_ABI_CART_VERSION) {
    uint32_t length = cw_cart_title_length(cart);
    if (length > 0 && length <= LONGEST_TITLE && lies_within(cart, record, cw_cart_title(cart), length)) {
      put_string(out, lead, cw_cart_title(cart), length);
      return;
    }
  }
  put_string(out, lead, record->name, strlen(record->name));
}

size_t cw_menu_describe(const cw_menu *menu, char *json) {
  output out = {json, 0};
  put(&out, "{\"device\":{\"carts\":[");
  int selected = 0;
  const cw_record *cart;
  for (uint32_t i = 0; (cart = cw_store_cart_at(menu->store, i)); i++) {
    put_title(&out, i > 0 ? "," : "", cw_store_bytes(menu->store, cart), cart);
    if (strcmp(cart->name, menu->last_cart) == 0) selected = (int)i;
  }
  put(&out, "],\"pins\":[");
  for (uint32_t i = 0; (cart = cw_store_cart_at(menu->store, i)); i++) {
    put_pins(&out, i > 0 ? "," : "", cw_store_bytes(menu->store, cart), cart);
  }
  put_number(&out, "],\"selected\":", selected);
  put_number(&out, ",\"left\":", menu->view.x);
  put_number(&out, ",\"top\":", menu->view.y);
  put_number(&out, ",\"width\":", menu->view.width);
  put_number(&out, ",\"height\":", menu->view.height);
  put_number(&out, ",\"overlay\":", menu->has_overlay);
  put_string(&out, ",\"gesture\":", menu->board->home_gesture, strlen(menu->board->home_gesture));
  put_string(&out, ",\"problem\":", menu->problem, strlen(menu->problem));
  put(&out, "}}");
  return out.size;
}

int cw_menu_choice(const char *json) {
  // Inside a title, the quotes would be escaped.
  static const char key[] = ",\"choice\":";
  const char *found = strstr(json, key);
  return found ? atoi(found + sizeof key - 1) : CW_NO_CHOICE;
}

#include "touch_pad.h"

#include "../display/layout.h"
#include "../display/pipeline.h"

#define KEYS_DOWN 5
// A strip is this fraction of the display's width: beside a square screen on a 4:3 display, just the margin.
#define STRIPS_ACROSS 8
#define GLYPH 7
#define ZOOM 2
#define INK 0xc618

enum { NONE, UP, DOWN, LEFT, RIGHT, LETTER_A, LETTER_B, PLUS, MINUS };

static const uint8_t glyphs[][GLYPH] = {
    [UP] = {0x00, 0x08, 0x1c, 0x3e, 0x7f, 0x00, 0x00},       [DOWN] = {0x00, 0x00, 0x7f, 0x3e, 0x1c, 0x08, 0x00},
    [LEFT] = {0x04, 0x0c, 0x1c, 0x3c, 0x1c, 0x0c, 0x04},     [RIGHT] = {0x10, 0x18, 0x1c, 0x1e, 0x1c, 0x18, 0x10},
    [LETTER_A] = {0x1c, 0x22, 0x22, 0x3e, 0x22, 0x22, 0x22}, [LETTER_B] = {0x3c, 0x22, 0x22, 0x3c, 0x22, 0x22, 0x3c},
    [PLUS] = {0x00, 0x08, 0x08, 0x3e, 0x08, 0x08, 0x00},     [MINUS] = {0x00, 0x00, 0x00, 0x3e, 0x00, 0x00, 0x00},
};

static const uint8_t button_of[] = {[UP] = CW_UP,      [DOWN] = CW_DOWN,  [LEFT] = CW_LEFT,  [RIGHT] = CW_RIGHT,
                                    [LETTER_A] = CW_A, [LETTER_B] = CW_B, [PLUS] = CW_START, [MINUS] = CW_SELECT};

// By edge, then from the top: the one or two glyphs of each key.
static const uint8_t keys[2][KEYS_DOWN][2] = {
    {{MINUS}, {UP}, {DOWN}, {LEFT, LETTER_A}, {LEFT}},
    {{PLUS}, {LETTER_B}, {LETTER_A}, {LETTER_A, RIGHT}, {RIGHT}},
};

static cw_display padded, *panel;

static void paint_glyph(int glyph, int left, int top, cw_rect area, uint8_t *pixels) {
  const int right = cw_least(left + GLYPH * ZOOM, area.x + area.width);
  const int bottom = cw_least(top + GLYPH * ZOOM, area.y + area.height);
  for (int y = top > area.y ? top : area.y; y < bottom; y++) {
    for (int x = left > area.x ? left : area.x; x < right; x++) {
      uint8_t *pixel = pixels + 2 * ((y - area.y) * area.width + x - area.x);
      const bool inked = glyphs[glyph][(y - top) / ZOOM] >> (GLYPH - 1 - (x - left) / ZOOM) & 1;
      // The picture behind a glyph shows at half brightness, so that it reads on white too.
      const int color = inked ? INK : (pixel[0] << 8 | pixel[1]) >> 1 & 0x7bef;
      pixel[0] = (uint8_t)(color >> 8);
      pixel[1] = (uint8_t)color;
    }
  }
}

static void send_with_pad(cw_display *self, cw_rect area, uint8_t *pixels) {
  const int strip = self->width / STRIPS_ACROSS, size = GLYPH * ZOOM;
  for (int edge = 0; edge < 2; edge++) {
    const int start = edge * (self->width - strip);
    if (area.x >= start + strip || area.x + area.width <= start) continue;
    for (int row = 0; row < KEYS_DOWN; row++) {
      const uint8_t *key = keys[edge][row];
      const int count = key[1] == NONE ? 1 : 2, top = (2 * row + 1) * self->height / (2 * KEYS_DOWN) - size / 2;
      for (int i = 0; i < count; i++)
        paint_glyph(key[i], start + (strip - count * size) / 2 + i * size, top, area, pixels);
    }
  }
  cw_display_send(panel, area, pixels);
}

static void wait_for_panel(cw_display *self) {
  (void)self;
  if (panel->wait) panel->wait(panel);
}

static void show_panel(cw_display *self) {
  (void)self;
  if (panel->show) panel->show(panel);
}

cw_display *cw_touch_pad_open(cw_display *display) {
  panel = display;
  padded =
      (cw_display){display->width, display->height, display->format, NULL, send_with_pad, wait_for_panel, show_panel};
  return &padded;
}

bool cw_touch_pad_press(int x, int y, cw_controls *controls) {
  const int strip = padded.width / STRIPS_ACROSS;
  if (x >= strip && x < padded.width - strip) return false;
  const uint8_t *key = keys[x >= strip][y * KEYS_DOWN / padded.height];
  for (int i = 0; i < 2 && key[i] != NONE; i++) cw_hold(controls, CW_PAD_CONTROL(0, button_of[key[i]]));
  return true;
}

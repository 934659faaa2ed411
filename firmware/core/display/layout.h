// Where a cart's screen goes on a display: `view`, a part of the screen, is stretched over `area` of the display.
#ifndef CW_LAYOUT_H
#define CW_LAYOUT_H

#include "screen.h"

typedef enum cw_zoom { CW_ZOOM_1X, CW_ZOOM_2X, CW_ZOOM_ANY } cw_zoom;

typedef struct cw_layout {
  cw_rect view, area;
  cw_zoom zoom;
} cw_layout;

// Two neighbouring pixels of a band, the left one in the low half.
typedef uint32_t __attribute__((may_alias)) cw_pixel_pair;

// Rendered rows of the view. Coordinates count from the view's top left.
typedef struct cw_band {
  const uint16_t *pixels;
  int stride;
  int y, rows;
} cw_band;

cw_layout cw_layout_fit(int display_width, int display_height, cw_screen screen);

// Slides the view, as far as the screen allows, to centre it on a point. Its x stays even, so that pairs stay aligned.
void cw_layout_focus(cw_layout *layout, cw_screen screen, int x, int y);

// Along one axis, the view's pixel that lies under the middle of one of the area's.
static inline int cw_source_of(int position, int view_size, int area_size) {
  return (2 * position + 1) * view_size / (2 * area_size);
}

// The inverse: the area's first pixel that shows this one of the view, or a later one.
static inline int cw_first_showing(int source, int view_size, int area_size) {
  return (2 * source * area_size + view_size - 1) / (2 * view_size);
}

static inline int cw_least(int a, int b) { return a < b ? a : b; }

static inline int cw_within(int value, int low, int high) { return value < low ? low : cw_least(value, high); }

#endif

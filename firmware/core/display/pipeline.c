#include "pipeline.h"

#include <string.h>

#include "color.h"
#include "mono.h"
#include "tiles.h"

// A colour picture's two outgoing buffers are on the stack, most of which is idle while no script runs. Each holds a whole
// band of a 320-pixel display, so that one band is on the wire while the next is drawn.
#define OUTGOING_BYTES (320 * CW_BAND_ROWS * 2)
// The picture's end is still on the wire during the next step, so it has a buffer that lasts, of this many rows.
// Between pictures the compiler borrows it.
#define TAIL_ROWS 8
// How much is resent each frame though it seems unchanged. Either goes round a usual display in about two seconds.
#define REFRESHED_TILES 4
#define REFRESHED_MONO_BYTES 8
// Addressing a mono area costs about this many bytes, so a shorter unchanged gap is sent along.
#define MONO_GAP 10
// The same for a colour display, in tiles.
#define TILE_GAP 3

struct cw_pipeline {
  cw_display *display;
  cw_screen screen;
  cw_layout layout;
  uint16_t *band, *columns;
  uint8_t *outgoing[2];
  size_t outgoing_size;
  int turn;
  uint8_t *tail;
  size_t tail_size;
  bool is_sending_tail;
  // For colour: each tile's hash, and which of the current band's changed.
  uint32_t *hashes;
  bool *changed;
  // For mono: the frame being made, and the one on the display.
  uint8_t *frame, *shown;
  // How many hashes, or bytes of a mono frame, there are, and the next to refresh.
  int cells, next_refreshed;
  bool painted;
  size_t sent;
};

// Counts bytes when `base` is NULL, so that sizing and opening cannot disagree.
typedef struct allotment {
  uint8_t *base;
  size_t used;
} allotment;

static void *allot(allotment *from, size_t size) {
  void *block = from->base ? from->base + from->used : NULL;
  from->used += (size + 3) & ~(size_t)3;
  return block;
}

static void lay_out(cw_pipeline *p, const cw_display *display, cw_screen screen, allotment *from) {
  *p = (cw_pipeline){.screen = screen, .layout = cw_layout_fit(display->width, display->height, screen)};
  allot(from, sizeof *p);
  p->columns = allot(from, (size_t)p->layout.area.width * sizeof *p->columns);
  if (display->format == CW_PIXELS_MONO) {
    p->cells = (display->height + 7) / 8 * display->width;
    p->frame = allot(from, (size_t)(p->cells + CW_MONO_SPARE_PAGES * display->width));
    p->shown = allot(from, (size_t)p->cells);
    p->outgoing_size = (size_t)display->width;
    p->tail_size = 2 * ((p->outgoing_size + 3) & ~(size_t)3);
  } else {
    int across = cw_tiles_across(p->layout.view.width);
    p->cells = across * ((p->layout.view.height + CW_BAND_ROWS - 1) / CW_BAND_ROWS);
    p->hashes = allot(from, (size_t)p->cells * sizeof *p->hashes);
    p->changed = allot(from, (size_t)across * sizeof *p->changed);
    p->outgoing_size = OUTGOING_BYTES;
    p->tail_size = (size_t)display->width * TAIL_ROWS * 2;
  }
  // These come last and together, for cw_pipeline_idle_memory.
  p->band = allot(from, (size_t)screen.width * CW_BAND_ROWS * sizeof *p->band);
  p->tail = allot(from, p->tail_size);
}

size_t cw_pipeline_size(const cw_display *display, cw_screen screen) {
  cw_pipeline unused;
  allotment count = {0};
  lay_out(&unused, display, screen, &count);
  return count.used;
}

cw_pipeline *cw_pipeline_open(void *memory, cw_display *display, cw_screen screen) {
  cw_pipeline *p = memset(memory, 0, cw_pipeline_size(display, screen));
  lay_out(p, display, screen, &(allotment){.base = memory});
  p->display = display;
  for (int x = 0; x < p->layout.area.width; x++) {
    p->columns[x] = (uint16_t)cw_source_of(x, p->layout.view.width, p->layout.area.width);
  }
  return p;
}

static void wait_for_wire(const cw_pipeline *p) {
  if (p->display->wait) p->display->wait(p->display);
}

void cw_pipeline_close(cw_pipeline *p) { wait_for_wire(p); }

void *cw_pipeline_idle_memory(const cw_pipeline *p, size_t *size) {
  wait_for_wire(p);
  *size = (size_t)(p->tail + p->tail_size - (uint8_t *)p->band);
  return p->band;
}

void cw_pipeline_focus(cw_pipeline *p, int x, int y) { cw_layout_focus(&p->layout, p->screen, x, y); }

cw_rect cw_pipeline_view(const cw_pipeline *p) { return p->layout.view; }

void cw_pipeline_locate(const cw_pipeline *p, int *x, int *y) {
  const cw_rect view = p->layout.view, area = p->layout.area;
  *x = view.x + cw_source_of(cw_within(*x - area.x, 0, area.width - 1), view.width, area.width);
  *y = view.y + cw_source_of(cw_within(*y - area.y, 0, area.height - 1), view.height, area.height);
}

void cw_display_send(cw_display *display, cw_rect area, uint8_t *pixels) {
  if (display->send) {
    display->send(display, area, pixels);
    return;
  }
  for (int y = 0; y < area.height; y++) {
    for (int x = 0; x < area.width; x++) {
      int at = 2 * (y * area.width + x);
      int color = display->format == CW_PIXELS_MONO ? (pixels[x] >> y & 1) * 0xffff : pixels[at] << 8 | pixels[at + 1];
      display->set_pixel(display, area.x + x, area.y + y, (uint16_t)color);
    }
  }
}

static void send_outgoing(cw_pipeline *p, cw_rect area, uint8_t *pixels) {
  cw_display_send(p->display, area, pixels);
  p->turn ^= 1;
  p->sent += (size_t)(p->frame ? area.width : area.width * area.height * 2);
}

// Even, so that a doubled row is never split.
static int rows_in(size_t size, int width) { return (int)size / (2 * width) & ~1; }

static void blacken(cw_pipeline *p, cw_rect margin) {
  for (int y = 0, rows; margin.width > 0 && y < margin.height; y += rows) {
    rows = cw_least(rows_in(p->outgoing_size, margin.width), margin.height - y);
    uint8_t *out = memset(p->outgoing[p->turn], 0, p->outgoing_size);
    send_outgoing(p, (cw_rect){margin.x, margin.y + y, margin.width, rows}, out);
  }
}

static void blacken_margins(cw_pipeline *p) {
  const cw_rect area = p->layout.area;
  const int width = p->display->width, right = area.x + area.width, bottom = area.y + area.height;
  blacken(p, (cw_rect){0, 0, width, area.y});
  blacken(p, (cw_rect){0, area.y, area.x, area.height});
  blacken(p, (cw_rect){right, area.y, width - right, area.height});
  blacken(p, (cw_rect){0, bottom, width, p->display->height - bottom});
}

// Sends the band's columns [from, to). `is_last` says that nothing more of the picture follows.
static void send_color_run(cw_pipeline *p, const cw_band *band, int from, int to, bool is_last) {
  const cw_rect view = p->layout.view, area = p->layout.area;
  const cw_zoom zoom = band->stride % 2 == 0 && to % 2 == 0 ? p->layout.zoom : CW_ZOOM_ANY;
  const int bottom = cw_first_showing(band->y + band->rows, view.height, area.height);
  cw_rect part = {.x = cw_first_showing(from, view.width, area.width),
                  .y = cw_first_showing(band->y, view.height, area.height)};
  part.width = cw_first_showing(to, view.width, area.width) - part.x;
  if (part.width == 0) return;
  const int rows = rows_in(p->outgoing_size, part.width);
  // The band is done with by then, and unscaled pixels can be packed where they lie.
  uint8_t *const tail = zoom == CW_ZOOM_1X ? (uint8_t *)p->band : p->tail;
  const int tail_rows = !is_last ? 0 : zoom == CW_ZOOM_1X ? band->rows : rows_in(p->tail_size, part.width);
  for (; part.y < bottom; part.y += part.height) {
    const int left = bottom - part.y;
    const bool is_tail = left <= tail_rows;
    part.height = is_tail ? left : cw_least(rows, left - tail_rows);
    uint8_t *out = is_tail ? tail : p->outgoing[p->turn];
    if (zoom == CW_ZOOM_1X) cw_color_copy(band, part, out);
    else if (zoom == CW_ZOOM_2X) cw_color_double(band, part, out);
    else cw_color_scale(band, &p->layout, p->columns, part, out);
    send_outgoing(p, (cw_rect){area.x + part.x, area.y + part.y, part.width, part.height}, out);
    p->is_sending_tail = is_tail;
  }
}

static void send_color_changes(cw_pipeline *p, const cw_band *band) {
  const int width = p->layout.view.width, across = cw_tiles_across(width);
  cw_tiles_compare(band, width, p->hashes + band->y / CW_BAND_ROWS * across, p->changed);
  if (!p->painted) memset(p->changed, true, (size_t)across);
  const bool is_last_band = band->y + band->rows == p->layout.view.height;
  int end = across;
  while (end > 0 && !p->changed[end - 1]) end--;
  for (int tile = 0; tile < end; tile++) {
    if (!p->changed[tile]) continue;
    int first = tile, last = tile;
    for (; tile < end && tile - last <= TILE_GAP; tile++) {
      if (p->changed[tile]) last = tile;
    }
    const int to = cw_least((last + 1) * CW_TILE_WIDTH, width);
    send_color_run(p, band, first * CW_TILE_WIDTH, to, is_last_band && last + 1 == end);
    tile = last;
  }
}

static void send_mono_changes(cw_pipeline *p) {
  const int width = p->display->width, height = p->display->height;
  for (int y = 0; y < height; y += 8) {
    const uint8_t *page = p->frame + y / 8 * width;
    uint8_t *shown = p->shown + y / 8 * width;
    for (int x = 0; x < width; x++) {
      if (p->painted && page[x] == shown[x]) continue;
      int first = x, last = x;
      for (; x < width && x - last <= MONO_GAP; x++) {
        if (!p->painted || page[x] != shown[x]) last = x;
      }
      uint8_t *out = memcpy(p->outgoing[p->turn], page + first, (size_t)(last - first + 1));
      send_outgoing(p, (cw_rect){first, y, last - first + 1, cw_least(8, height - y)}, out);
      x = last;
    }
    memcpy(shown, page, (size_t)width);
  }
}

// Spoils the record of the next few cells, so that they count as changed.
static void refresh_some(cw_pipeline *p) {
  for (int i = cw_least(p->frame ? REFRESHED_MONO_BYTES : REFRESHED_TILES, p->cells); i > 0; i--) {
    const int cell = p->next_refreshed;
    if (p->frame) p->shown[cell] = (uint8_t)~p->frame[cell];
    else p->hashes[cell] = ~p->hashes[cell];
    p->next_refreshed = (cell + 1) % p->cells;
  }
}

static cw_band render_band(cw_pipeline *p, int y, cw_render_rows *render, void *context) {
  const cw_rect view = p->layout.view;
  const cw_band band = {p->band + view.x, p->screen.width, y, cw_least(CW_BAND_ROWS, view.height - y)};
  render(context, view.y + y, band.rows, p->band);
  return band;
}

// Kept apart, so that its buffers are in no caller's frame while scripts run.
__attribute__((noinline)) static void present_color(cw_pipeline *p, cw_render_rows *render, void *context) {
  _Alignas(4) uint8_t buffers[2][OUTGOING_BYTES];
  for (int i = 0; i < 2; i++) p->outgoing[i] = buffers[i];
  wait_for_wire(p);
  p->is_sending_tail = false;
  if (!p->painted) blacken_margins(p);
  refresh_some(p);
  for (int y = 0; y < p->layout.view.height; y += CW_BAND_ROWS) {
    const cw_band band = render_band(p, y, render, context);
    send_color_changes(p, &band);
  }
  if (!p->is_sending_tail) wait_for_wire(p);
  p->outgoing[0] = p->outgoing[1] = NULL;
}

static void present_mono(cw_pipeline *p, cw_render_rows *render, void *context) {
  for (size_t i = 0; i < 2; i++) p->outgoing[i] = p->tail + i * p->tail_size / 2;
  const cw_mono_frame frame = {memset(p->frame, 0, (size_t)p->cells), p->display->width};
  for (int y = 0; y < p->layout.view.height; y += CW_BAND_ROWS) {
    const cw_band band = render_band(p, y, render, context);
    if (p->layout.zoom == CW_ZOOM_ANY) cw_mono_scale(&band, &p->layout, p->columns, frame);
    else cw_mono_pack(&band, &p->layout, frame);
  }
  refresh_some(p);
  send_mono_changes(p);
}

size_t cw_pipeline_present(cw_pipeline *p, cw_render_rows *render, void *context) {
  p->sent = 0;
  if (p->frame) present_mono(p, render, context);
  else present_color(p, render, context);
  p->painted = true;
  if (p->display->show) p->display->show(p->display);
  return p->sent;
}

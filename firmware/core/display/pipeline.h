// Puts a cart's screen on a display of any size, and sends only what changed.
//
// There is no colour frame buffer. The screen is rendered in bands, each tile of a band is hashed, and runs of changed
// tiles are converted into one of two buffers while the other is on the wire. A few tiles are resent every frame
// regardless, which mends a hash collision or a glitch on the wire.
#ifndef CW_PIPELINE_H
#define CW_PIPELINE_H

#include "screen.h"

// Fills `band` with rows [y, y + rows) of the screen: native-endian RGB565, `width` pixels a row, no padding.
typedef void cw_render_rows(void *context, int y, int rows, uint16_t *band);

typedef struct cw_pipeline cw_pipeline;

// Bytes that cw_pipeline_open needs, band buffers included. They should be internal RAM, which DMA can read.
size_t cw_pipeline_size(const cw_display *display, cw_screen screen);

// `memory` is aligned as malloc's is, and is also the result. The first frame repaints the whole display.
cw_pipeline *cw_pipeline_open(void *memory, cw_display *display, cw_screen screen);

// Waits for the wire. After it the memory may be freed.
void cw_pipeline_close(cw_pipeline *pipeline);

// Waits for the wire, and returns the band and the buffer after it, which are then free until the next present.
void *cw_pipeline_idle_memory(const cw_pipeline *pipeline, size_t *size);

// The point of the screen that a crop keeps in view. It starts at the centre.
void cw_pipeline_focus(cw_pipeline *pipeline, int x, int y);

// The part of the screen that the display shows: all of it, unless cropped.
cw_rect cw_pipeline_view(const cw_pipeline *pipeline);

// Shows one frame, asking `render` for the rows in view from top to bottom. Returns the bytes of pixels sent.
// For a colour display it takes 20 KB of the stack, which must be RAM that DMA can read.
size_t cw_pipeline_present(cw_pipeline *pipeline, cw_render_rows *render, void *context);

// Turns a point of the display into the nearest point of the screen.
void cw_pipeline_locate(const cw_pipeline *pipeline, int *x, int *y);

// Calls the display's `send`, or does the same through its `set_pixel`.
void cw_display_send(cw_display *display, cw_rect area, uint8_t *pixels);

#endif

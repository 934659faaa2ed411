// A cart's screen, as every stage of the display pipeline sees it.
#ifndef CW_DISPLAY_SCREEN_H
#define CW_DISPLAY_SCREEN_H

#include "../board.h"

// The most rows that one call of a cw_render_rows is asked for.
#define CW_BAND_ROWS 16

typedef enum cw_fit {
  CW_FIT_SCALE, // the whole screen, as large as fits, centred
  CW_FIT_CROP,  // never shrunk: a screen larger than the display shows the part around the focus
} cw_fit;

// A cart's screen, from 1 to 4,096 pixels each way.
typedef struct cw_screen {
  int width, height;
  cw_fit fit;
} cw_screen;

#endif

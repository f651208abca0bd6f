/* A message that covers the foot of the screen for a few seconds. */
#ifndef UI_NOTICE_H
#define UI_NOTICE_H

#include "base/clock.h"

#include <arcade/canvas.h>
#include <arcade/error.h>

/* Starts zeroed. */
typedef struct Notice {
    char text[sizeof(Error)];
    Micros shown_until; /* NEVER until it has first been drawn */
    bool is_quiet;      /* it looks like the hints that it covers */
} Notice;

/* With `one_row`, a long text is shortened so that it covers only the row of hints. */
void notice_draw(Notice *notice, Canvas *canvas, bool one_row, Micros now);

#endif

/* The picture of a recording: the changes from one 80x24 frame to the next. src/README.md gives the
 * layout. */
#ifndef STORE_FILM_H
#define STORE_FILM_H

#include "bytes.h"

#include <arcade/canvas.h>

enum { FILM_WIDTH = 80, FILM_HEIGHT = 24, FILM_CELLS = FILM_WIDTH * FILM_HEIGHT };

/* Where the changes are, the glyphs, the inks and papers, and the coverage. Like stays with like,
 * which compresses far better than cell after cell. */
enum { PLANE_PLACES, PLANE_GLYPHS, PLANE_COLOURS, PLANE_COVERAGE, PLANE_COUNT };

/* The frames of up to a second, being written. Starts zeroed. */
typedef struct Film {
    Cell shown[FILM_CELLS];
    Buffer planes[PLANE_COUNT];
} Film;

/* After this the next frame holds every cell. */
void film_forget(Film *film);

/* `tick` counts from 0 within the second. */
void film_add(Film *film, int tick, const Canvas *frame);

/* Adds the frames so far to `output`, and starts on the next second. */
void film_flush(Film *film, Buffer *output);
void film_free(Film *film);

/* The frames of a second, being played. */
typedef struct Reel {
    Cursor planes[PLANE_COUNT];
} Reel;

Reel reel_open(const Buffer *bytes);

/* Applies the frames up to and with this tick of the second. False if they are damaged. Whatever
 * the bytes are, only printable glyphs and known colours reach the cells. */
bool reel_play(Reel *reel, int tick, Cell *cells);

#endif

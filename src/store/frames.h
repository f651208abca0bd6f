/* The picture of a recording: the changes from one 80x24 frame to the next. src/README.md gives the
 * layout. */
#ifndef STORE_FRAMES_H
#define STORE_FRAMES_H

#include "bytes.h"

#include <arcade/canvas.h>

enum { FRAME_WIDTH = 80, FRAME_HEIGHT = 24, FRAME_CELLS = FRAME_WIDTH * FRAME_HEIGHT };

/* Frames are stored in planes: where the changes are, the glyphs, the inks and papers, and the
 * coverage. That compresses far better than cell after cell. */
enum { PLANE_PLACES, PLANE_GLYPHS, PLANE_COLOURS, PLANE_COVERAGE, PLANE_COUNT };

/* The frames of one chunk, being written. Starts zeroed. */
typedef struct FrameEncoder {
    Cell shown[FRAME_CELLS];
    Buffer planes[PLANE_COUNT];
} FrameEncoder;

/* After this the next frame holds every cell. */
void frame_encoder_start_whole_frame(FrameEncoder *encoder);

/* `tick` counts from 0 within the chunk. */
void frame_encoder_add(FrameEncoder *encoder, int tick, const Canvas *frame);

/* Adds the frames so far to `output`, and starts on the next chunk. */
void frame_encoder_flush(FrameEncoder *encoder, Buffer *output);
void frame_encoder_free(FrameEncoder *encoder);

/* The frames of one chunk, being played. */
typedef struct FrameDecoder {
    Cursor planes[PLANE_COUNT];
} FrameDecoder;

FrameDecoder frame_decoder_open(const Buffer *bytes);

/* Applies the frames up to and with this tick of the chunk. False if they are damaged. Whatever
 * the bytes are, only printable glyphs and known colours reach the cells. */
bool frame_decoder_play(FrameDecoder *decoder, int tick, Cell *cells);

#endif

#include "frames.h"

#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum { RUN_LIMIT = 255, WIDE_GLYPH = 0x80 /* three bytes of code point follow */ };

void frame_encoder_start_whole_frame(FrameEncoder *encoder)
{
    memset(encoder->shown, 0, sizeof encoder->shown);
}

/* The ink of a blank does not show. */
static Cell without_unseen_ink(Cell cell)
{
    if (cell.glyph == ' ' && cell.coverage == 0)
        cell.ink = SILVER;
    return cell;
}

static bool has_changed(const FrameEncoder *encoder, const Canvas *frame, int index)
{
    const Cell a = encoder->shown[index];
    const Cell b = without_unseen_ink(frame->cells[index]);
    return a.glyph != b.glyph || a.ink != b.ink || a.paper != b.paper || a.coverage != b.coverage;
}

static void add_cell(FrameEncoder *encoder, int index, Cell cell)
{
    encoder->shown[index] = cell;
    buffer_add_byte(&encoder->planes[PLANE_GLYPHS],
                    cell.glyph < WIDE_GLYPH ? cell.glyph : WIDE_GLYPH);
    if (cell.glyph >= WIDE_GLYPH)
        put_number(&encoder->planes[PLANE_GLYPHS], cell.glyph, 3);
    buffer_add_byte(&encoder->planes[PLANE_COLOURS], cell.ink);
    buffer_add_byte(&encoder->planes[PLANE_COLOURS], cell.paper);
    buffer_add_byte(&encoder->planes[PLANE_COVERAGE], cell.coverage);
}

void frame_encoder_add(FrameEncoder *encoder, int tick, const Canvas *frame)
{
    Buffer *places = &encoder->planes[PLANE_PLACES];
    buffer_add_byte(places, (unsigned)tick);
    for (int index = 0; index < FRAME_CELLS;) {
        unsigned same = 0;
        unsigned changed = 0;
        for (; index < FRAME_CELLS && same < RUN_LIMIT && !has_changed(encoder, frame, index);
             index++)
            same++;
        for (; index < FRAME_CELLS && changed < RUN_LIMIT && has_changed(encoder, frame, index);
             index++, changed++)
            add_cell(encoder, index, without_unseen_ink(frame->cells[index]));
        buffer_add_byte(places, same);
        buffer_add_byte(places, changed);
    }
}

void frame_encoder_flush(FrameEncoder *encoder, Buffer *output)
{
    for (Buffer *plane = encoder->planes; plane < encoder->planes + PLANE_COUNT; plane++) {
        put_number(output, (uint64_t)plane->size, 4);
        buffer_add(output, plane->bytes, (size_t)plane->size);
        plane->size = 0;
    }
}

void frame_encoder_free(FrameEncoder *encoder)
{
    for (int i = 0; i < PLANE_COUNT; i++)
        buffer_free(&encoder->planes[i]);
}

FrameDecoder frame_decoder_open(const Buffer *bytes)
{
    Cursor cursor = {bytes->bytes, bytes->size, false};
    FrameDecoder decoder;
    for (int i = 0; i < PLANE_COUNT; i++)
        decoder.planes[i] = take_bytes(&cursor, take_number(&cursor, 4));
    return decoder;
}

static uint8_t take_colour(Cursor *plane, Colour otherwise)
{
    const uint64_t colour = take_number(plane, 1);
    return (uint8_t)(colour > CLEAR && colour < COLOUR_COUNT ? colour : otherwise);
}

static Cell take_cell(FrameDecoder *decoder)
{
    uint32_t glyph = (uint32_t)take_number(&decoder->planes[PLANE_GLYPHS], 1);
    if (glyph == WIDE_GLYPH)
        glyph = (uint32_t)take_number(&decoder->planes[PLANE_GLYPHS], 3);
    const bool printable =
        glyph == GLYPH_CONTINUED || (iswprint((wint_t)glyph) && wcwidth((wchar_t)glyph) > 0);
    Cell cell = {.glyph = printable ? glyph : '?'};
    cell.ink = take_colour(&decoder->planes[PLANE_COLOURS], SILVER);
    cell.paper = take_colour(&decoder->planes[PLANE_COLOURS], BLACK);
    cell.coverage = (uint8_t)(take_number(&decoder->planes[PLANE_COVERAGE], 1) & COVERAGE_FULL);
    return cell;
}

bool frame_decoder_play(FrameDecoder *decoder, int tick, Cell *cells)
{
    Cursor *places = &decoder->planes[PLANE_PLACES];
    while (places->left > 0 && places->next[0] <= tick) {
        take_number(places, 1);
        for (int index = 0; index < FRAME_CELLS;) {
            index += (int)take_number(places, 1);
            const int end = index + (int)take_number(places, 1);
            if (end > FRAME_CELLS || places->overrun || decoder->planes[PLANE_COVERAGE].overrun)
                return false;
            while (index < end)
                cells[index++] = take_cell(decoder);
        }
    }
    return !decoder->planes[PLANE_COVERAGE].overrun;
}

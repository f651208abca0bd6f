#include "film.h"

#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum { RUN_LIMIT = 255, WIDE_GLYPH = 0x80 /* three bytes of code point follow */ };

void film_forget(Film *film)
{
    memset(film->shown, 0, sizeof film->shown);
}

/* The ink of a blank does not show. */
static Cell plain(Cell cell)
{
    if (cell.glyph == ' ' && cell.coverage == 0)
        cell.ink = SILVER;
    return cell;
}

static bool has_changed(const Film *film, const Canvas *frame, int index)
{
    const Cell a = film->shown[index];
    const Cell b = plain(frame->cells[index]);
    return a.glyph != b.glyph || a.ink != b.ink || a.paper != b.paper || a.coverage != b.coverage;
}

static void add_cell(Film *film, int index, Cell cell)
{
    film->shown[index] = cell;
    buffer_add_byte(&film->planes[PLANE_GLYPHS], cell.glyph < WIDE_GLYPH ? cell.glyph : WIDE_GLYPH);
    if (cell.glyph >= WIDE_GLYPH)
        put_number(&film->planes[PLANE_GLYPHS], cell.glyph, 3);
    buffer_add_byte(&film->planes[PLANE_COLOURS], cell.ink);
    buffer_add_byte(&film->planes[PLANE_COLOURS], cell.paper);
    buffer_add_byte(&film->planes[PLANE_COVERAGE], cell.coverage);
}

void film_add(Film *film, int tick, const Canvas *frame)
{
    Buffer *places = &film->planes[PLANE_PLACES];
    buffer_add_byte(places, (unsigned)tick);
    for (int index = 0; index < FILM_CELLS;) {
        unsigned same = 0;
        unsigned changed = 0;
        for (; index < FILM_CELLS && same < RUN_LIMIT && !has_changed(film, frame, index); index++)
            same++;
        for (; index < FILM_CELLS && changed < RUN_LIMIT && has_changed(film, frame, index);
             index++, changed++)
            add_cell(film, index, plain(frame->cells[index]));
        buffer_add_byte(places, same);
        buffer_add_byte(places, changed);
    }
}

void film_flush(Film *film, Buffer *output)
{
    for (Buffer *plane = film->planes; plane < film->planes + PLANE_COUNT; plane++) {
        put_number(output, (uint64_t)plane->size, 4);
        buffer_add(output, plane->bytes, (size_t)plane->size);
        plane->size = 0;
    }
}

void film_free(Film *film)
{
    for (int i = 0; i < PLANE_COUNT; i++)
        buffer_free(&film->planes[i]);
}

Reel reel_open(const Buffer *bytes)
{
    Cursor cursor = {bytes->bytes, bytes->size, false};
    Reel reel;
    for (int i = 0; i < PLANE_COUNT; i++)
        reel.planes[i] = take_bytes(&cursor, take_number(&cursor, 4));
    return reel;
}

static uint8_t take_colour(Cursor *plane, Colour otherwise)
{
    const uint64_t colour = take_number(plane, 1);
    return (uint8_t)(colour > CLEAR && colour < COLOUR_COUNT ? colour : otherwise);
}

static Cell take_cell(Reel *reel)
{
    uint32_t glyph = (uint32_t)take_number(&reel->planes[PLANE_GLYPHS], 1);
    if (glyph == WIDE_GLYPH)
        glyph = (uint32_t)take_number(&reel->planes[PLANE_GLYPHS], 3);
    const bool printable =
        glyph == GLYPH_CONTINUED || (iswprint(glyph) && wcwidth((wchar_t)glyph) > 0);
    Cell cell = {.glyph = printable ? glyph : '?'};
    cell.ink = take_colour(&reel->planes[PLANE_COLOURS], SILVER);
    cell.paper = take_colour(&reel->planes[PLANE_COLOURS], BLACK);
    cell.coverage = (uint8_t)(take_number(&reel->planes[PLANE_COVERAGE], 1) & COVERAGE_FULL);
    return cell;
}

bool reel_play(Reel *reel, int tick, Cell *cells)
{
    Cursor *places = &reel->planes[PLANE_PLACES];
    while (places->left > 0 && places->next[0] <= tick) {
        take_number(places, 1);
        for (int index = 0; index < FILM_CELLS;) {
            index += (int)take_number(places, 1);
            const int end = index + (int)take_number(places, 1);
            if (end > FILM_CELLS || places->overrun || reel->planes[PLANE_COVERAGE].overrun)
                return false;
            while (index < end)
                cells[index++] = take_cell(reel);
        }
    }
    return !reel->planes[PLANE_COVERAGE].overrun;
}

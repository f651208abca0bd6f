#include "asciicast.h"

#include "term/colours.h"

#include <stdio.h>
#include <wchar.h>

/* An asciicast being written: a line of JSON for each frame, with what a terminal must be sent. */
typedef struct Cast {
    Look shown[FRAME_CELLS];
    Look pen;
    Buffer data;
} Cast;

#define JSON_CSI "\\u001b["

static void add_json_character(Buffer *json, uint32_t character)
{
    if (character == '"' || character == '\\')
        buffer_add_byte(json, '\\');
    buffer_format(json, "%lc", (wint_t)character);
}

static void print_frame(Cast *cast, const Cell *cells, int tick)
{
    int cursor = -1;
    for (int i = 0; i < FRAME_CELLS; i++) {
        const Look look = look_of(cells[i], 256, false);
        const bool has_changed = !look_equal(&look, &cast->shown[i]);
        cast->shown[i] = look;
        if (!has_changed || look.glyph == GLYPH_CONTINUED)
            continue;
        if (cursor != i || i % FRAME_WIDTH == 0)
            buffer_format(&cast->data, JSON_CSI "%d;%dH", i / FRAME_WIDTH + 1, i % FRAME_WIDTH + 1);
        if (look.ink != cast->pen.ink || look.paper != cast->pen.paper)
            buffer_format(&cast->data, JSON_CSI "1;38;5;%d;48;5;%dm", look.ink, look.paper);
        add_json_character(&cast->data, look.glyph);
        cast->pen = look;

        /* Terminals differ on the width of a glyph outside ASCII, so the cursor is placed anew. */
        cursor = look.glyph < 0x80 ? i + 1 : -1;
    }
    if (cast->data.size > 0)
        printf("[%.3f, \"o\", \"%s\"]\n", tick / (double)TICKS_PER_SECOND, cast->data.bytes);
    cast->data.size = 0;
}

static void print_header(const TableKey *key)
{
    char title[200];
    Buffer json = {0};
    TEXT_SET(title, "%s %s", key->game, key->level);
    for (const char *rest = title; *rest;)
        add_json_character(&json, text_next(&rest));
    printf("{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": \"%s\", \"env\": {\"TERM\": "
           "\"xterm-256color\"}}\n",
           FRAME_WIDTH, FRAME_HEIGHT, json.bytes);
    buffer_free(&json);
}

void asciicast_print(const Recording *recording)
{
    Cast cast = {0};
    Cell cells[FRAME_CELLS];
    Buffer frames = {0};
    print_header(&recording->header.key);
    buffer_add_text(&cast.data, JSON_CSI "?25l" JSON_CSI "2J");
    for (int i = 0; i < FRAME_CELLS; i++)
        cells[i] = cell_blank(BLACK);
    for (int i = 0; i < recording->count; i++) {
        const Chunk *chunk = &recording->chunks[i];
        chunk_picture(chunk, &frames);
        FrameDecoder decoder = frame_decoder_open(&frames);
        for (int tick = 0; tick < chunk->ticks; tick++) {
            frame_decoder_play(&decoder, tick, cells);
            print_frame(&cast, cells, chunk->first_tick + tick);
        }
    }
    printf("[%.3f, \"o\", \"" JSON_CSI "0m" JSON_CSI "?25h" JSON_CSI "%d;1H\\r\\n\"]\n",
           recording->ticks / (double)TICKS_PER_SECOND, FRAME_HEIGHT);
    buffer_free(&frames);
    buffer_free(&cast.data);
}

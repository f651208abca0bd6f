/* A level's text under edit. It need not be a level that plays. A change rewrites only the
 * characters that it must, so comments, the map's own marks and line ends stay as they were. */
#ifndef EDIT_LEVEL_TEXT_H
#define EDIT_LEVEL_TEXT_H

#include "sheet.h"

#include <arcade/editing.h>

/* Where a line is in the bytes. */
typedef struct TextLine {
    int start, end, next; /* its ending lies between the last two */
    int length;           /* without trailing blanks */
} TextLine;

/* Starts zeroed but for the game, which has the part `editing`. */
typedef struct LevelText {
    const Game *game;
    Buffer bytes;

    /* All of these follow from the bytes. */
    TextLine *lines;
    int line_count, line_capacity;
    int header_end; /* the first line after the header */
    int first_row;  /* the line of the map's first row of cells */
    bool has_sections, has_map_section;
    bool has_size_line; /* which fixes the map's size */
    Marks *marks;
    Sheet sheet;
} LevelText;

/* Takes the bytes over. */
void level_text_set(LevelText *text, Buffer bytes);
void level_text_free(LevelText *text);

/* Gives the map these cells, and any size. */
void level_text_set_sheet(LevelText *text, const Sheet *sheet);

/* A key's value as it is written, without a comment. False if it is not given. */
bool level_text_get_key(const LevelText *text, const char *key, char *value, size_t size);

/* Without a value, the key's line is removed. */
void level_text_set_key(LevelText *text, const char *key, const char *value);

/* The cell of the map at a place that a message gives. False if that is elsewhere. */
bool level_text_find_cell(const LevelText *text, Place place, Point *cell);

/* A copy of the text, in which the map begins at a later row. */
Buffer level_text_from_row(const LevelText *text, int row);

#endif

/* The one text format, used by levels, sprites and settings: `key: value` lines and `;` comments,
 * then drawings under section names such as `[map]`. arcade-level(5) is its manual. */
#ifndef ARCADE_DOCUMENT_H
#define ARCADE_DOCUMENT_H

#include <arcade/error.h>
#include <arcade/geometry.h>
#include <arcade/names.h>

enum {
    DOCUMENT_SIZE_LIMIT = 4 << 20,
    DOCUMENT_LINE_LIMIT = 10000,
    DRAWING_WIDTH_LIMIT = 2000,
    DRAWING_HEIGHT_LIMIT = 1000,
};

/* A line without its ending and its trailing spaces. */
typedef struct Line {
    char *text;
    int length, number;
} Line;

/* Walks through a text, whatever its line endings, and skips a byte-order mark. The text is cut up
 * in place and needs a NUL after its `size` bytes. */
typedef struct LineReader {
    char *next, *end;
    int number;
} LineReader;

LineReader lines_begin(char *text, size_t size);
bool lines_next(LineReader *reader, Line *line);

typedef struct Entry {
    char key[32];      /* in lower case */
    const char *value; /* points into the line */
    Place key_place, value_place;
} Entry;

/* Reads `key: value` or `key = value`; false for any other line. */
bool entry_parse(const Line *line, Entry *entry);

/* What a map was drawn with, before its marks were turned into glyphs. */
typedef struct Marks Marks;

/* Rows of printable ASCII, without blank rows above or below. */
typedef struct Drawing {
    const Line *rows;
    int width, height;
    Place place;        /* of the section's name; line 0 if there is no such section */
    const Marks *marks; /* NULL unless it is a map */
} Drawing;

/* The glyph in a cell; 0 outside, which includes everything past a row's end. */
char drawing_at(const Drawing *drawing, Point cell);

/* Where in the file a cell of the drawing stands. */
Place drawing_place(const Drawing *drawing, Point cell);

/* Takes the rows up to the next blank one off the top of `rest`; false when none are left. */
bool drawing_next_part(Drawing *rest, Drawing *part);

/* Many public maps begin with their size: "ROWS,COLS", "dim: ROWS COLS", COLS and ROWS on a line
 * each, or the side of a square. Returns how many rows that takes, which is 0 if there is none. */
int drawing_size_lines(const Drawing *drawing, Point *size);

/* The space, comma, semicolon or tab between every two cells, as in a table; otherwise 0. */
char drawing_separator(const Drawing *drawing);

/* Fails at the first glyph that is not among `glyphs`. `legend` says what may be drawn. */
bool drawing_check(const Drawing *drawing, const char *glyphs, const char *legend, Error *error);

typedef struct Document {
    char *text;
    Line *lines;
    int line_count;
    Entry *entries;
    int entry_count;
    Drawing *drawings; /* one for each section name, in their order */
    int drawing_count;
    bool bare;    /* only a drawing, which is then the first section's */
    Marks *marks; /* NULL unless it has a map */
} Document;

/* A text with neither a section nor one of
 * the keys is bare. On failure there is nothing to free. */
bool document_parse(Document *document, const char *text, size_t size, NameList sections,
                    NameList keys, Error *error);

/* The same, where the first section is a map. That may be drawn in box-drawing characters, and in
 * any others that an entry `marks` explains. With that entry it needs no section name above it. */
bool document_parse_with_map(Document *document, const char *text, size_t size, NameList sections,
                             NameList keys, Error *error);
void document_free(Document *document);

/* The index of the section that a line opens, or -1. */
int document_section_of(const Line *line, NameList sections);

/* Whether a text has no section, and none of the keys unless it is `marks`. */
bool document_is_only_map(const char *text, size_t size, NameList sections, NameList keys);

/* The glyph that the entry `marks` gives a mark; 0 if it gives none, or drops the mark. */
char document_given_glyph(const Document *document, const char *mark);

#endif

/* A map's own marks: the characters that its file uses, and the glyph that each stands for. They
 * are compared as bytes, so a level reads the same under every locale. */
#ifndef BASE_MARKS_H
#define BASE_MARKS_H

#include <arcade/legend.h>

#define MARKS_KEY "marks"

enum { MARK_LIMIT = 256, MARK_SIZE = 5 };

/* What a mark may stand for, besides a printable glyph. */
enum { MARK_UNKNOWN = 0, MARK_DROPPED = 1 };

typedef struct Mark {
    char own[MARK_SIZE]; /* one character of UTF-8, padded with NULs */
    char glyph;
    bool is_given;  /* by the header */
    int count;      /* of the cells that it is drawn in */
    int edge_count; /* in the first row, the last row or the first column */
    Place place;    /* where it is first drawn */
} Mark;

struct Marks {
    Mark items[MARK_LIMIT];
    int count;
    bool has_entry; /* the header has a line of marks */
    char separator; /* what stands between every two cells of the map, or 0 */
    bool is_separator_dropped;
};

/* Reads the header's `marks: 1=# 0=.` into marks that start zeroed. */
bool marks_read(Marks *marks, const Entry *entry, Error *error);

/* Takes one character off the front of a row. NULL if there are too many marks. */
Mark *marks_take(Marks *marks, const char **text);

/* Rewrites a map's rows in place as glyphs, and counts each mark. Set `separator` first. */
bool marks_translate(Marks *marks, Line *rows, int row_count, Error *error);

/* How the header spells a mark: as itself, or as "space" or "tab". */
const char *mark_name(const Mark *mark);

/* stray.c: fails at the first mark whose glyph the legend lacks, with a line for the header that
 * would give every such mark a likely meaning. */
bool marks_check(const Marks *marks, Legend legend, const Drawing *map, Error *error);

#endif

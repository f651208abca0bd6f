#include "reading.h"

#include "legend.h"

#include <arcade/text.h>
#include <ctype.h>
#include <string.h>

/* How often each glyph is drawn. Letters are counted as capitals. */
typedef struct GlyphCounts {
    int of['~' + 1];
} GlyphCounts;

/* The legend of one drawing. */
typedef struct TrackLegend {
    LegendEntry entries[ENTRY_COUNT];
    char walls[8];
} TrackLegend;

static GlyphCounts count_glyphs(const Drawing *rows)
{
    GlyphCounts counts = {{0}};
    for (int y = 0; y < rows->height; y++)
        for (const char *glyph = rows->rows[y].text; *glyph; glyph++)
            counts.of[toupper((unsigned char)*glyph)]++;
    return counts;
}

/* Whether % runs along the top and down the left, but for one opening, as no ice would. */
static bool has_percent_edge(const Drawing *rows)
{
    int openings = 0;
    for (int y = 0; y < rows->height; y++)
        if (rows->rows[y].text[0] != '%')
            openings++;
    return rows->height > 2 && strstr(rows->rows[0].text, "%%") && openings <= 1;
}

/* Mazes are drawn in other marks. Each is taken only where it can mean nothing else. */
static void adopt_maze_marks(TrackLegend *legend, const Drawing *rows)
{
    const GlyphCounts counts = count_glyphs(rows);
    const int *of = counts.of;
    const bool has_walls = of['#'] > 0 || of['X'] > 0;
    const bool has_lines = of['|'] > 0 && of['-'] > 0;
    const bool is_edged_with_percent = !has_walls && !has_lines && has_percent_edge(rows);
    memcpy(legend->entries, ground_entries, sizeof ground_entries);
    const bool has_round_posts = has_lines && !has_walls && strstr(rows->rows[0].text, "o-");
    TEXT_SET(legend->walls, "#X%s%s%s",
             has_lines || (!has_walls && !is_edged_with_percent) ? "+-|" : "",
             is_edged_with_percent ? "%" : "", has_round_posts ? "o" : "");
    legend->entries[GROUND_WALL].glyphs = legend->walls;

    if (of['S'] == 0 && (of['A'] > 0) != (of['P'] > 0))
        legend->entries[ENTRY_START].glyphs = "SAP";
    if (of['F'] + of['G'] > 0)
        return;
    if ((of['E'] > 0) != (of['B'] > 0)) {
        legend->entries[ENTRY_FINISH].glyphs = "FEB";
    } else if (of['E'] == 0 && of['.'] == 1 && of[' '] > 0 && is_edged_with_percent) {
        legend->entries[GROUND_ROAD].glyphs = " I";
        legend->entries[ENTRY_FINISH].glyphs = "F.";
    }
}

static void skip_rows(Drawing *rows, int count)
{
    rows->rows += count;
    rows->height -= count;
}

/* A last row that is all road is a blank line where road is drawn as spaces. An editor may have
 * dropped one such line. */
static int rows_that_may_be_blank(const Drawing *rows, const Document *document)
{
    if (rows->height == 0 || count_glyphs(rows).of['.'] > 0)
        return 0;
    return 1 + document->line_count - rows->rows[rows->height - 1].number;
}

static bool check_size(const Drawing *rows, Point size, const Document *document, Place place,
                       Error *error)
{
    if (size.x < 1 || size.y < 1 || size.x > DRAWING_WIDTH_LIMIT || size.y > DRAWING_HEIGHT_LIMIT)
        return fail_at(error, place, "a track may be from 1x1 to %dx%d cells", DRAWING_WIDTH_LIMIT,
                       DRAWING_HEIGHT_LIMIT);
    for (int y = 0; y < rows->height; y++)
        if (y == size.y || rows->rows[y].length > size.x)
            return fail_at(error, drawing_place(rows, (Point){y == size.y ? 0 : size.x, y}),
                           "this is past the %d columns and %d rows that the size line gives",
                           size.x, size.y);
    return rows->height + rows_that_may_be_blank(rows, document) >= size.y ||
           fail_at(error, place, "the file is cut short: it has %d of the %d rows that this gives",
                   rows->height, size.y);
}

/* A size line fixes the size, and so makes trailing spaces road. Its two numbers may come in
 * either order, if only the other one fits. */
static bool take_size(Sketch *sketch, Point *size, const Document *document, Error *error)
{
    Drawing *rows = &sketch->rows;
    const Place place = drawing_place(rows, (Point){0, 0});
    *size = (Point){rows->width, rows->height};
    const int size_lines = drawing_size_lines(rows, size);
    sketch->square = size_lines > 0;
    if (!sketch->square)
        return true;
    skip_rows(rows, size_lines);
    while (rows->height > size->y && rows->rows[0].length == 0)
        skip_rows(rows, 1);
    if (check_size(rows, *size, document, place, error))
        return true;
    *size = (Point){size->y, size->x};
    return rows->height == size->y && rows->width == size->x &&
           check_size(rows, *size, document, place, error);
}

static int ground_of_glyph(Legend legend, char glyph)
{
    const int entry = legend_find(legend, glyph);
    if (entry == GROUND_CHECKPOINT)
        return GROUND_CHECKPOINT + glyph - '1';
    return entry < ENTRY_START ? entry : GROUND_START + entry - ENTRY_START;
}

Ground reading_ground_of(char glyph)
{
    const Legend legend = {ground_entries, ENTRY_COUNT};
    return legend_find(legend, glyph) < 0 ? GROUND_ROAD : (Ground)ground_of_glyph(legend, glyph);
}

bool reading_make_terrain(Sketch *sketch, const Document *document, Error *error)
{
    Point size;
    TrackLegend own;
    const Legend legend = {own.entries, ENTRY_COUNT};
    *sketch = (Sketch){.rows = document->drawings[0], .is_bare = document->bare};
    const bool fits = take_size(sketch, &size, document, error);
    adopt_maze_marks(&own, &sketch->rows);

    /* A stray mark may be why the size is wrong, so its error replaces that of the size. */
    if (!legend_check(legend, &sketch->rows, error) || !fits)
        return false;

    /* The ground of each glyph. Entry 0 is for the cells past the end of a row. */
    uint8_t grounds['~' + 1] = {sketch->square ? GROUND_ROAD : GROUND_WALL};
    for (int glyph = ' '; glyph <= '~'; glyph++)
        grounds[glyph] = (uint8_t)ground_of_glyph(legend, (char)glyph);
    sketch->terrain = terrain_new(size.x, size.y);
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++)
            sketch->terrain.cells[y * size.x + x] =
                grounds[(unsigned char)drawing_at(&sketch->rows, (Point){x, y})];
    return true;
}

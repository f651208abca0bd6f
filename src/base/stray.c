/* The message for a stray mark, which is one that means nothing in a map. */
#include "marks.h"

#include <arcade/text.h>
#include <ctype.h>
#include <string.h>

#define USUAL_FLOORS ". 0"
#define USUAL_WALLS "|-+=_"

enum {
    WALL_ENTRY = 0, /* a legend begins with what most of a map's edge is made of */
    LEAST_WALL_CELLS = 3,
    LEAST_WORD_LETTERS = 4,
};

/* A legend without entries stands for a game that is not known yet, and takes all of ASCII. */
static bool is_stray(const Mark *mark, Legend legend)
{
    if (mark->count == 0 || mark->glyph == MARK_DROPPED)
        return false;
    return mark->glyph == MARK_UNKNOWN ||
           (legend.count > 0 && legend_find(legend, mark->glyph) < 0);
}

static bool is_drawn(const Marks *marks, Legend legend, int entry)
{
    for (const Mark *mark = marks->items; mark < marks->items + marks->count; mark++)
        if (mark->count > 0 && legend_find(legend, mark->glyph) == entry)
            return true;
    return false;
}

static void give(Mark *mark, char glyph)
{
    mark->glyph = glyph;
    mark->is_given = true;
}

/* A mark that already means something may be a wall too, as the 1 of a maze of digits is, but only
 * in a game that has walls. */
static bool could_be_wall(const Mark *mark, Legend legend)
{
    if (mark->edge_count < LEAST_WALL_CELLS || mark->glyph == MARK_DROPPED ||
        strchr(USUAL_FLOORS, mark->own[0]))
        return false;
    return is_stray(mark, legend) || legend_find(legend, '#') == WALL_ENTRY;
}

/* In a map without walls, the commonest mark round the edge is taken for them. */
static void guess_walls(Marks *marks, Legend legend)
{
    Mark *commonest = NULL;
    for (Mark *mark = marks->items; mark < marks->items + marks->count; mark++)
        if (could_be_wall(mark, legend) && (!commonest || mark->edge_count > commonest->edge_count))
            commonest = mark;
    if (commonest && !is_drawn(marks, legend, WALL_ENTRY))
        give(commonest, legend.entries[WALL_ENTRY].glyphs[0]);
}

/* A mark that is drawn once is likely to be what the map still needs, such as its start. */
static char guess_glyph(const Marks *marks, const Mark *mark, Legend legend)
{
    for (int entry = 0; entry < legend.count && mark->count == 1; entry++)
        if (legend.entries[entry].is_needed && !is_drawn(marks, legend, entry))
            return legend.entries[entry].glyphs[0];
    const bool looks_like_wall =
        mark->edge_count >= LEAST_WALL_CELLS && strchr(USUAL_WALLS, mark->own[0]);
    /* Where a map has no walls, as in a formation, a letter is one more of its figures. */
    const bool looks_like_figure =
        legend_find(legend, '#') < 0 && isalpha((unsigned char)mark->own[0]);
    if (looks_like_figure && legend_find(legend, '.') == 0 && legend.count > 1)
        return legend.entries[1].glyphs[0];
    if (looks_like_wall || looks_like_figure || legend_find(legend, '.') < 0)
        return legend.entries[WALL_ENTRY].glyphs[0];
    return '.';
}

static void append_pair(char *line, size_t size, const Mark *mark)
{
    text_append(line, size, " %s=", mark_name(mark));
    if (mark->glyph == MARK_DROPPED)
        text_append(line, size, "none");
    else if (mark->glyph == ' ')
        text_append(line, size, "space");
    else
        text_append(line, size, "%c", mark->glyph);
}

/* The header's line of marks, with a guess added for each stray. */
static void suggest(const Marks *marks, Legend legend, char *line, size_t size)
{
    static const LegendEntry usual_entries[] = {{.glyphs = "#X"},
                                                {.glyphs = ". "},
                                                {.glyphs = "S", .is_needed = true},
                                                {.glyphs = "EFG", .is_needed = true}};
    const Legend guide = legend.count > 0 ? legend : (Legend){usual_entries, LENGTH(usual_entries)};
    Marks guess = *marks;
    for (Mark *mark = guess.items; mark < guess.items + guess.count; mark++)
        if (mark->own[0] == marks->separator)
            give(mark, MARK_DROPPED);
    guess_walls(&guess, guide);
    text_format(line, size, MARKS_KEY ":");
    for (Mark *mark = guess.items; mark < guess.items + guess.count; mark++) {
        if (is_stray(mark, legend))
            give(mark, guess_glyph(&guess, mark, guide));
        if (mark->is_given)
            append_pair(line, size, mark);
    }
}

/* No word has a letter three times running, but a wall that is drawn in letters does. */
static bool has_letter_thrice(const char *row)
{
    for (; *row; row++)
        if (isalpha((unsigned char)*row) && row[1] == *row && row[2] == *row)
            return true;
    return false;
}

/* Whether a row has a word, and at least two different letters that are stray. */
static bool is_prose(const char *row, Legend legend)
{
    if (has_letter_thrice(row))
        return false;
    int letters = 0;
    int longest = 0;
    char first_stray = '\0';
    bool has_second_stray = false;
    for (; *row; row++) {
        letters = isalpha((unsigned char)*row) ? letters + 1 : 0;
        longest = int_max(longest, letters);
        if (letters == 0 || legend_find(legend, *row) >= 0)
            continue;
        if (!first_stray)
            first_stray = *row;
        has_second_stray = has_second_stray || *row != first_stray;
    }
    return longest >= LEAST_WORD_LETTERS && has_second_stray;
}

/* A file without a line [map] is all drawing, including any words above the map. */
static bool check_for_heading(const Drawing *map, Legend legend, Error *error)
{
    if (legend.count == 0 || map->place.line > 0 || !is_prose(map->rows[0].text, legend))
        return true;
    return fail_at(error, drawing_place(map, (Point){0, 0}),
                   "'%.40s' looks like an unknown header; remove it, or write 'title: NAME' and "
                   "put a line [map] above the drawing",
                   map->rows[0].text);
}

/* Whether a mark is a whole character of UTF-8, and no control character. */
static bool is_text(const Mark *mark)
{
    const unsigned char first = (unsigned char)mark->own[0];
    if (first < 0x80)
        return first >= ' ' && first <= '~';
    size_t length = 0; /* which the high bits of the first byte give */
    while (first & (0x80 >> length))
        length++;
    return length > 1 && strlen(mark->own) == length;
}

bool marks_check(const Marks *marks, Legend legend, const Drawing *map, Error *error)
{
    const Mark *stray = NULL;
    for (const Mark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        if (!is_stray(mark, legend))
            continue;
        if (mark->own[0] == '\t' && marks->separator != '\t')
            return fail_at(error, mark->place, "a tab has no fixed width; draw with spaces");
        if (mark->own[0] != '\t' && !is_text(mark))
            return fail_at(error, mark->place, "stray byte 0x%02x; save the file as UTF-8 text",
                           (unsigned char)mark->own[0]);
        if (!stray)
            stray = mark;
    }
    if (!stray)
        return true;
    if (!check_for_heading(map, legend, error))
        return false;

    Phrase named;
    TEXT_SET(named.text, "'%s'", mark_name(stray));
    if (stray->is_given)
        TEXT_APPEND(named.text, ", which stands for '%c'", stray->glyph);
    char line[sizeof error->text / 3];
    suggest(marks, legend, line, sizeof line);
    return fail_at(error, stray->place,
                   "stray %s; draw with %s. Or say what your marks mean, %s such as this guess: %s",
                   named.text, legend.count > 0 ? legend_words(legend).text : "plain ASCII",
                   marks->has_entry ? "by changing that line to one" : "in a first line", line);
}

#include "maze_words.h"

#include <arcade/text.h>
#include <string.h>

typedef struct MarksLine {
    char text[200];
} MarksLine;

static void append_pair(MarksLine *line, const char *mark, const char *glyph)
{
    if (strcmp(mark, " ") == 0 || strcmp(mark, "\t") == 0)
        mark = mark[0] == ' ' ? "space" : "tab";
    TEXT_APPEND(line->text, " %s=%s", mark, glyph);
}

static const char *glyph_in_reading(const MazeReading *reading, int mark)
{
    if (reading->road.walls & MAZE_MARK(mark))
        return "#";
    if (reading->steps > 0 && reading->start.mark == mark)
        return "S";
    return reading->steps > 0 && reading->finishes.items[0].mark == mark ? "F" : ".";
}

static bool is_drawn_in(const MazeGrid *grid, Rect area, int mark)
{
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            if (maze_mark_at(grid, (Point){x, y}) == mark)
                return true;
    return false;
}

/* The line of marks that gives a reading: its walls, and then the rest. One without a way
 * leaves out the marks that may be its ends. */
static MarksLine marks_line(const MazeReading *reading)
{
    const MazeGrid *grid = reading->road.grid;
    MarksLine line = {"marks:"};
    for (const char *stroke = grid->strokes; *stroke; stroke++)
        append_pair(&line, (const char[]){*stroke, '\0'}, glyph_in_reading(reading, MAZE_LINES));
    if (!grid->strokes[0] && grid->marks[MAZE_LINES].count > 0)
        append_pair(&line, "\u2500", glyph_in_reading(reading, MAZE_LINES));
    for (const char *glyph = "#.SF"; *glyph; glyph++)
        for (int mark = 0; mark < grid->mark_count; mark++)
            if (mark != MAZE_LINES && (reading->steps > 0 || grid->marks[mark].count > 2) &&
                glyph_in_reading(reading, mark)[0] == *glyph &&
                is_drawn_in(grid, reading->road.area, mark))
                append_pair(&line, grid->marks[mark].text, glyph_in_reading(reading, mark));
    for (const char *separator = grid->separators; *separator; separator++)
        append_pair(&line, (const char[]){*separator, '\0'}, "none");
    return line;
}

static const char *side_of_gap(const MazeRoad *road, const MazeEnd *gap)
{
    const Point cell = maze_border_cell(road->area, gap->first + gap->length / 2);
    if (cell.y == road->area.y)
        return "top";
    if (cell.y == road->area.y + road->area.h - 1)
        return "bottom";
    return cell.x == road->area.x ? "left" : "right";
}

void maze_words_describe(const MazeReading *reading, Redrawing *redrawing)
{
    const MazeRoad *road = &reading->road;
    const MazeEnd *finish = reading->finishes.items;
    TEXT_SET(redrawing->reading, "Read");
    if (road->grid->note_count > 0)
        TEXT_APPEND(redrawing->reading, " on lines %d to %d,", road->grid->first_line,
                    road->grid->last_line);
    if (reading->start.mark == MAZE_GAP)
        TEXT_APPEND(redrawing->reading, " from the gap at the %s,",
                    side_of_gap(road, &reading->start));
    if (reading->finishes.count > 1)
        TEXT_APPEND(redrawing->reading, " to any gap in the border,");
    else if (finish->mark == MAZE_GAP)
        TEXT_APPEND(redrawing->reading, " to the gap at the %s,", side_of_gap(road, finish));
    TEXT_APPEND(redrawing->reading, " as %s", marks_line(reading).text);
}

bool maze_words_refuse(const MazeGrid *grid, const MazeVerdict *verdict, Error *error)
{
    static const char *const lacks[] = {
        [LACKS_ENDS] = "the drawing has no start and no finish; put an S and an F on its road",
        [LACKS_START] = "the drawing has no start; put an S on its road",
        [LACKS_FINISH] = "the drawing has no finish; put an F on its road",
        [LACKS_CHOICE_OF_GAPS] =
            "the border has too many gaps to tell its ends; put an S and an F in two of them",
        [LACKS_WAY] = "there is no way through from one end to the other; join them with road",
    };
    const Place top = {grid->first_line, 1};
    const MazeReadings *readings = &verdict->readings;
    if (readings->count == 0)
        return fail_at(error, top, "%s. A first line can change how it is read, which is now %s",
                       lacks[verdict->lack], marks_line(&verdict->likely).text);
    char offers[sizeof error->text * 3 / 4] = "";
    for (int i = 0; i < readings->count; i++) {
        const MarksLine line = marks_line(&readings->items[i]);
        if (strlen(offers) + strlen(" or ") + strlen(line.text) < sizeof offers)
            TEXT_APPEND(offers, "%s%s", i > 0 ? " or " : "", line.text);
    }
    if (readings->count == 1)
        return fail_at(error, top,
                       "there is no way through, unless the mark that goes round the drawing is "
                       "road. If it is, put this in a first line: %s",
                       offers);
    return fail_at(
        error, top,
        "the drawing can be read in several ways; put the one that is meant in a first line: %s",
        offers);
}

#include "maze.h"

#include "legs.h"
#include "maze_lines.h"
#include "maze_words.h"

#include <arcade/text.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A feature that covers this share of a drawing is more likely its walls or its road. */
enum { FEATURE_PERCENT_LIMIT = 20 };

/* A text as the racer reads it in its own marks, or in those that its first line gives. */
typedef struct OwnReading {
    bool works, is_circuit;
    int size_lines;
    int steps;                                 /* from the start to the finish */
    int ground_of['~' + 1];                    /* each glyph's, plus 1; 0 if it is not drawn */
    int walls, finishes, plain_road, features; /* in cells */
} OwnReading;

static int count_own_steps(const Terrain *terrain)
{
    const MazeGrid grid = {terrain->width, terrain->height, .cells = terrain->cells};
    const MazeRoad road = {&grid, {0, 0, grid.width, grid.height}, MAZE_MARK(GROUND_ROAD) - 1};
    int *steps = maze_measure_from(&road, &(MazeEnd){.mark = GROUND_START});
    const int least = maze_steps_to(&road, steps, &(MazeEnd){.mark = GROUND_FINISH});
    free(steps);
    return least;
}

static void take_stock(OwnReading *own, const Sketch *sketch)
{
    for (Point cell = {0, 0}; cell.y < sketch->terrain.height; cell.y++)
        for (cell.x = 0; cell.x < sketch->terrain.width; cell.x++) {
            const Ground ground = ground_at(&sketch->terrain, cell);
            const unsigned char glyph = (unsigned char)drawing_at(&sketch->rows, cell);
            if (!glyph)
                continue;
            if (own->ground_of[glyph] == 0 ||
                ground < GROUND_ROAD) /* a wall may have been opened */
                own->ground_of[glyph] = 1 + (int)ground;
            own->walls += ground < GROUND_ROAD;
            own->finishes += ground == GROUND_FINISH;
            own->plain_road += ground == GROUND_ROAD;
            own->features += ground > GROUND_ROAD && ground < GROUND_START;
        }
    own->is_circuit = sketch->is_circuit;
    own->steps = count_own_steps(&sketch->terrain);
}

static OwnReading read_in_own_marks(const char *text, size_t size)
{
    OwnReading own = {0};
    Level level = {0};
    Sketch sketch;
    if (!document_parse_with_map(&level.document, text, size, NAMES("map"), NAMES("marks"),
                                 &(Error){0}))
        return own;
    own.size_lines = drawing_size_lines(&level.document.drawings[0], &(Point){0, 0});
    if (sketch_read(&sketch, &level, &(Error){0})) {
        own.works = legs_check_sketch(&sketch, &(Error){0});
        take_stock(&own, &sketch);
        free(sketch.terrain.cells);
    }
    level_free(&level);
    return own;
}

static void learn_ground(MazeFacts *facts, int mark, Ground ground)
{
    MazeMarks *set = ground < GROUND_ROAD ? &facts->walls : &facts->open;
    if (ground == GROUND_START || ground == GROUND_FINISH)
        set = ground == GROUND_START ? &facts->starts : &facts->finishes;
    *set |= MAZE_MARK(mark);
}

/* Where the racer's own marks work, its walls and ends are taken as they are, and so is any feature
 * that is drawn as sparingly as features are. */
static MazeFacts facts_of_own_marks(const MazeGrid *grid, const OwnReading *own)
{
    MazeFacts facts = {0};
    for (int mark = MAZE_LINES + 1; mark < grid->mark_count; mark++) {
        const unsigned char first = (unsigned char)grid->marks[mark].text[0];
        const int ground = own->ground_of[first <= '~' ? first : '#'] - 1;
        const bool is_sparing =
            100 * grid->marks[mark].count < FEATURE_PERCENT_LIMIT * grid->width * grid->height;
        const bool is_sure_road =
            ground == GROUND_ROAD && first == '.' && (own->walls > 0 || own->ground_of[' '] == 0);
        if (ground >= 0 &&
            (ground < GROUND_ROAD || ground >= GROUND_START || is_sparing || is_sure_road))
            learn_ground(&facts, mark, (Ground)ground);
    }
    return facts;
}

static MazeFacts facts_of_header(const MazeGrid *grid, const Line *header)
{
    MazeFacts facts = {0};
    Document document;
    if (!document_parse_with_map(&document, header->text, (size_t)header->length, NAMES("map"),
                                 NAMES("marks"), &(Error){0}))
        return facts;
    for (int mark = MAZE_LINES + 1; mark < grid->mark_count; mark++) {
        const char glyph = document_given_glyph(&document, grid->marks[mark].text);
        if (glyph)
            learn_ground(&facts, mark, reading_ground_of(glyph));
    }
    document_free(&document);
    return facts;
}

static bool has_driven_over_walls(const OwnReading *own, const MazeRoad *road)
{
    for (int mark = MAZE_LINES + 1; mark < road->grid->mark_count; mark++) {
        const unsigned char first = (unsigned char)road->grid->marks[mark].text[0];
        if ((road->walls & MAZE_MARK(mark)) && first <= '~' && own->ground_of[first] > GROUND_ROAD)
            return true;
    }
    return false;
}

/* Whether the structure shows that a drawing is misread in the racer's own marks, though they give
 * a way through. In a table that way may lie between the cells. */
static bool is_misread(const MazeGrid *grid, const MazeVerdict *verdict, const OwnReading *own)
{
    const MazeReading *reading = verdict->readings.items;
    if (verdict->readings.count == 0)
        return (grid->separators[0] && own->walls > 0) ||
               (verdict->likely.is_walled && has_driven_over_walls(own, &verdict->likely.road));
    return has_driven_over_walls(own, &reading->road) || grid->separators[0] ||
           own->features > own->plain_road ||
           (own->steps != MAZE_NO_WAY && reading->steps > own->steps);
}

/* A drawing with our walls, our start and a lap's line or a line of F was made for this game, and
 * one that is shorter than its size line says has lost its end. A fault in either is reported, and
 * not guessed away. */
static bool has_fault_to_report(const MazeGrid *grid, const MazeVerdict *verdict,
                                const OwnReading *own)
{
    int needed = 0;
    for (const MazeMark *mark = grid->marks; mark < grid->marks + grid->mark_count; mark++) {
        const int letter = toupper((unsigned char)mark->text[0]);
        needed |= (letter == '#') | (letter == 'S') << 1 |
                  (letter == 'F' && (mark->count > 2 || own->is_circuit)) << 2;
    }
    const bool is_walled = verdict->readings.count > 0 && verdict->readings.items[0].is_walled;
    const bool is_cut_short =
        own->size_lines > 0 && grid->number_count == 2 && !is_walled &&
        ((grid->numbers[0] == grid->width && grid->numbers[1] > grid->height + 1) ||
         (grid->numbers[1] == grid->width && grid->numbers[0] > grid->height));
    return !grid->separators[0] && (needed == 7 || is_cut_short);
}

/* The lines above stay as blank ones, so that a message gives the right line. A finish that is not
 * an F becomes a B, which never makes a race of laps. */
static void draw_in_own_marks(const MazeReading *reading, Buffer *text)
{
    const MazeRoad *road = &reading->road;
    const MazeEnd *finish = reading->finishes.items;
    const bool is_our_finish =
        finish->mark != MAZE_GAP && toupper((unsigned char)finish->label) == 'F';
    for (int line = 1; line < road->grid->first_line; line++)
        buffer_add_byte(text, '\n');
    for (Point cell = {0, road->area.y}; cell.y < road->area.y + road->area.h; cell.y++) {
        for (cell.x = road->area.x; cell.x < road->area.x + road->area.w; cell.x++) {
            char glyph = maze_is_open(road, cell) ? '.' : '#';
            for (int i = 0; i < reading->finishes.count; i++)
                if (maze_end_has(road, &finish[i], cell))
                    glyph = is_our_finish ? 'F' : 'B';
            if (reading->start.mark == MAZE_GAP ? point_equal(cell, reading->start_cell)
                                                : maze_end_has(road, &reading->start, cell))
                glyph = 'S';
            buffer_add_byte(text, (unsigned char)glyph);
        }
        buffer_add_byte(text, '\n');
    }
}

static bool decide(const MazeGrid *grid, const Line *header, const OwnReading *own,
                   Redrawing *redrawing, Error *error)
{
    const bool has_read_notes = grid->note_count > own->size_lines && grid->number_count > 0;
    const bool works = own->works && !has_read_notes;
    const bool is_track =
        own->walls > 0 && !grid->separators[0] && (own->is_circuit || own->finishes > 2);
    if (works && (header || is_track))
        return true;

    MazeFacts facts = header ? facts_of_header(grid, header) : (MazeFacts){0};
    if (works && !grid->separators[0] && own->features <= own->plain_road)
        facts = facts_of_own_marks(grid, own);
    const MazeVerdict verdict = maze_walls_find(grid, facts);
    const MazeReading *reading = verdict.readings.items;
    if (works ? !is_misread(grid, &verdict, own) : has_fault_to_report(grid, &verdict, own))
        return true;
    if (verdict.readings.count == 0 && (grid->height == 1 || !verdict.likely.road.walls ||
                                        (header && grid->note_count <= own->size_lines)))
        return true;
    if (!verdict.is_sure)
        return maze_words_refuse(grid, &verdict, error);
    draw_in_own_marks(reading, &redrawing->text);
    maze_words_describe(reading, redrawing);
    return true;
}

bool maze_redraw(const char *text, size_t size, Redrawing *redrawing, Error *error)
{
    char *copy = duplicate(text, size);
    Line *lines = NULL;
    Line header = {0};
    int count = 0;
    int capacity = 0;
    LineReader reader = lines_begin(copy, size);
    for (Line line; lines_next(&reader, &line);) {
        Entry entry;
        if (count == 0 && entry_parse(&line, &entry) && strcmp(entry.key, "marks") == 0) {
            header = line;
        } else if (count > 0 || (line.length > 0 && line.text[0] != ';')) {
            lines = reserve(lines, &capacity, count + 1, sizeof line);
            lines[count++] = line;
        }
    }

    MazeGrid grid;
    bool is_read = true;
    if (!header.text)
        TEXT_SET(redrawing->reading, "Read in the racer's own marks.");
    if (maze_grid_cut(&grid, lines, count)) {
        const OwnReading own = read_in_own_marks(text, size);
        maze_lines_join(&grid);
        is_read = decide(&grid, header.text ? &header : NULL, &own, redrawing, error);
        free(grid.cells);
    }
    free(lines);
    free(copy);
    return is_read;
}

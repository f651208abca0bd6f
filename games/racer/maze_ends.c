#include "maze_ends.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The letters that people give the ends, from the surest start to the surest finish. Any other
 * mark, and a gap, stands at the question mark. */
#define END_LETTERS "SAPI?XBEGF"
#define START_LETTERS "S"
#define FINISH_LETTERS "FGE"

enum { NUMBERS_OF_A_SIZE = 3 }; /* notes that have more may say where the ends are */

static bool is_labelled(const MazeEnd *end, const char *letters)
{
    return end->label && strchr(letters, toupper((unsigned char)end->label));
}

static bool is_among(const MazeEnd *end, MazeMarks marks)
{
    return end->mark != MAZE_GAP && (marks & MAZE_MARK(end->mark));
}

/* The lower, the more it looks like a start. */
static int rank_end(const MazeEnd *end, MazeFacts facts)
{
    const char *letters = END_LETTERS;
    if (is_among(end, facts.starts | facts.finishes))
        return is_among(end, facts.starts) ? -1 : (int)strlen(letters);
    return (
        int)(strchr(letters, is_labelled(end, letters) ? toupper((unsigned char)end->label) : '?') -
             letters);
}

static MazeLack lack_beside(const MazeEnd *end, MazeFacts facts)
{
    const MazeEnd unknown = {.mark = MAZE_GAP};
    return rank_end(end, facts) > rank_end(&unknown, facts) ? LACKS_START : LACKS_FINISH;
}

/* How a mark or a gap lies in the road's area. */
typedef struct Spread {
    Point first, last;
    int count;
    bool is_on_border;
} Spread;

static Spread spread_of(const MazeRoad *road, const MazeEnd *end)
{
    Spread spread = {0};
    const Rect area = road->area;
    for (Point cell = {0, area.y}; cell.y < area.y + area.h; cell.y++)
        for (cell.x = area.x; cell.x < area.x + area.w; cell.x++)
            if (maze_end_has(road, end, cell)) {
                spread.first = spread.count++ == 0 ? cell : spread.first;
                spread.last = cell;
                spread.is_on_border |= !rect_contains(rect_grow(area, (Point){-1, -1}), cell);
            }
    return spread;
}

/* An E is as often the entrance as the end, unless the other is plainly a start. */
static bool may_be_entrance(const MazeRoad *road, const MazeEnd *end, const MazeEnd *other,
                            MazeFacts facts)
{
    if (end->mark == MAZE_GAP || !is_labelled(end, "E") || is_among(end, facts.finishes))
        return false;
    return is_labelled(other, "X") ||
           (other->mark == MAZE_GAP && !other->label && spread_of(road, end).is_on_border);
}

/* Where the letters do not tell, the start is the lower digit, or the one inside the border, or
 * else the one nearer the top left. */
static bool comes_first(const MazeRoad *road, const MazeEnd *a, const MazeEnd *b, MazeFacts facts)
{
    const bool is_open_question =
        may_be_entrance(road, a, b, facts) || may_be_entrance(road, b, a, facts);
    if (is_open_question && (is_labelled(a, "X") || is_labelled(b, "X")))
        return is_labelled(a, "E");
    if (!is_open_question && rank_end(a, facts) != rank_end(b, facts))
        return rank_end(a, facts) < rank_end(b, facts);
    if (is_labelled(a, "0123456789") && is_labelled(b, "0123456789"))
        return a->label < b->label;
    const Spread one = spread_of(road, a);
    const Spread other = spread_of(road, b);
    if (one.is_on_border != other.is_on_border)
        return other.is_on_border;
    return one.first.x + one.first.y <= other.first.x + other.first.y;
}

/* The marks that are drawn in one place. A usual letter for an end may be drawn in several. */
static MazeEnds find_lone_marks(const MazeRoad *road, int road_mark, MazeFacts facts)
{
    const MazeGrid *grid = road->grid;
    MazeEnds ends = {0};
    for (int mark = MAZE_LINES + 1; mark < grid->mark_count && ends.count < MAZE_END_LIMIT;
         mark++) {
        const char *text = grid->marks[mark].text;
        const MazeEnd end = {mark, .label = text[1] ? (char)0 : text[0]};
        const bool is_known = is_among(&end, facts.starts | facts.finishes);
        if (is_among(&end, road->walls | facts.open) || (mark == road_mark && !is_known))
            continue;
        const bool is_named = is_known || is_labelled(&end, START_LETTERS FINISH_LETTERS);
        const Spread spread =
            is_named || grid->marks[mark].count <= 2 ? spread_of(road, &end) : (Spread){0};
        const bool is_doubled =
            spread.count == 2 && point_equal(spread.last, point_add(spread.first, (Point){1, 0}));
        if (spread.count == 1 || is_doubled || (spread.count > 0 && is_named))
            ends.items[ends.count++] = end;
    }
    return ends;
}

static void add_if_joined(MazeReading reading, MazeReadings *readings)
{
    int *steps = maze_measure_from(&reading.road, &reading.start);
    reading.steps = MAZE_NO_WAY;
    for (int i = 0; i < reading.finishes.count; i++) {
        const int own = maze_steps_to(&reading.road, steps, &reading.finishes.items[i]);
        if (own != MAZE_NO_WAY && (reading.steps == MAZE_NO_WAY || own < reading.steps))
            reading.steps = own;
    }
    free(steps);
    reading.start_cell =
        reading.start.mark == MAZE_GAP
            ? maze_border_cell(reading.road.area, reading.start.first + reading.start.length / 2)
            : spread_of(&reading.road, &reading.start).first;
    if (reading.steps > 0 && readings->count < MAZE_READING_LIMIT)
        readings->items[readings->count++] = reading;
}

static void add_pair(MazeReading reading, MazeEnd a, MazeEnd b, MazeFacts facts,
                     MazeReadings *readings)
{
    const bool is_in_order = comes_first(&reading.road, &a, &b, facts);
    reading.start = is_in_order ? a : b;
    reading.finishes = (MazeEnds){{is_in_order ? b : a}, 1};
    add_if_joined(reading, readings);
}

typedef enum EndTest { END_IS_KNOWN, END_IS_NAMED, END_IS_IN_BORDER, END_TEST_COUNT } EndTest;

static bool passes(const MazeRoad *road, const MazeEnd *end, EndTest test, MazeFacts facts)
{
    if (is_among(end, facts.starts | facts.finishes))
        return true;
    if (test == END_IS_NAMED)
        return is_labelled(end, START_LETTERS FINISH_LETTERS);
    return test == END_IS_IN_BORDER && spread_of(road, end).is_on_border;
}

/* Of many ends, leaves the two that stand out, if two do. */
static MazeEnds narrow_down(const MazeRoad *road, MazeEnds ends, MazeFacts facts)
{
    for (EndTest test = 0; test < END_TEST_COUNT && ends.count > 2; test++) {
        MazeEnds kept = {0};
        for (int i = 0; i < ends.count; i++)
            if (passes(road, &ends.items[i], test, facts))
                kept.items[kept.count++] = ends.items[i];
        if (kept.count == 2)
            return kept;
    }
    return ends;
}

static void add_pairs_of_marks(const MazeReading *blank, MazeEnds marks, MazeFacts facts,
                               MazeReadings *readings)
{
    marks = narrow_down(&blank->road, marks, facts);
    int first = 0;
    for (int i = 1; i < marks.count; i++)
        if (!comes_first(&blank->road, &marks.items[first], &marks.items[i], facts))
            first = i;
    for (int i = 0; i < marks.count && readings->count < MAZE_READING_LIMIT; i++)
        if (i != first)
            add_pair(*blank, marks.items[first], marks.items[i], facts, readings);
}

/* Notes that give places must give this one, counted from 0 or 1 and in either order. */
static bool agrees_with_notes(const MazeRoad *road, const MazeEnd *gap)
{
    const MazeGrid *grid = road->grid;
    for (int i = 0; i + 1 < grid->number_count; i++)
        for (int step = 0; step < gap->length; step++) {
            const Point cell = maze_border_cell(road->area, gap->first + step);
            const Point given = {grid->numbers[i], grid->numbers[i + 1]};
            for (int base = 0; base <= 1; base++)
                if (point_equal(given, (Point){cell.x + base, cell.y + base}) ||
                    point_equal(given, (Point){cell.y + base, cell.x + base}))
                    return true;
        }
    return grid->number_count <= NUMBERS_OF_A_SIZE;
}

/* The gaps that an end leads to. A mark that stands in a gap, or just inside one, is that gap. */
static MazeEnds find_gaps_beyond(const MazeRoad *road, const MazeEnd *end, const MazeEnds *gaps)
{
    int *steps = maze_measure_from(road, end);
    MazeEnds reached = {0};
    for (int i = 0; i < gaps->count; i++)
        if (maze_steps_to(road, steps, &gaps->items[i]) > 1)
            reached.items[reached.count++] = gaps->items[i];
    free(steps);
    return reached;
}

/* From a sure start, any way out will do. */
static MazeLack add_mark_and_gap(MazeReading reading, MazeEnd mark, const MazeEnds *gaps,
                                 MazeFacts facts, MazeReadings *readings)
{
    const MazeEnds reached = find_gaps_beyond(&reading.road, &mark, gaps);
    if (reached.count == 0)
        return gaps->count > spread_of(&reading.road, &mark).is_on_border
                   ? LACKS_WAY
                   : lack_beside(&mark, facts);
    if (reached.count == 1) {
        add_pair(reading, mark, reached.items[0], facts, readings);
    } else if (rank_end(&mark, facts) <= 0) {
        reading.start = mark;
        reading.finishes = reached;
        add_if_joined(reading, readings);
    } else {
        return LACKS_CHOICE_OF_GAPS;
    }
    return LACKS_NOTHING;
}

static MazeLack add_two_gaps(const MazeReading *blank, MazeEnds gaps, MazeFacts facts,
                             MazeReadings *readings)
{
    if (gaps.count < 2)
        return gaps.count == 0 ? LACKS_ENDS : lack_beside(&gaps.items[0], facts);
    gaps = narrow_down(&blank->road, gaps, facts);
    MazeEnds joined = {0};
    for (int i = 0; i < gaps.count && joined.count <= 2; i++)
        if (find_gaps_beyond(&blank->road, &gaps.items[i], &gaps).count > 0)
            joined.items[joined.count++] = gaps.items[i];
    if (joined.count != 2)
        return joined.count == 0 ? LACKS_WAY : LACKS_CHOICE_OF_GAPS;
    if (!agrees_with_notes(&blank->road, &joined.items[0]) ||
        !agrees_with_notes(&blank->road, &joined.items[1]))
        return LACKS_ENDS;
    add_pair(*blank, joined.items[0], joined.items[1], facts, readings);
    return LACKS_NOTHING;
}

MazeLack maze_ends_find(const MazeReading *blank, int road_mark, MazeFacts facts,
                        MazeReadings *readings)
{
    const MazeRoad *road = &blank->road;
    const MazeEnds marks = find_lone_marks(road, road_mark, facts);
    const int before = readings->count;
    if (marks.count >= 2) {
        add_pairs_of_marks(blank, marks, facts, readings);
        return readings->count > before ? LACKS_NOTHING : LACKS_WAY;
    }
    if (!blank->is_walled)
        return marks.count == 0 ? LACKS_ENDS : lack_beside(&marks.items[0], facts);

    /* One mark in both gaps is no more than the gaps. */
    const MazeEnds gaps = maze_find_gaps(road);
    const MazeLack lack = marks.count == 1
                              ? add_mark_and_gap(*blank, marks.items[0], &gaps, facts, readings)
                              : LACKS_ENDS;
    if (marks.count == 0 || (lack != LACKS_NOTHING && spread_of(road, &marks.items[0]).count == 2))
        return add_two_gaps(blank, gaps, facts, readings);
    return lack;
}

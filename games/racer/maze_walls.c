#include "maze_walls.h"

#include <string.h>

enum {
    WALLED_PERCENT = 60, /* of the border */
    ENCLOSED_PERCENT = 80,
    FENCED_PERCENT = 90,  /* of a border that is surely there to keep something in */
    LEAST_WALL_CELLS = 3, /* of a mark that is a second kind of wall */
    LABEL_CELL_LIMIT = 40,
};

int maze_commonest_but(const MazeGrid *grid, MazeMarks marks)
{
    int found = -1;
    for (int i = 0; i < grid->mark_count; i++)
        if (!(marks & MAZE_MARK(i)) &&
            grid->marks[i].count > (found < 0 ? 0 : grid->marks[found].count))
            found = i;
    return found;
}

/* Counts the cells of some marks. */
static int count_in_area(const MazeGrid *grid, Rect area, MazeMarks marks)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            count += (marks & MAZE_MARK(maze_mark_at(grid, (Point){x, y}))) != 0;
    return count;
}

static int count_on_border(const MazeGrid *grid, Rect area, MazeMarks marks)
{
    int count = 0;
    for (int i = 0; i < maze_border_length(area); i++)
        count += (marks & MAZE_MARK(maze_mark_at(grid, maze_border_cell(area, i)))) != 0;
    return count;
}

static bool covers_border(const MazeGrid *grid, Rect area, MazeMarks marks, int percent)
{
    return area.w > 2 && area.h > 2 &&
           100 * count_on_border(grid, area, marks) >= percent * maze_border_length(area);
}

/* The grid without any margin, which is blank but for labels and arrows. */
static Rect find_frame(const MazeGrid *grid)
{
    const Rect all = {0, 0, grid->width, grid->height};
    Rect frame = all;
    int labels = 0;
    for (int side = 0; side < 4; side++)
        while (frame.w > 2 && frame.h > 2) {
            const bool is_row = side % 2 == 0;
            const bool is_far = side >= 2;
            const Rect edge = is_row
                                  ? (Rect){frame.x, frame.y + is_far * (frame.h - 1), frame.w, 1}
                                  : (Rect){frame.x + is_far * (frame.w - 1), frame.y, 1, frame.h};
            const int drawn = count_in_area(grid, edge, ~MAZE_MARK(MAZE_BLANK));
            if (drawn > 2 || 2 * drawn >= edge.w * edge.h)
                break;
            labels += drawn;
            frame = is_row ? (Rect){frame.x, frame.y + !is_far, frame.w, frame.h - 1}
                           : (Rect){frame.x + !is_far, frame.y, frame.w - 1, frame.h};
        }
    const bool is_framed = covers_border(grid, frame, ~MAZE_MARK(MAZE_BLANK), WALLED_PERCENT);
    return is_framed && labels <= LABEL_CELL_LIMIT ? frame : all;
}

static MazeMarks marks_spelt(const MazeGrid *grid, const char *const *texts, int count)
{
    MazeMarks marks = 0;
    for (int mark = 0; mark < grid->mark_count; mark++)
        for (int i = 0; i < count; i++)
            if (strcmp(grid->marks[mark].text, texts[i]) == 0)
                marks |= MAZE_MARK(mark);
    return marks;
}

/* What the search goes by. */
typedef struct WallSearch {
    const MazeGrid *grid;
    MazeFacts facts;
    Rect frame;
    MazeMarks never; /* wall */
    MazeMarks solid; /* those that the racer itself draws walls with */
    MazeMarks floor; /* and road */
} WallSearch;

static WallSearch begin_search(const MazeGrid *grid, MazeFacts facts)
{
    static const char *const solid[] = {"#", "X", "x", "\u2588", "\u2593", "\u25a0"};
    static const char *const floor[] = {" ", "."};
    WallSearch search = {grid,
                         facts,
                         find_frame(grid),
                         .never =
                             MAZE_MARK(MAZE_BLANK) | facts.open | facts.starts | facts.finishes,
                         .solid = marks_spelt(grid, solid, LENGTH(solid)) | MAZE_MARK(MAZE_LINES),
                         .floor = marks_spelt(grid, floor, LENGTH(floor))};
    for (int mark = 0; mark < grid->mark_count; mark++)
        if (grid->marks[mark].count < LEAST_WALL_CELLS && grid->marks[mark].text[0] != '#' &&
            (grid->marks[mark].count < 2 || !(search.solid & MAZE_MARK(mark))))
            search.never |= MAZE_MARK(mark);
    search.solid &= ~search.never;
    return search;
}

/* Adds the marks that are walls along with the main one. The commonest of the rest is the road. */
static MazeMarks complete_walls(const WallSearch *search, int main)
{
    const MazeGrid *grid = search->grid;
    const Rect frame = search->frame;
    MazeMarks walls = MAZE_MARK(main) | search->facts.walls;
    const int main_share = count_on_border(grid, frame, MAZE_MARK(main));
    const int road = maze_commonest_but(grid, walls | search->solid);
    const MazeMarks spared =
        road >= 0 && grid->marks[road].count >= 2 ? MAZE_MARK(road) : search->solid;
    MazeMarks edging = 0;
    for (int mark = 0; mark < grid->mark_count; mark++) {
        const int share = count_on_border(grid, frame, MAZE_MARK(mark));
        const bool is_edging =
            8 * share >= maze_border_length(frame) || share == grid->marks[mark].count;
        if (is_edging && share <= main_share + 2 && share >= LEAST_WALL_CELLS)
            edging |= MAZE_MARK(mark);
    }
    walls |= search->solid & ~spared;
    edging &= ~(search->never | spared);

    /* Where the commonest mark of all is one half of a wall, as in [], the road is the blank. */
    if (spared & ~search->floor & ~search->never &&
        3 * count_on_border(grid, frame, spared) >= maze_border_length(frame) &&
        grid->marks[MAZE_BLANK].count > grid->marks[main].count / 2)
        edging |= spared;
    return covers_border(grid, frame, walls | edging, ENCLOSED_PERCENT) ? walls | edging : walls;
}

/* The readings under one choice of walls. */
typedef struct WallTrial {
    MazeReading blank;
    MazeReadings readings;
    MazeLack lack;
    int merit;
} WallTrial;

/* A reading against the racer's own marks is tried only where its walls go round the drawing. The
 * best is one that works and is enclosed; then one that keeps to those marks; then one that has a
 * border; then one that has walls within. */
static WallTrial try_walls(const WallSearch *search, MazeMarks walls)
{
    const MazeGrid *grid = search->grid;
    const bool is_walled = covers_border(grid, search->frame, walls, WALLED_PERCENT);
    const Rect area = is_walled ? search->frame : (Rect){0, 0, grid->width, grid->height};
    const int road = maze_commonest_but(grid, walls);
    WallTrial trial = {
        {{grid, area, walls}, .is_walled = is_walled}, .lack = LACKS_WAY, .merit = -1};
    const bool is_odd = (walls & search->floor & ~search->facts.walls) || (~walls & search->solid);
    if (road < 0 || (is_odd && !is_walled))
        return trial;
    const bool has_inner_walls = count_in_area(grid, rect_grow(area, (Point){-1, -1}), walls) > 0;
    trial.merit = 4 * !is_odd + 2 * is_walled + has_inner_walls;
    trial.lack = maze_ends_find(&trial.blank, road, search->facts, &trial.readings);
    if (trial.readings.count > 0 && covers_border(grid, area, walls, ENCLOSED_PERCENT))
        trial.merit += 8;
    return trial;
}

static bool touches_wall(const MazeRoad *road, const MazeEnd *end)
{
    const MazeGrid *grid = road->grid;
    for (Point cell = {0, 0}; cell.y < grid->height; cell.y++)
        for (cell.x = 0; cell.x < grid->width; cell.x++)
            for (int i = 0; i < COMPASS_POINTS && maze_end_has(road, end, cell); i += 2)
                if (rect_contains(road->area, point_add(cell, compass[i])) &&
                    !maze_is_open(road, point_add(cell, compass[i])))
                    return true;
    return false;
}

/* In a maze that has no way through, the walls themselves join the ends. */
static bool may_run_along_walls(const WallSearch *search, const MazeReading *reading)
{
    const MazeRoad *road = &reading->road;
    const int road_mark = maze_commonest_but(search->grid, road->walls);
    const bool is_told = (road->walls & (search->solid | search->facts.walls)) ||
                         (road_mark >= 0 && (search->floor & MAZE_MARK(road_mark)));
    return !is_told && covers_border(search->grid, search->frame, ~road->walls, FENCED_PERCENT) &&
           touches_wall(road, &reading->start) && touches_wall(road, &reading->finishes.items[0]);
}

/* A mark that far outnumbers the walls inside the border may be the real inner walls. */
static MazeMarks find_rival_walls(const WallSearch *search, MazeMarks walls)
{
    const MazeGrid *grid = search->grid;
    const int road = maze_commonest_but(grid, walls);
    const int rival = road < 0 ? -1 : maze_commonest_but(grid, walls | MAZE_MARK(road));
    if (rival < 0 || ((search->never | search->floor) & MAZE_MARK(rival)))
        return 0;
    const int inner = count_in_area(grid, rect_grow(search->frame, (Point){-1, -1}), walls);
    return 3 * inner < grid->marks[rival].count ? MAZE_MARK(rival) : 0;
}

enum { TRIAL_LIMIT = 8 };

/* The main wall is one of the two commonest marks, or one that is solid. */
static int list_choices_of_walls(const WallSearch *search, MazeMarks choices[TRIAL_LIMIT])
{
    const MazeGrid *grid = search->grid;
    const int first = maze_commonest_but(grid, 0);
    const int mains[] = {maze_commonest_but(grid, ~(search->solid | search->facts.walls)), first,
                         maze_commonest_but(grid, first < 0 ? 0 : MAZE_MARK(first)),
                         maze_commonest_but(grid, search->never | search->floor)};
    int count = 0;
    for (int i = 0; i < LENGTH(mains); i++) {
        if (mains[i] < 0 || ((search->never & ~search->facts.walls) & MAZE_MARK(mains[i])))
            continue;
        const MazeMarks walls = complete_walls(search, mains[i]);
        bool is_new = true;
        for (int earlier = 0; earlier < count; earlier++) {
            const bool is_only_more =
                (choices[earlier] & ~walls) == 0 &&
                !covers_border(grid, search->frame, MAZE_MARK(mains[i]), WALLED_PERCENT);
            is_new = is_new && choices[earlier] != walls && !is_only_more;
        }
        if (!is_new)
            continue;
        choices[count++] = walls;
        if (covers_border(grid, search->frame, walls, WALLED_PERCENT) &&
            find_rival_walls(search, walls))
            choices[count++] = walls | find_rival_walls(search, walls);
    }
    return count;
}

MazeVerdict maze_walls_find(const MazeGrid *grid, MazeFacts facts)
{
    const WallSearch search = begin_search(grid, facts);
    MazeMarks choices[TRIAL_LIMIT];
    const int count = list_choices_of_walls(&search, choices);
    MazeVerdict verdict = {.lack = LACKS_ENDS};
    int best = -1;
    int likeliest = -1;
    for (int i = 0; i < count; i++) {
        const WallTrial trial = try_walls(&search, choices[i]);
        if (trial.merit > likeliest) {
            likeliest = trial.merit;
            verdict.likely = trial.blank;
            verdict.lack = trial.lack;
        }
        if (trial.readings.count == 0 || trial.merit < best)
            continue;
        if (trial.merit > best)
            verdict.readings.count = 0;
        best = trial.merit;
        for (int each = 0;
             each < trial.readings.count && verdict.readings.count < MAZE_READING_LIMIT; each++)
            verdict.readings.items[verdict.readings.count++] = trial.readings.items[each];
    }
    verdict.is_sure =
        verdict.readings.count == 1 && !may_run_along_walls(&search, verdict.readings.items);
    return verdict;
}

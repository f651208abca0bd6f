#include "maze_road.h"

#include <arcade/memory.h>
#include <ctype.h>
#include <stdlib.h>

/* A gap may be this long, or a quarter of the way round. More is a side without a wall. */
enum { USUAL_GAP_LENGTH = 4 };

int maze_border_length(Rect area)
{
    return area.w < 2 || area.h < 2 ? 0 : 2 * (area.w + area.h) - 4;
}

Point maze_border_cell(Rect area, int index)
{
    const int across = area.w - 1;
    const int down = area.h - 1;
    index = int_wrap(index, int_max(1, maze_border_length(area)));
    if (index < across + down)
        return (Point){area.x + int_min(index, across), area.y + int_max(0, index - across)};
    index -= across + down;
    return (Point){area.x + int_max(0, across - index), area.y + down - int_max(0, index - across)};
}

bool maze_is_open(const MazeRoad *road, Point cell)
{
    return rect_contains(road->area, cell) &&
           !(road->walls & MAZE_MARK(maze_mark_at(road->grid, cell)));
}

bool maze_end_has(const MazeRoad *road, const MazeEnd *end, Point cell)
{
    if (end->mark != MAZE_GAP)
        return maze_mark_at(road->grid, cell) == end->mark;
    if (rect_contains(rect_grow(road->area, (Point){-1, -1}), cell))
        return false;
    for (int i = 0; i < end->length; i++)
        if (point_equal(maze_border_cell(road->area, end->first + i), cell))
            return true;
    return false;
}

/* The first letter in the margin that is in line with a cell of the border; 0 if there is none. */
static char label_outside(const MazeRoad *road, Point cell)
{
    const MazeGrid *grid = road->grid;
    const Rect area = road->area;
    Rect margin = {cell.x, 0, 1, area.y};
    if (cell.x == area.x)
        margin = (Rect){0, cell.y, area.x, 1};
    else if (cell.x == area.x + area.w - 1)
        margin = (Rect){cell.x + 1, cell.y, grid->width - cell.x - 1, 1};
    else if (cell.y != area.y)
        margin = (Rect){cell.x, cell.y + 1, 1, grid->height - cell.y - 1};
    for (int i = 0; i < margin.w * margin.h; i++) {
        const Point at = {margin.x + i % margin.w, margin.y + i / margin.w};
        const unsigned char first = (unsigned char)grid->marks[maze_mark_at(grid, at)].text[0];
        if (first < 0x80 && isalpha(first))
            return (char)first;
    }
    return 0;
}

static bool leads_inside(const MazeRoad *road, Point cell)
{
    const Rect inside = rect_grow(road->area, (Point){-1, -1});
    for (int i = 0; i < COMPASS_POINTS; i += 2) {
        const Point next = point_add(cell, compass[i]);
        if (rect_contains(inside, next) && maze_is_open(road, next))
            return true;
    }
    return false;
}

MazeEnds maze_find_gaps(const MazeRoad *road)
{
    const int length = maze_border_length(road->area);
    MazeEnds gaps = {0};
    for (int first = 0; first < length && gaps.count < MAZE_END_LIMIT; first++) {
        if (maze_is_open(road, maze_border_cell(road->area, first - 1)))
            continue;
        MazeEnd gap = {MAZE_GAP, first, .length = 0};
        bool is_way_in = false;
        for (Point cell;
             maze_is_open(road, cell = maze_border_cell(road->area, first + gap.length));
             gap.length++) {
            is_way_in = is_way_in || leads_inside(road, cell);
            gap.label = gap.label ? gap.label : label_outside(road, cell);
        }
        if (gap.length > int_max(USUAL_GAP_LENGTH, length / 4))
            return (MazeEnds){0};
        if (is_way_in)
            gaps.items[gaps.count++] = gap;
    }
    return gaps;
}

int *maze_measure_from(const MazeRoad *road, const MazeEnd *end)
{
    const int width = road->grid->width;
    const int count = width * road->grid->height;
    int *steps = allocate(count, sizeof *steps);
    int *queue = allocate(count, sizeof *queue);
    int queued = 0;
    for (int i = 0; i < count; i++) {
        const Point cell = {i % width, i / width};
        steps[i] = maze_is_open(road, cell) && maze_end_has(road, end, cell) ? 0 : MAZE_NO_WAY;
        if (steps[i] == 0)
            queue[queued++] = i;
    }
    for (int done = 0; done < queued; done++)
        for (int i = 0; i < COMPASS_POINTS; i += 2) {
            const Point next =
                point_add((Point){queue[done] % width, queue[done] / width}, compass[i]);
            if (!maze_is_open(road, next) || steps[next.y * width + next.x] != MAZE_NO_WAY)
                continue;
            steps[next.y * width + next.x] = steps[queue[done]] + 1;
            queue[queued++] = next.y * width + next.x;
        }
    free(queue);
    return steps;
}

int maze_steps_to(const MazeRoad *road, const int *steps, const MazeEnd *end)
{
    const int width = road->grid->width;
    int least = MAZE_NO_WAY;
    for (int i = 0; i < width * road->grid->height; i++)
        if (steps[i] != MAZE_NO_WAY && (least == MAZE_NO_WAY || steps[i] < least) &&
            maze_end_has(road, end, (Point){i % width, i / width}))
            least = steps[i];
    return least;
}

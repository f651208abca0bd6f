#include "maze_lines.h"

#include <arcade/memory.h>
#include <stdlib.h>
#include <string.h>

#define STROKES "+-|_/\\"

/* The character in a cell; 0 outside the grid, and for a mark that is longer. */
static char stroke_at(const MazeGrid *grid, int x, int y)
{
    if (x < 0 || y < 0 || x >= grid->width || y >= grid->height)
        return 0;
    const char *text = grid->marks[maze_mark_at(grid, (Point){x, y})].text;
    return text[1] ? (char)0 : text[0];
}

static int count_strokes(const MazeGrid *grid, Rect area, char stroke)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            count += stroke_at(grid, x, y) == stroke;
    return count;
}

/* To be released with free(). */
static bool *find_upright_columns(const MazeGrid *grid)
{
    bool *columns = allocate(grid->width, sizeof *columns);
    for (int x = 0; x < grid->width; x++)
        columns[x] = count_strokes(grid, (Rect){x, 0, 1, grid->height}, '|') > 0;
    return columns;
}

/* An underscore is the floor of a cell that is itself open. So each row becomes two: the cells, and
 * their floors. */
static void split_off_floors(MazeGrid *grid)
{
    bool *is_upright = find_upright_columns(grid);
    bool has_floors_between = true; /* in the odd columns alone, as in |_ _| */
    for (int x = 0; x < grid->width; x += 2)
        has_floors_between =
            has_floors_between && count_strokes(grid, (Rect){x, 0, 1, grid->height}, '_') == 0;
    for (int x = 0; x < grid->width && has_floors_between; x += 2)
        is_upright[x] = true;
    uint8_t *cells = allocate(2 * grid->width * grid->height, 1);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) {
            const char own = stroke_at(grid, x, y);
            const bool is_by_floor =
                stroke_at(grid, x - 1, y) == '_' || stroke_at(grid, x + 1, y) == '_';
            const bool is_post = is_upright[x] && (is_by_floor || stroke_at(grid, x, y + 1) == '|');
            const bool is_stroke = own && strchr(STROKES, own);
            if (own != '_' && !(is_post && (own == '.' || own == ',')))
                cells[2 * y * grid->width + x] = grid->cells[y * grid->width + x];
            if (is_stroke || is_post)
                cells[(2 * y + 1) * grid->width + x] = MAZE_LINES;
        }
    free(is_upright);
    free(grid->cells);
    grid->cells = cells;
    grid->height *= 2;
}

/* Where every second row has the strokes across and the others those down, each crossing of such a
 * row and column is a post, whatever is drawn there. */
static void plant_posts(MazeGrid *grid)
{
    for (int y = 0; y < grid->height; y++) {
        const Rect inner = {1, y, grid->width - 2, 1};
        const bool is_across = count_strokes(grid, inner, '-') > 0;
        if (is_across ? y % 2 == 1 || count_strokes(grid, inner, '|') > 0 : y == 0)
            return;
    }
    bool *is_upright = find_upright_columns(grid);
    for (int y = 0; y < grid->height; y += 2)
        for (int x = 0; x < grid->width; x++)
            if (is_upright[x])
                grid->cells[y * grid->width + x] = MAZE_LINES;
    free(is_upright);
}

static void merge_strokes(MazeGrid *grid)
{
    for (int i = 0; i < grid->width * grid->height; i++) {
        const char stroke = stroke_at(grid, i % grid->width, i / grid->width);
        if (!stroke || !strchr(STROKES, stroke))
            continue;
        grid->cells[i] = MAZE_LINES;
        if (!strchr(grid->strokes, stroke))
            grid->strokes[strlen(grid->strokes)] = stroke;
    }
}

void maze_lines_join(MazeGrid *grid)
{
    const Rect all = {0, 0, grid->width, grid->height};
    const int uprights = count_strokes(grid, all, '|');
    const bool has_floors =
        uprights >= grid->height &&
        3 * count_strokes(grid, (Rect){0, 0, grid->width, 1}, '_') >= grid->width &&
        2 * grid->height <= DRAWING_HEIGHT_LIMIT;
    const bool has_dashes = uprights > 0 && count_strokes(grid, all, '-') > 0;
    if (has_floors) {
        split_off_floors(grid);
        grid->strokes[0] = '_';
    } else if (has_dashes) {
        plant_posts(grid);
    }
    if (has_floors || has_dashes)
        merge_strokes(grid);
    for (int i = 0; i < grid->width * grid->height; i++)
        grid->marks[grid->cells[i]].count++;
}

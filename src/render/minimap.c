#include <arcade/minimap.h>

#include <arcade/shape.h>

enum { WIDTH_LIMIT = 18, LEAST_WIDTH_LIMIT = 12, HEIGHT_LIMIT = 5, SAMPLES = 6, BORDER = 2 };

/* A size with the world's proportions, within a limit. */
static Point fit_size(Point world, Point limit)
{
    return (Point){int_clamp(world.x * limit.y / world.y, 4, limit.x),
                   int_clamp(world.y * limit.x / world.x, 3, limit.y)};
}

static Minimap open_in(const Canvas *canvas, Rect frame, Point world)
{
    Canvas whole = *canvas;
    const Rect inside = rect_grow(frame, (Point){-1, -1});
    canvas_fill(&whole, frame, ' ', (Style){GREY, BLACK});
    canvas_frame(&whole, frame, ink(SLATE));
    return (Minimap){canvas_window(canvas, inside, (Point){0, 0}), world, {inside.w, inside.h}};
}

Minimap minimap_open(Canvas *canvas, const View *view, Point world, Point focus)
{
    if (view->map) {
        const Rect space = view->map->visible;
        const Point size = fit_size(world, (Point){space.w - 2, space.h - 2});
        return open_in(
            view->map,
            (Rect){space.x + (space.w - size.x - 2) / 2, space.y, size.x + 2, size.y + 2}, world);
    }
    const Rect seen = canvas->visible;
    const int scale = view_scale(view);
    const int widest = int_clamp(seen.w / 3, LEAST_WIDTH_LIMIT, WIDTH_LIMIT * (scale + 3) / 4);
    const Point size = fit_size(world, (Point){widest, HEIGHT_LIMIT * (scale + 3) / 4});
    if ((seen.w >= world.x * scale && seen.h >= world.y * scale) || seen.w < 3 * size.x)
        return (Minimap){.world = world, .size = size};

    Rect frame = {seen.x + seen.w - size.x - 2, seen.y, size.x + 2, size.y + 2};
    if (rect_contains(rect_grow(frame, (Point){12 * scale, 3 * scale}), focus))
        frame.y = seen.y + seen.h - frame.h;
    return open_in(canvas, frame, world);
}

/* How much wall there is behind a cell of the map: by quarter, and in its fullest row and column.
 */
typedef struct WallSurvey {
    int quarters[QUARTERS], in_row, in_column, in_all;
} WallSurvey;

static WallSurvey survey_cell(const Minimap *minimap, const Mask *walls, Point cell)
{
    const Point world = minimap->world;
    WallSurvey survey = {0};
    int columns[SAMPLES];
    int in_columns[SAMPLES] = {0};
    for (int x = 0; x < SAMPLES; x++)
        columns[x] =
            BORDER + (cell.x * SAMPLES + x) * (world.x - 2 * BORDER) / (SAMPLES * minimap->size.x);
    for (int y = 0; y < SAMPLES; y++) {
        const int row = 1 + (cell.y * SAMPLES + y) * (world.y - 2) / (SAMPLES * minimap->size.y);
        for (int x = 0, in_row = 0; x < SAMPLES; x++) {
            if (!mask_get(walls, columns[x], row))
                continue;
            survey.quarters[2 * x / SAMPLES + 2 * (2 * y / SAMPLES)]++;
            survey.in_all++;
            survey.in_row = int_max(survey.in_row, ++in_row);
            survey.in_column = int_max(survey.in_column, ++in_columns[x]);
        }
    }
    return survey;
}

static char wall_glyph(const WallSurvey *survey)
{
    const bool runs_across = 2 * survey->in_row > SAMPLES;
    const bool runs_down = 2 * survey->in_column > SAMPLES;
    if (3 * survey->in_all > 2 * SAMPLES * SAMPLES)
        return '#';
    if (runs_across)
        return runs_down ? '+' : '-';
    return runs_down ? '|' : ' ';
}

void minimap_walls(Minimap *minimap, const View *view, const Mask *walls, Colour colour)
{
    for (int y = 0; y < minimap->canvas.visible.h; y++)
        for (int x = 0; x < minimap->canvas.visible.w; x++) {
            const Point cell = {x, y};
            const WallSurvey survey = survey_cell(minimap, walls, cell);
            Colour colours[QUARTERS];
            for (int quarter = 0; quarter < QUARTERS; quarter++)
                colours[quarter] = survey.quarters[quarter] >= SAMPLES / 2 ? colour : CLEAR;
            if (view->blocks)
                canvas_put_quarters(&minimap->canvas, cell, colours);
            else
                canvas_put(&minimap->canvas, cell, wall_glyph(&survey), ink(colour));
        }
}

static Vec place_on_map(const Minimap *minimap, Vec at)
{
    return (Vec){(Fixed)((int64_t)at.x * minimap->size.x / minimap->world.x),
                 (Fixed)((int64_t)at.y * minimap->size.y / minimap->world.y)};
}

void minimap_path(Minimap *minimap, const View *view, const Vec *places, int count, Colour colour)
{
    for (int i = 1; i < count; i++)
        if (places[i].x != places[i - 1].x || places[i].y != places[i - 1].y)
            shape_line(&minimap->canvas, view, place_on_map(minimap, places[i - 1]),
                       place_on_map(minimap, places[i]), colour);
}

void minimap_mark(Minimap *minimap, Point cell, char glyph, Style style)
{
    const Point at = {cell.x * minimap->size.x / minimap->world.x,
                      cell.y * minimap->size.y / minimap->world.y};
    canvas_put(&minimap->canvas, at, glyph, style);
}

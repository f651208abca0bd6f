#include <arcade/minimap.h>

enum { WIDTH_LIMIT = 22, HEIGHT_LIMIT = 6, SAMPLES = 3 };

/* Whether most of the world behind the upper or lower half of a cell of the map is set. */
static bool half_is_set(const Minimap *minimap, const Mask *shown, int column, int half_row)
{
    int count = 0;
    for (int y = half_row * SAMPLES; y < (half_row + 1) * SAMPLES; y++)
        for (int x = column * SAMPLES; x < (column + 1) * SAMPLES; x++)
            count +=
                mask_get(shown, (2 * x + 1) * minimap->world.x / (2 * SAMPLES * minimap->size.x),
                         (2 * y + 1) * minimap->world.y / (4 * SAMPLES * minimap->size.y));
    return 2 * count > SAMPLES * SAMPLES;
}

Minimap minimap_draw(Canvas *canvas, const Mask *shown, Point focus)
{
    const Rect world = mask_extent(shown);
    const Rect seen = canvas->visible;
    const Point size = {int_clamp(world.w * HEIGHT_LIMIT / world.h, 4, WIDTH_LIMIT),
                        int_clamp(world.h * WIDTH_LIMIT / world.w, 3, HEIGHT_LIMIT)};
    Minimap minimap = {.world = {world.w, world.h}, .size = size};
    if ((seen.w >= world.w && seen.h >= world.h) || seen.w < 3 * size.x)
        return minimap;

    Rect frame = {seen.x + seen.w - size.x - 2, seen.y, size.x + 2, size.y + 2};
    if (rect_contains(rect_grow(frame, (Point){12, 4}), focus))
        frame.x = seen.x;
    canvas_frame(canvas, frame, (Style){GREY, BLACK});
    minimap.canvas = canvas_window(canvas, rect_grow(frame, (Point){-1, -1}), (Point){0, 0});
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++) {
            const int halves = half_is_set(&minimap, shown, x, 2 * y) +
                               2 * half_is_set(&minimap, shown, x, 2 * y + 1);
            canvas_put(
                &minimap.canvas, (Point){x, y}, " \"_#" [halves], (Style) { GREY, BLACK });
        }
    return minimap;
}

void minimap_mark(Minimap *minimap, Point cell, char glyph, Style style)
{
    const Point at = {cell.x * minimap->size.x / minimap->world.x,
                      cell.y * minimap->size.y / minimap->world.y};
    canvas_put(&minimap->canvas, at, glyph, style);
}

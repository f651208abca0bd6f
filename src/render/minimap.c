#include <arcade/minimap.h>

enum { WIDTH_LIMIT = 18, LEAST_WIDTH_LIMIT = 12, HEIGHT_LIMIT = 5, SAMPLES = 3 };

/* The percentage of the world behind the upper or lower half of a map cell that is set. */
static int percent_set(const Minimap *minimap, const Mask *shown, int column, int half_row)
{
    int count = 0;
    for (int y = half_row * SAMPLES; y < (half_row + 1) * SAMPLES; y++)
        for (int x = column * SAMPLES; x < (column + 1) * SAMPLES; x++)
            if (mask_get(shown, (2 * x + 1) * minimap->world.x / (2 * SAMPLES * minimap->size.x),
                         (2 * y + 1) * minimap->world.y / (4 * SAMPLES * minimap->size.y)))
                count++;
    return 100 * count / (SAMPLES * SAMPLES);
}

Minimap minimap_draw(Canvas *canvas, const Mask *shown, Point focus)
{
    const Rect world = mask_extent(shown);
    const Rect seen = canvas->visible;
    const int widest = int_clamp(seen.w / 3, LEAST_WIDTH_LIMIT, WIDTH_LIMIT);
    const Point size = {int_clamp(world.w * HEIGHT_LIMIT / world.h, 4, widest),
                        int_clamp(world.h * widest / world.w, 3, HEIGHT_LIMIT)};
    Minimap minimap = {.world = {world.w, world.h}, .size = size};
    if ((seen.w >= world.w && seen.h >= world.h) || seen.w < 3 * size.x)
        return minimap;

    Rect frame = {seen.x + seen.w - size.x - 2, seen.y, size.x + 2, size.y + 2};
    if (rect_contains(rect_grow(frame, (Point){12, 3}), focus))
        frame.y = seen.y + seen.h - frame.h;

    /* Showing what is denser than the average suits thin walls and wide roads alike. */
    const int usual = mask_count(shown) / int_max(1, world.w * world.h / 100);
    canvas_frame(canvas, frame, (Style){GREY, BLACK});
    minimap.canvas = canvas_window(canvas, rect_grow(frame, (Point){-1, -1}), (Point){0, 0});
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++) {
            const bool upper = percent_set(&minimap, shown, x, 2 * y) > usual;
            const bool lower = percent_set(&minimap, shown, x, 2 * y + 1) > usual;
            const int halves = (upper ? 1 : 0) | (lower ? 2 : 0);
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

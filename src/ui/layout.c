#include "layout.h"

#include <arcade/random.h>

enum { STAR_RARITY = 41 };

static Rect centred(const Canvas *canvas, Point size)
{
    const int width = int_min(size.x, canvas->width);
    const int height = int_min(size.y, canvas->height);
    return (Rect){(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
}

Canvas layout_centre(const Canvas *canvas, Point size)
{
    return canvas_window(canvas, centred(canvas, size), (Point){0, 0});
}

Canvas layout_centre_framed(Canvas *canvas, Point size)
{
    const Rect area = centred(canvas, size);
    if (area.x > 0 && area.y > 0)
        canvas_frame(canvas, rect_grow(area, (Point){1, 1}), ink(SLATE));
    return canvas_window(canvas, area, (Point){0, 0});
}

void layout_draw_bar(Canvas *canvas, int row)
{
    canvas_fill(canvas, (Rect){0, row, canvas->visible.w, 1}, ' ', (Style){SILVER, ASPHALT});
}

void layout_draw_hint_bar(Canvas *canvas, const Hints *hints)
{
    const int row = canvas->visible.h - 1;
    layout_draw_bar(canvas, row);
    hints_draw(hints, canvas, (Point){1, row});
}

void layout_draw_stars(Canvas *canvas)
{
    for (int y = 0; y < canvas->visible.h; y++)
        for (int x = 0; x < canvas->visible.w; x++)
            if (random_for_cell((Point){x, y}, STAR_RARITY) == 0)
                canvas_put(canvas, (Point){x, y}, '.', ink(SLATE));
}

Canvas layout_draw_page(Canvas *canvas, const char *title, const char *subtitle)
{
    enum { PAGE_WIDTH = 100, PAGE_HEIGHT = 32 };
    layout_draw_stars(canvas);
    Canvas page = layout_centre_framed(canvas, (Point){PAGE_WIDTH, PAGE_HEIGHT});
    canvas_fill(&page, page.visible, ' ', (Style){SILVER, COAL});
    layout_draw_bar(&page, 0);
    canvas_text(&page, canvas_format(&page, (Point){1, 0}, ink(YELLOW), "%s ", title), ink(SILVER),
                subtitle);
    return page;
}

#include <arcade/view.h>

enum { BLINK_TICKS = 12 };

/* Rounds toward minus infinity. */
static int divide_down(int value, int divisor)
{
    return (value - int_wrap(value, divisor)) / divisor;
}

Rect view_seen(const View *view, const Canvas *canvas)
{
    const int scale = view_scale(view);
    const Rect seen = canvas->visible;
    const Point first = {divide_down(seen.x, scale), divide_down(seen.y, scale)};
    return (Rect){first.x, first.y, divide_down(seen.x + seen.w - 1, scale) + 1 - first.x,
                  divide_down(seen.y + seen.h - 1, scale) + 1 - first.y};
}

int view_glide(const View *view, Fixed part)
{
    const int scale = view_scale(view);
    return fixed_floor(int_clamp(part, 0, FIXED_ONE - 1) * scale) - (scale - 1) / 2;
}

bool view_blink(const View *view, int ticks)
{
    return view->calm || int_wrap(ticks, 2 * BLINK_TICKS) < BLINK_TICKS;
}

Point field_holding(int64_t square_units)
{
    const int64_t squared_width =
        square_units * FIELD_WIDTH / ((int64_t)FIELD_HEIGHT * CELL_HEIGHT_UNITS);
    const int width = int_max(FIELD_WIDTH, (int)square_root(squared_width));
    return (Point){width, width * FIELD_HEIGHT / FIELD_WIDTH};
}

/* Where the sight starts along one axis. */
static int follow(int start, int world, int sight, int focus, bool centre, bool lean)
{
    if (world <= sight)
        return -((sight - world) / 2);

    const int margin = lean ? sight * 3 / 10 : sight * 2 / 5;
    const int least = focus - (sight - 1 - margin);
    const int most = focus - margin;
    int wanted = int_clamp(start, least, most);
    if (centre) {
        wanted = focus - sight / 2;
    } else if (lean && wanted != start) {
        /* Past the middle, since the player will most likely keep going this way. */
        wanted = focus - sight / 2 + int_sign(wanted - start) * sight / 12;
    }
    return int_clamp(wanted, 0, world - sight);
}

void camera_follow(Camera *camera, Point world, Point sight, Point focus, bool lean)
{
    camera->corner.x = follow(camera->corner.x, world.x, sight.x, focus.x, !camera->placed, lean);
    camera->corner.y = follow(camera->corner.y, world.y, sight.y, focus.y, !camera->placed, lean);
    camera->placed = true;
}

void draw_mask(Canvas *canvas, const Mask *mask, Point at, Colour colour)
{
    const Rect extent = mask_extent(mask);
    Canvas window = canvas_window(canvas, (Rect){at.x, at.y, extent.w, extent.h}, (Point){0, 0});
    canvas_fill(&window, extent, '.', (Style){GREY, ASPHALT});
    draw_wall_mask(&window, mask, colour);
}

void draw_wall_mask(Canvas *canvas, const Mask *walls, Colour colour)
{
    const Rect seen = canvas->visible;
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++)
            if (mask_get(walls, x, y))
                canvas_put(canvas, (Point){x, y}, '#', (Style){colour, ASPHALT});
}

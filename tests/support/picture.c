#include "picture.h"

Mask *mask_of_painted(const Canvas *canvas)
{
    Mask *painted = mask_new(canvas->width, canvas->height);
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const Cell cell = canvas->cells[i];
        mask_set(painted, i % canvas->width, i / canvas->width,
                 cell.glyph != ' ' || cell.paper != BLACK || cell.coverage != 0);
    }
    return painted;
}

Mask *mask_enlarged_onto(const Canvas *canvas, const View *view, const Mask *mask, Point at)
{
    Mask *large = mask_new(canvas->width, canvas->height);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            mask_set(large, x, y, mask_get(mask, x / view->scale - at.x, y / view->scale - at.y));
    return large;
}

int count_strays(const Mask *mask, const Mask *other)
{
    Mask *strays = mask_copy(mask);
    mask_erase(strays, other, (Point){0, 0});
    for (int i = 0; i < COMPASS_POINTS; i++)
        mask_erase(strays, other, compass[i]);
    const int count = mask_count(strays);
    mask_free(strays);
    return count;
}

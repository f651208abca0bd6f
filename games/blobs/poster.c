/* Blobs on the home screen: a blob that eats its way across a pond, and grows. */
#include "standing.h"

enum { TICKS_PER_COLUMN = 10, LEAD_IN = 3 };

void blobs_draw_poster(const void *state, const View *view, int ticks, Canvas *canvas)
{
    static const Point food[] = {{4, 3}, {7, 2}, {9, 4}, {12, 3}, {14, 1}, {16, 5}, {17, 3}};
    (void)state;
    const int column = ticks / TICKS_PER_COLUMN % (POSTER_WIDTH + 3 * LEAD_IN) - LEAD_IN + 3;
    Fixed radius = FIXED_RATIO(22, 10);
    canvas_fill(canvas, canvas->visible, ' ', (Style){SILVER, NAVY});
    canvas_text(canvas, (Point){1, 0}, ink(TEAL), "~~");
    canvas_text(canvas, (Point){8, 6}, ink(TEAL), "~~~");
    canvas_text(canvas, (Point){1, 6}, (Style){BLACK, RED}, "XX");
    for (int i = 0; i < LENGTH(food); i++) {
        if (food[i].x > column + 2)
            canvas_put(canvas, food[i], 'o', ink(GREEN));
        else
            radius += FIXED_RATIO(35, 100);
    }
    const Point at = {column, POSTER_HEIGHT / 2};
    disc_draw_jelly(canvas, view, (Circle){cell_centre(at), radius},
                    (DiscLook){SKY, BLUE, ':', ':', 0}, 0);
    canvas_text(canvas, at, (Style){BLACK, WHITE}, standings[STANDING_SELF].eyes);
}

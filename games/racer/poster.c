/* The racer on the home screen: two cars that pass each other on a straight. */
#include "picture.h"

#include <stdlib.h>

enum { TICKS_PER_COLUMN = 6, TICKS_PER_GAIN = 18, SWING = 10 };

void racer_draw_poster(const void *state, const View *view, int ticks, Canvas *canvas)
{
    const Racer *game = state;
    const Rect all = canvas->visible;
    const int passed = ticks / TICKS_PER_COLUMN;
    canvas_fill(canvas, all, ' ', (Style){LEAF, FOREST});
    canvas_fill(canvas, (Rect){all.x, 2, all.w, 3}, ' ', (Style){GREY, ASPHALT});
    for (int x = all.x; x < all.x + all.w; x++) {
        const Style kerb = {int_wrap(x + passed, 6) < 3 ? RED : WHITE, FOREST};
        canvas_put(canvas, (Point){x, 1}, '=', kerb);
        canvas_put(canvas, (Point){x, 5}, '=', kerb);
        if (int_wrap(x + passed, 6) < 2)
            canvas_put(canvas, (Point){x, 3}, '-', ink(GREY));
    }
    const int step = ticks / TICKS_PER_GAIN % (2 * SWING);
    const int lead = SWING - abs(step - SWING);
    car_draw(game, (Pose){{FIXED(14 - lead), FIXED(5)}, 0}, 0, (CarLook){.colour = PINK}, view,
             canvas);
    car_draw(game, (Pose){{FIXED(5 + lead), FIXED(9)}, 0}, 0, (CarLook){YELLOW, .mark = '@'}, view,
             canvas);
    if (step < SWING)
        canvas_text(canvas, (Point){lead + 1, 4}, ink(ORANGE), "-*");
}

/* Invaders on the home screen: a cannon that shoots down one of a marching row, over and over. */
#include "picture.h"

#include <stdlib.h>

enum { ALIENS = 3, PITCH = 5, STEP_TICKS = 24, ROUND_TICKS = 4 * STEP_TICKS, TICKS_PER_ROW = 6 };

void invaders_draw_poster(const void *state, const View *view, int ticks, Canvas *canvas)
{
    static const SpriteName kinds[ALIENS] = {CRAB, SQUID, OCTOPUS};
    const Invaders *game = state;
    const int round = ticks / ROUND_TICKS;
    const int moment = ticks % ROUND_TICKS;
    const int left = abs(ticks / STEP_TICKS % 8 - 4);
    const int target = round % ALIENS;
    const int aim = target * PITCH + 3;
    const int earlier_aim = (target + ALIENS - 1) % ALIENS * PITCH + 3;
    const int column = earlier_aim + (aim - earlier_aim) * int_min(moment, STEP_TICKS) / STEP_TICKS;
    const int shot_row = POSTER_HEIGHT - 3 - (moment - 2 * STEP_TICKS) / TICKS_PER_ROW;
    const Rect all = canvas->visible;

    canvas_fill(canvas, all, ' ', (Style){SILVER, NAVY});
    canvas_fill(canvas, (Rect){all.x, POSTER_HEIGHT - 2, all.w, all.h}, ' ', (Style){SILVER, PLUM});
    for (int i = 0; i < ALIENS; i++) {
        const Point at = {left + i * PITCH, 0};
        if (i != target || shot_row > 1) {
            sprite_draw(canvas, view, sprite_of(game, kinds[i]), ticks / STEP_TICKS, at);
        } else if (shot_row > -2) {
            canvas_text(canvas, (Point){aim - 2, 0}, ink(YELLOW), "\\ * /");
            canvas_text(canvas, (Point){aim - 2, 1}, ink(ORANGE), "/ * \\");
        }
    }
    if (moment >= 2 * STEP_TICKS && shot_row > 1)
        sprite_draw(canvas, view, sprite_of(game, SHOT), 0, (Point){aim, shot_row});
    sprite_draw(canvas, view, sprite_of(game, CANNON), 0, (Point){column - 2, POSTER_HEIGHT - 2});
}

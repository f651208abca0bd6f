/* Balls on the home screen: the cue ball pots a ball, over and over. */
#include "picture.h"

enum { TICKS_PER_COLUMN = 5, WAIT_STEPS = 10, ROUND_STEPS = 30, ROW = 3, HOLE_COLUMN = 16 };

void table_draw_poster(const void *state, const View *view, int ticks, Canvas *canvas)
{
    const Table *table = state;
    const Rect all = canvas->visible;
    const int step = ticks / TICKS_PER_COLUMN % ROUND_STEPS - WAIT_STEPS;
    const int number = 1 + ticks / TICKS_PER_COLUMN / ROUND_STEPS % 7;
    const int cue = 2 + int_clamp(step, 0, 3);
    const int ball = 9 + int_max(0, step - 3);
    canvas_fill(canvas, all, ' ', (Style){SAND, BROWN});
    canvas_fill(canvas, (Rect){all.x, 0, all.w, POSTER_HEIGHT}, '=', (Style){SAND, BROWN});
    canvas_fill(canvas, (Rect){all.x, 1, all.w, POSTER_HEIGHT - 2}, ' ', (Style){SAND, FOREST});
    table_draw_hole(table, view, canvas, cell_centre((Point){HOLE_COLUMN, ROW}), SAND);
    const BallPicture balls[] = {
        {{cell_centre((Point){cue, ROW}), SHOT_BALL_RADIUS}, ball_look(KIND_CUE, 0), true},
        {{cell_centre((Point){ball, ROW}), SHOT_BALL_RADIUS},
         ball_look(KIND_PLAIN, number),
         false}};
    balls_draw(balls, ball < HOLE_COLUMN ? 2 : 1, (Vec){0, 0}, view, canvas);
    if (ball >= HOLE_COLUMN)
        canvas_centred(canvas, (Point){HOLE_COLUMN, ROW}, ink(YELLOW), "POT");
}

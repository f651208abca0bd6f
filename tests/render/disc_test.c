#include "support/test.h"

#include <arcade/disc.h>

static const DiscLook look = {RED, MAROON, '#', ':', 0};

TEST(a_disc_agrees_with_its_circle_to_within_a_cell)
{
    Random random = {1};
    Canvas canvas = {0};
    for (int round = 0; round < 400; round++) {
        Circle circle = {random_position(&random, (Rect){-5, -5, 60, 30}), 0};
        circle.radius = random_between(&random, FIXED_ONE / 2, FIXED(20));
        canvas_reset(&canvas, 50, 20);
        disc_draw(&canvas, &(View){.lean = round % 2}, circle, look);
        for (int i = 0; i < 50 * 20; i++) {
            const Fixed distance =
                vec_length(vec_subtract(cell_centre((Point){i % 50, i / 50}), circle.at));
            const bool painted = canvas.cells[i].ink == RED;
            EXPECT(painted ? distance < circle.radius + FIXED(3) / 2
                           : distance > circle.radius - FIXED_ONE,
                   "round %d", round);
        }
    }
    canvas_free(&canvas);
}

TEST(a_disc_moves_by_less_than_a_cell)
{
    static const Vec moves[] = {{FIXED_ONE / 2, 0}, {0, FIXED_ONE}};
    Canvas before = {0};
    Canvas after = {0};
    for (int i = 0; i < LENGTH(moves); i++) {
        const Vec at = {FIXED(10), FIXED(10)};
        canvas_reset(&before, 20, 10);
        canvas_reset(&after, 20, 10);
        disc_draw(&before, &(View){0}, (Circle){at, FIXED(3)}, look);
        disc_draw(&after, &(View){0}, (Circle){vec_add(at, moves[i]), FIXED(3)}, look);
        int changed = 0;
        for (int cell = 0; cell < 200; cell++)
            changed += before.cells[cell].glyph != after.cells[cell].glyph;
        ck_assert_int_gt(changed, 3);
    }
    canvas_free(&before);
    canvas_free(&after);
}

/* How the fleet's march is drawn in a large picture. */
#include "invaders/invaders.h"
#include "invaders/picture.h"
#include "support/picture.h"
#include "support/runs.h"
#include "support/test.h"

#include <stdlib.h>

extern const Game invaders_game;

/* Two aliens, far enough apart for the first to be the leftmost thing in the sky. */
static const char two_aliens[] = "march: 4\nsaucer: no\n[map]\nO.......O\n";

/* The leftmost column and the top row that are painted above the shields. */
static Point corner_drawn(Invaders *game, View view)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, FIELD_WIDTH * view.scale, SHIELD_ROW * view.scale);
    memset(game->bombs, 0, sizeof game->bombs);
    invaders_draw(game, &view, &canvas);
    Mask *painted = mask_of_painted(&canvas);
    const Rect bounds = mask_bounds(painted);
    mask_free(painted);
    canvas_free(&canvas);
    return (Point){bounds.x, bounds.y};
}

/* Frames differ in their outline, so every alien is kept on its first. */
static Point corner_after_a_tick(Run *run, View view)
{
    Invaders *game = run->state;
    hold_input(run, (Input){0}, 1);
    for (int i = 0; i < game->fleet.count; i++)
        game->fleet.aliens[i].frame = 0;
    return corner_drawn(game, view);
}

/* The longest move of the first alien's picture along a row in a tick, until it has dropped
 * twice. It must always be within a cell of where the picture of a tight link has it. */
static int longest_move(View view)
{
    Run *run = run_of_text(&invaders_game, two_aliens, 1);
    Invaders *game = run->state;
    View lean = view;
    lean.lean = true;
    const int last_row = game->fleet.aliens[0].at.y + 2;
    int longest = 0;
    for (Point before = corner_after_a_tick(run, view); game->fleet.aliens[0].at.y < last_row;) {
        const int row = game->fleet.aliens[0].at.y;
        const Point now = corner_after_a_tick(run, view);
        const Point stepped = corner_drawn(game, lean);
        ck_assert_int_le(abs(now.x - stepped.x), 1);
        ck_assert_int_le(abs(now.y - stepped.y), 1);
        if (game->fleet.aliens[0].at.y == row)
            longest = int_max(longest, abs(now.x - before.x));
        before = now;
    }
    run_free(run);
    return longest;
}

TEST_EACH(the_fleet_marches_by_single_cells_of_the_picture, VIEW_COUNT)
{
    ck_assert_int_eq(longest_move(view_numbered(each)), 1);
}

TEST(on_a_tight_link_it_marches_by_whole_columns)
{
    ck_assert_int_eq(longest_move((View){.scale = 2, .lean = true}), 2);
}

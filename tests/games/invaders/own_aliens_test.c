/* Aliens that a level draws for itself. */
#include "invaders/invaders.h"
#include "support/runs.h"
#include "support/test.h"

extern const Game invaders_game;

#define ARCH "[crab]\nMMMMMMM\nM     M\nM     M\n"

TEST(an_alien_is_shown_as_it_is_drawn_and_its_mask_is_its_art)
{
    Run *run = run_of_text(&invaders_game, "[map]\nCC\n" ARCH, 1);
    const Invaders *game = run->state;
    EXPECT_TEXT(screen_of(run, (View){0}).text, "MMMMMMM  MMMMMMM");
    const Mask *mask = alien_mask(game, &game->fleet.aliens[0]);
    ck_assert_int_eq(mask_count(mask), 11);
    ck_assert(mask_get(mask, 0, 2) && !mask_get(mask, 3, 2));
    run_free(run);
}

TEST(a_large_picture_keeps_the_glyphs_of_the_art)
{
    Run *run = run_of_text(&invaders_game, "[map]\nC\n[crab]\nQZZQ\nQZZQ\n", 1);
    const View view = {.scale = 2};
    Canvas canvas = {0};
    canvas_reset(&canvas, 2 * FIELD_WIDTH, 2 * FIELD_HEIGHT);
    invaders_game.draw(run->state, &view, &canvas);
    int inner_cells = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++)
        if (canvas.cells[i].glyph == 'Z')
            inner_cells++;
    ck_assert_int_eq(inner_cells, 16);
    canvas_free(&canvas);
    run_free(run);
}

TEST(the_bot_clears_a_fleet_of_aliens_of_mixed_sizes)
{
    Run *run =
        run_of_text(&invaders_game,
                    "[map]\nSASAS\nCDCDC\nOOOOO\n" ARCH "[squid]\nv\n\n^\n[armoured]\n[####]\n", 1);
    let_play(run, PLAYER_BOT, SECONDS(300));
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_WON);
    run_free(run);
}

TEST(an_alien_or_a_fleet_that_is_too_large_is_refused)
{
    expect_refused(&invaders_game, "[map]\nC\n[crab]\nMMMMMMMMMMMMM", (Place){4, 13},
                   "at most 12 wide");
    expect_refused(&invaders_game, "[map]\nC\n[crab]\nM\n\nW\n\nM", (Place){8, 1}, "2 frames");
    expect_refused(&invaders_game, "[map]\nCCCCCCCCC\n" ARCH, (Place){2, 9}, "at most 8 wide");
}

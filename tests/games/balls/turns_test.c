/* The rules that shots have for company, and those of a duel. */
#include "shots_support.h"

#define DUEL "style: duel\nstrokes: 20"

/* Works the aim out again, after a test has changed the table. */
static void aim_afresh(void)
{
    game->owed = count_own_balls(game, game->shooter);
    game->wanted = find_wanted(game);
    stops_lay(&game->stops, &game->roll, game->wanted);
    game->aim.stop = game->stops.nearest;
}

/* The first seat opens, from the start itself. A duel is past its break. */
static void begin_for(const char *header, const char *marks, int seats)
{
    uint64_t seed = 0;
    do
        begin(table_text(header, marks), seats, ++seed);
    while (game->shooter != 0);
    game->roll.bodies[roll_find(&game->roll, CUE_BALL)].circle = game->table.start;
    game->frame_strokes = is_duel(game) ? 1 : 0;
    aim_afresh();
}

TEST(a_pot_keeps_the_table_and_only_the_shooter_aims)
{
    begin_for("style: shots", "S20,10 140,10 25,3 O60,10", 2);
    const int stop = game->aim.stop;
    run_tick(run, (Input[]){{0}, {.x = 1}});
    ck_assert_int_eq(game->aim.stop, stop);
    shoot_toward(0, 4);
    ck_assert(game->shooter == 0 && run->statuses[0].score == 100);
    shoot_toward(90, 1);
    ck_assert_int_eq(game->shooter, 1);
    EXPECT_TEXT(screen_of(run, (View){0}).text, "2 seat-2's turn");
    shoot_toward(270, 1);
    ck_assert_int_eq(game->shooter, 0);
}

TEST(on_a_table_of_few_balls_each_player_opens_a_frame)
{
    begin_for("style: shots", "S20,10 140,10 O60,10", 3);
    for (int frame = 0; frame < 3; frame++) {
        ck_assert_int_eq(game->shooter, frame);
        shoot_and_wait(4);
        idle(SECONDS(2));
    }
    ck_assert(run_is_over(run) && run->statuses[2].score == 100 && run->statuses[2].place == 1);
}

TEST(the_first_colour_potted_is_the_shooters_and_the_black_then_wins)
{
    begin_for(DUEL, "S20,10 930,10 845,14 15,3 O60,10 O60,18", 2);
    shoot_toward(0, 4);
    ck_assert(shooter_group(game, 0) == GROUP_GREENS && shooter_group(game, 1) == GROUP_REDS);
    EXPECT_TEXT(screen_of(run, (View){0}).text, "the black");
    shoot_and_wait(4);
    idle(SECONDS(2));
    ck_assert(run->statuses[0].outcome == OUTCOME_WON && run->statuses[1].outcome == OUTCOME_LOST);
}

TEST(an_early_black_loses_the_duel_for_the_whole_side)
{
    begin_for(DUEL, "S20,10 840,10 15,3 95,18 O60,10", 4);
    shoot_toward(0, 4);
    idle(SECONDS(2));
    for (int seat = 0; seat < 4; seat++)
        ck_assert_int_eq(run->statuses[seat].place, seat % 2 ? 1 : 2);
}

TEST_EACH(missing_ones_own_colour_gives_the_other_side_ball_in_hand, 3)
{
    static const int degrees[] = {0, 90, 180};
    begin_for(DUEL, "S40,10 150,10 930,10 85,3 O70,3", 2);
    game->even_group = GROUP_REDS;
    aim_afresh();
    shoot_toward(degrees[each], each == 0 ? 3 : 1);
    ck_assert(game->shooter == 1 && game->phase == (each == 0 ? PHASE_AIM : PHASE_HAND));
}

/* Both seats are the bot's. */
TEST(the_bot_pots_more_often_the_harder_the_difficulty)
{
    int pots_in_a_hundred[3];
    for (Difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
        int strokes = 0;
        int potted = 0;
        for (uint64_t seed = 1; seed <= 10; seed++) {
            begin("eight-ball", 2, seed);
            game->difficulty = difficulty;
            let_play(run, PLAYER_BOT, SECONDS(600));
            strokes += game->shooters[0].strokes + game->shooters[1].strokes;
            potted += game->shooters[0].potted + game->shooters[1].potted;
        }
        pots_in_a_hundred[difficulty] = 100 * potted / strokes;
    }
    EXPECT(pots_in_a_hundred[0] + 10 < pots_in_a_hundred[1] &&
               pots_in_a_hundred[1] + 10 < pots_in_a_hundred[2],
           "%d, %d, %d", pots_in_a_hundred[0], pots_in_a_hundred[1], pots_in_a_hundred[2]);
}

TEST(alone_the_other_side_of_a_duel_is_the_bot)
{
    begin("eight-ball", 1, 1);
    shoot_toward(180, 1);
    EXPECT_TEXT(screen_of(run, (View){0}).text, "the bot: either colour");
    idle(SECONDS(10));
    ck_assert_int_gt(game->shooters[1].strokes, 0);
}

TEST(an_endless_table_has_an_end_in_company)
{
    begin_for("style: shots\nkind: endless", "S20,10 140,10 O60,10", 2);
    let_play(run, PLAYER_BOT, SECONDS(60));
    ck_assert(run_has_winner(run));
}

TEST(the_break_neither_fixes_the_colours_nor_loses_by_the_black)
{
    begin_for(DUEL, "S20,10 940,10 845,16 15,3 O60,10", 2);
    game->frame_strokes = 0;
    shoot_toward(0, 4);
    ck_assert(game->shooter == 0 && game->shooters[0].potted == 1 &&
              game->even_group == GROUP_OPEN);

    begin_for(DUEL, "S20,10 840,10 15,3 95,18 O60,10", 2);
    game->frame_strokes = 0;
    shoot_toward(0, 4);
    ck_assert(game->result == OUTCOME_PLAYING && count_targets(&game->roll) == 3);
    ck_assert(game->shooter == 1 && game->phase == PHASE_AIM);
}

TEST(a_nudge_after_which_no_ball_meets_a_cushion_is_a_foul)
{
    begin_for(DUEL, "S40,10 150,10 930,10 85,3 O70,3", 2);
    shoot_toward(0, 1);
    ck_assert(game->shooter == 1 && game->phase == PHASE_HAND);
    EXPECT_TEXT(screen_of(run, (View){0}).text, "no ball met a cushion");
}

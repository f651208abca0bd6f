/* What is left to the player at shots: power, spin, and judging the line. */
#include "shots_support.h"

#define STRAIGHT "S20,10 140,10 25,3 O60,10"

TEST_EACH(a_ball_drops_only_within_a_range_of_power, POWER_LEVELS)
{
    const int power = each + 1;
    begin(table_text("style: shots", STRAIGHT), 1, 1);
    Roll trial;
    roll_copy(&trial, &game->roll);
    roll_strike(&trial, (Shot){{FIXED_ONE, 0}, power, SPIN_NONE});
    while (roll_on(&trial) && trial.stroke.jumps == 0) {
    }
    ck_assert_int_eq(trial.stroke.drop_count, power == 3 || power == 4 ? 1 : 0);
    ck_assert_int_eq(trial.stroke.jumps, power > 4 ? 1 : 0);
    roll_free(&trial);
}

TEST(a_jump_is_called_out_and_advised_on)
{
    begin(table_text("style: shots\npar: 1\nstrokes: 1", "S30,8 140,10 25,18 O60,14"), 1, 1);
    shoot_and_wait(6);
    ck_assert_int_eq(game->shooters[0].jumps, 1);
    idle(SECONDS(2));
    EXPECT_TEXT(run_report(run, 0).outlook, "The strokes ran out");
    EXPECT_TEXT(run_report(run, 0).advice, "jumped a hole");
}

/* The cue ball meets the other at column 36. */
TEST_EACH(spin_is_shown_on_the_guide_and_moves_the_cue_ball_that_way, SPIN_COUNT)
{
    static const char *const dots[SPIN_COUNT] = {"", "f  f", "d d"};
    begin(table_text("style: shots", "S20,10 140,10 25,3 O74,10"), 1, 1);
    for (int i = 0; i < each; i++)
        tap((Input){.third = true});
    const ScreenText shot = screen_of(run, (View){0});
    if (each == SPIN_FOLLOW || each == SPIN_DRAW)
        EXPECT_TEXT(shot.text + 11 * (FIELD_WIDTH + 1), dots[each]);
    shoot_toward(0, 4);
    const int moved = cell_of(roll_cue_position(&game->roll)).x - 36;
    ck_assert_int_eq(int_sign(moved / 10), each == SPIN_DRAW ? -1 : each);
    ck_assert(game->aim.spin == SPIN_NONE);
}

/* Whether any line at any power has a word on a hole, or reaches one. */
static bool guide_gives_away(void)
{
    bool gives_away = false;
    for (int i = 0; i < game->stops.count * 3; i++) {
        Guide guide;
        game->aim.stop = i / 3;
        game->aim.power = 3 + 2 * (i % 3);
        shots_trace_guide(game, &guide);
        const Trail *line = &guide.departure;
        gives_away = gives_away || line->drops || line->jumps || guide.carom.drops;
        for (int dot = 3; dot < line->count; dot++)
            gives_away = gives_away || vec_within(table_toward_hole(&game->table, line->dots[dot]),
                                                  2 * HOLE_RADIUS);
    }
    return gives_away;
}

TEST_EACH(only_the_first_two_tables_and_easy_say_what_will_drop, count_shot_levels())
{
    begin_shot_level(each, 1, 1);
    ck_assert(guide_gives_away() == (each < 2));
    game->difficulty = DIFFICULTY_EASY;
    ck_assert(each != 2 || guide_gives_away());
}

TEST_EACH(a_miss_is_told_as_short_too_fast_or_wide, 3)
{
    static const struct {
        int taps, power;
        const char *words;
    } misses[] = {{0, 1, "On line, but short"}, {0, 6, "Too fast"}, {4, 3, "Wide"}};
    begin(table_text("style: shots", "S30,8 140,10 25,18 O60,14"), 1, 1);
    game->aim.stop += misses[each].taps;
    shoot_and_wait(misses[each].power);
    EXPECT_TEXT(screen_of(run, (View){0}).text, misses[each].words);
}

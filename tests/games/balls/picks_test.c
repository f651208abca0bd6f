/* The rules of the picks of shots. */
#include "shots_support.h"

#define WITH(pick) ((PickSet)1 << PICK_##pick)

static void begin_with(const char *marks, PickSet picks)
{
    begin(table_text("style: shots\nstrokes: 20", marks), 1, 1);
    game->roll.picks = game->shooters[0].picks = picks;
}

static const struct {
    PickSet picks;
    int strokes[3];
} misses[] = {{0, {1, 2, 3}},
              {WITH(MULLIGAN), {0, 1, 2}},
              {WITH(GAMBLER), {2, 3, 4}},
              {WITH(GAMBLER) | WITH(MULLIGAN), {0, 0, 2}}};

TEST_EACH(misses_cost_the_strokes_that_the_picks_say, LENGTH(misses))
{
    begin_with("S10,10 140,10 O70,3", misses[each].picks);
    for (int i = 0; i < 3; i++) {
        const Vec before = roll_cue_position(&game->roll);
        const int strokes = game->shooters[0].strokes;
        shoot_toward(90, 1);
        ck_assert_int_eq(game->shooters[0].strokes, misses[each].strokes[i]);
        ck_assert((roll_cue_position(&game->roll).y == before.y) ==
                  (game->shooters[0].strokes == strokes));
    }
}

TEST_EACH(a_ball_that_would_miss_drops_with_the_right_pick, 3)
{
    static const PickSet picks[] = {WITH(MAGNETS), WITH(GAMBLER), WITH(SINKHOLES)};
    for (int has_it = 0; has_it < 2; has_it++) {
        begin_with(each < 2 ? "S10,10 130,10 O55,13 25,3" : "S10,10 120,10 O35,10 25,3",
                   has_it ? picks[each] : 0);
        shoot_toward(0, each < 2 ? 3 : 6);
        ck_assert_int_eq(game->roll.stroke.drop_count > 0 && game->roll.stroke.jumps == 0, has_it);
    }
}

TEST_EACH(a_lifebelt_keeps_the_cue_ball_up, 2)
{
    begin_with("S10,10 160,3 O30,10", each ? WITH(LIFEBELT) : 0);
    shoot_toward(0, 2);
    ck_assert_int_eq(game->shooters[0].fouls, 1 - each);
}

TEST(the_mole_digs_a_hole_into_which_the_missed_ball_then_goes)
{
    begin_with("S10,10 120,10 O70,3 25,3", WITH(MOLE));
    shoot_toward(0, 2);
    ck_assert_int_eq(game->table.hole_count, 2);
    shoot_toward(0, 4);
    ck_assert_int_eq(game->shooters[0].potted, 1);
}

TEST_EACH(an_echo_needs_spin_and_pots_a_second_ball_and_is_gone, 2)
{
    begin_with("S10,10 130,10 O55,10 255,16 35,3", WITH(ECHO));
    game->aim.spin = each ? SPIN_DRAW : SPIN_NONE;
    shoot_toward(0, 4);
    ck_assert_int_eq(game->shooters[0].potted, 1 + each);
    ck_assert_int_eq(roll_find(&game->roll, ECHO_BALL), NO_BALL);
}

/* The physics of a stroke, and the dotted line that foretells it. */
#include "shots_support.h"

static void strike_copy(Roll *trial, int stop, int power)
{
    roll_copy(trial, &game->roll);
    roll_strike(trial, (Shot){game->stops.items[stop].direction, power, SPIN_NONE});
}

static void expect_sound(const Roll *roll)
{
    for (int i = 0; i < roll->count; i++) {
        const Circle circle = {roll->bodies[i].circle.at,
                               roll->bodies[i].circle.radius - FIXED_ONE / 8};
        EXPECT(rect_contains(mask_extent(roll->tiles.walls), cell_of(circle.at)) &&
                   !circle_touches_mask(circle, roll->tiles.walls, NULL),
               "body %d is in a wall", i);
        for (int j = 0; j < i; j++)
            EXPECT(!circles_touch(circle, roll->bodies[j].circle), "bodies %d and %d overlap", i,
                   j);
    }
}

TEST_EACH(nothing_overlaps_and_all_is_still_within_five_and_a_quarter_seconds, count_shot_levels())
{
    begin_shot_level(each, 1, 1);
    Random random = {(uint64_t)each};
    for (int shot = 0; shot < 60; shot++) {
        Roll trial;
        strike_copy(&trial, random_below(&random, game->stops.count), POWER_LEVELS - shot % 3);
        while (roll_on(&trial))
            expect_sound(&trial);
        EXPECT(trial.stroke.ticks <= SECONDS(21) / 4, "it took %d ticks", trial.stroke.ticks);
        roll_free(&trial);
    }
}

TEST(the_hardest_shot_does_not_pass_a_wall_of_one_cell)
{
    char marks[300] = "S10,10 120,5 O10,18";
    for (int y = 1; y <= 20; y++)
        TEXT_APPEND(marks, " #40,%d", y);
    begin(table_text("style: shots", marks), 1, 1);
    for (int stop = 0; stop < game->stops.count; stop++) {
        Roll trial;
        strike_copy(&trial, stop, POWER_LEVELS);
        while (roll_on(&trial))
            for (int i = 0; i < trial.count; i++)
                EXPECT(trial.bodies[i].circle.at.x < FIXED(40), "through at stop %d", stop);
        roll_free(&trial);
    }
}

/* Against the geometry of two touching circles, which is what Stop.departure holds. */
TEST(a_cut_leaves_at_the_same_angle_at_any_power_and_each_tap_is_five_degrees)
{
    begin(table_text("style: shots", "S10,10 150,10 O5,3"), 1, 1);
    for (int cut = -12; cut <= 12; cut++)
        for (int power = 4; power <= POWER_LEVELS; power++) {
            const int stop = int_wrap(game->aim.stop + cut, game->stops.count);
            Roll trial;
            strike_copy(&trial, stop, power);
            while (trial.stroke.first_met == NO_BALL)
                ck_assert(roll_on(&trial));
            const Angle leaves = vec_angle(trial.bodies[1].velocity);
            const Angle aimed = vec_angle(game->stops.items[stop].direction);
            EXPECT(abs(angle_between(leaves, vec_angle(game->stops.items[stop].departure))) <=
                           DEGREES(1) &&
                       abs(angle_between(leaves, aimed) - cut * DEGREES(5)) <= DEGREES(1),
                   "cut %d, power %d", cut, power);
            roll_free(&trial);
        }
}

TEST(a_hole_has_no_pull)
{
    begin(table_text("style: shots", "S10,10 110,3 O40,12"), 1, 1);
    shoot_toward(0, 3);
    const Vec cue = game->roll.bodies[0].circle.at;
    ck_assert(game->phase == PHASE_AIM && cue.x > FIXED(45) && cue.y == game->table.start.at.y);
}

TEST(a_hard_break_scatters_the_rack)
{
    begin("full-rack", 1, 1);
    for (int cut = -2; cut <= 2; cut++) {
        Roll trial;
        strike_copy(&trial, int_wrap(game->aim.stop + cut, game->stops.count), POWER_LEVELS);
        while (roll_on(&trial)) {
        }
        int unmoved = 0;
        for (int i = 0; i < trial.count; i++) {
            const int piece = trial.balls[i].piece;
            if (piece >= 0 &&
                circles_touch(trial.bodies[i].circle, game->table.pieces[piece].circle))
                unmoved++;
        }
        EXPECT(3 * unmoved <= 15, "%d balls are where they were after a cut of %d", unmoved, cut);
        roll_free(&trial);
    }
}

TEST(bricks_stop_a_soft_shot_and_give_way_to_a_hard_one)
{
    const char *const marks = "S10,10 110,3 O70,3 %20,9 %20,10 %20,11";
    begin(table_text("style: shots", marks), 1, 1);
    shoot_toward(0, 2);
    ck_assert(game->roll.stroke.bricks == 0 && game->roll.bodies[0].circle.at.x < FIXED(20));
    begin(table_text("style: shots", marks), 1, 1);
    shoot_toward(0, 4);
    ck_assert(game->roll.stroke.bricks == 3 && game->roll.bodies[0].circle.at.x > FIXED(30));
    ck_assert_int_eq(mask_count(game->table.map.tiles.breakable), 3);
}

TEST(a_slope_bends_a_ball_downhill)
{
    begin(table_text("style: shots", "S10,10 110,3 O70,3 v15,10 v16,10 v17,10 v18,10 v19,10"), 1,
          1);
    shoot_toward(0, 3);
    ck_assert_int_gt(game->roll.bodies[0].circle.at.y, game->table.start.at.y + FIXED(2));
}

/* Counts the dots that a ball passes, in order, while the real shot is played. */
typedef struct Follower {
    const Trail *trail;
    int passed;
} Follower;

/* At the top speed a ball goes 3.25 units a tick, and a light one more, so it is seen within half
 * of that of each dot. */
static void follow(Follower *follower, int piece)
{
    const int body = roll_find(&game->roll, piece);
    while (body != NO_BALL && follower->passed < follower->trail->count) {
        const Vec dot = table_fold(&game->table, follower->trail->dots[follower->passed]);
        if (!vec_within(
                wrapped_offset(game->roll.bodies[body].circle.at, dot, table_wrap(&game->table)),
                int_max(FIXED_RATIO(17, 10),
                        vec_length(game->roll.bodies[body].velocity) * 11 / 20)))
            return;
        follower->passed++;
    }
}

static bool has_dropped(int piece)
{
    for (int i = 0; i < game->roll.stroke.drop_count; i++)
        if (game->roll.stroke.drops[i].ball.piece == piece)
            return true;
    return false;
}

/* The last dot before a hole may be passed in the tick in which the ball drops. */
static void expect_followed(const Follower *follower, int piece)
{
    const Trail *trail = follower->trail;
    EXPECT(follower->passed >= trail->count - (has_dropped(piece) ? 2 : 0),
           "%d dots of %d were passed", follower->passed, trail->count);
    EXPECT(!trail->drops || has_dropped(piece), "the ball was shown to drop");
}

TEST_EACH(the_shot_follows_the_dotted_line, count_shot_levels())
{
    Random random = {(uint64_t)each};
    for (int shot = 0; shot < 30; shot++) {
        begin_shot_level(each, 1, 1);
        idle(SECONDS(1));
        const int turn =
            shot % 2 ? random_below(&random, game->stops.count) : random_between(&random, -12, 12);
        game->aim.stop = int_wrap(game->aim.stop + turn, game->stops.count);
        game->aim.power = random_between(&random, 2, POWER_LEVELS);
        Guide guide;
        shots_trace_guide(game, &guide);
        Follower cue = {&guide.approach, 0};
        Follower struck = {&guide.departure, 0};
        Follower carom = {&guide.carom, 0};
        hold_input(run, (Input){.act = true}, 1);
        for (bool is_rolling = true; is_rolling; idle(1)) {
            is_rolling = game->phase == PHASE_ROLL;
            follow(&cue, CUE_BALL);
            /* A plant passes the line from ball to ball, and may pass it back. */
            for (int body = 0; body < game->roll.count; body++)
                if (is_target(game->roll.balls[body].kind) && body_moves(&game->roll.bodies[body]))
                    follow(&struck, game->roll.balls[body].piece);
            follow(&struck, guide.struck);
            follow(&carom, guide.carom.piece);
        }
        ck_assert(guide.struck != NO_BALL || guide.approach.count > 0);
        ck_assert(guide.struck == NO_BALL || guide.struck == game->roll.stroke.first_met);
        expect_followed(&cue, CUE_BALL);
        expect_followed(&carom, guide.carom.piece);
        expect_followed(&struck, guide.departure.piece);
    }
}

TEST(the_line_shows_the_contact_or_one_cushion_and_is_shorter_when_harder)
{
    begin(table_text("style: shots", "S10,10 130,10 O70,3"), 1, 1);
    Guide guides[3];
    for (Difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++)
        guide_trace(&guides[difficulty], &game->roll, (Shot){{FIXED_ONE, 0}, 6, SPIN_NONE},
                    difficulty, difficulty == DIFFICULTY_EASY);
    ck_assert(
        vec_within(vec_subtract(guides[1].contact, cell_centre((Point){26, 10})), FIXED_ONE / 20));
    ck_assert(guides[0].departure.count > guides[1].departure.count &&
              guides[1].departure.count > guides[2].departure.count);

    /* Down to the bottom rail, and back up to the top one. */
    guide_trace(guides, &game->roll, (Shot){{0, FIXED_ONE}, POWER_LEVELS, SPIN_NONE},
                DIFFICULTY_EASY, true);
    ck_assert_int_eq(guides[0].approach.count, (FIXED(19 + 36) - FIXED(3)) / DOT_SPACING + 1);
}

/* Circles, the broad phase against brute force, and bouncing. */
#include "support/test.h"

#include <arcade/bounce.h>
#include <math.h>

TEST(touching_counts)
{
    const Circle a = {{0, 0}, FIXED(2)};
    ck_assert(circles_touch(a, (Circle){{FIXED(3), FIXED(4)}, FIXED(3)}));
    ck_assert(!circles_touch(a, (Circle){{FIXED(3), FIXED(4)}, FIXED(3) - 1}));
}

TEST_EACH(the_broad_phase_agrees_with_brute_force, 2)
{
    enum { MOST = 300 };
    static bool found[MOST][MOST];
    Random random = {(uint64_t)each};
    Broad broad = {0};
    int total = 0;
    for (int round = 0; round < 300; round++) {
        const int side = random_between(&random, 8, round % 3 ? 100 : 4000);
        const Vec wrap = each ? (Vec){FIXED(side), FIXED(2 * side)} : (Vec){0, 0};
        const int count = random_below(&random, MOST);
        Circle circles[MOST];
        for (int i = 0; i < count; i++) {
            circles[i].at = random_position(&random, (Rect){each ? 0 : -side / 2, 0, side, side});
            circles[i].radius = random_below(&random, FIXED(side) / 4);
            circles[i].radius >>= random_below(&random, 2 + round % 12);
            if (round % 5 == 0) /* on a lattice, where many only just touch */
                circles[i] = (Circle){cell_centre(cell_of(circles[i].at)), FIXED_ONE / (1 + i % 2)};
        }
        broad_find_pairs(&broad, circles, count, sizeof *circles, wrap);
        memset(found, 0, sizeof found);
        for (int i = 0; i < broad.pair_count; i++) {
            const Pair *pair = &broad.pairs[i];
            EXPECT(pair->a != pair->b && !found[pair->a][pair->b], "round %d: twice", round);
            found[pair->a][pair->b] = found[pair->b][pair->a] = true;
        }
        for (int a = 0; a < count; a++)
            for (int b = 0; b < a; b++)
                EXPECT(found[a][b] == vec_within(wrapped_offset(circles[a].at, circles[b].at, wrap),
                                                 circles[a].radius + circles[b].radius),
                       "round %d", round);
        total += broad.pair_count;
    }
    ck_assert_int_gt(total, 10000);
    broad_free(&broad);
}

TEST(placement_never_overlaps_and_says_when_there_is_no_room)
{
    Mask *taken = mask_new(60, 20);
    Random random = {1};
    Circle circles[500];
    int count = 0;
    for (;; count++) {
        circles[count].radius = FIXED(1 + count % 3);
        if (!place_circle(taken, &random, &circles[count]))
            break;
        for (int i = 0; i < count; i++)
            EXPECT(!vec_within(vec_subtract(circles[i].at, circles[count].at),
                               circles[i].radius + circles[count].radius - 1),
                   "overlap");
        ck_assert(circles[count].at.x >= circles[count].radius);
    }
    ck_assert_int_gt(count, 30);
    mask_free(taken);
}

static double energy_of(const Body *bodies, int count)
{
    double energy = 0;
    for (int i = 0; i < count; i++)
        energy += bodies[i].mass * (double)vec_dot(bodies[i].velocity, bodies[i].velocity);
    return energy;
}

TEST(a_collision_keeps_momentum_and_parts_the_pair)
{
    Random random = {2};
    for (int round = 0; round < 20000; round++) {
        Body pair[2];
        for (int i = 0; i < 2; i++) {
            pair[i].circle = (Circle){random_direction(&random, FIXED(2)), FIXED(2)};
            pair[i].velocity = random_direction(&random, FIXED(1));
            pair[i].mass = random_between(&random, 1, 100);
        }
        const Body before[] = {pair[0], pair[1]};
        const Vec apart = vec_subtract(pair[1].circle.at, pair[0].circle.at);
        const Fixed speed =
            bodies_bounce(&pair[0], &pair[1], apart, round % 2 ? FIXED_ONE : FIXED_ONE / 2);
        const Vec gained =
            vec_times(vec_subtract(pair[0].velocity, before[0].velocity), pair[0].mass);
        const Vec lost =
            vec_times(vec_subtract(before[1].velocity, pair[1].velocity), pair[1].mass);
        EXPECT(gained.x == lost.x && gained.y == lost.y, "momentum, round %d", round);
        EXPECT(speed > 0 || (gained.x == 0 && gained.y == 0), "a parting pair was bounced");
        EXPECT(energy_of(pair, 2) < energy_of(before, 2) * 1.01, "energy, round %d", round);
        EXPECT(vec_length(vec_subtract(pair[1].circle.at, pair[0].circle.at)) >= vec_length(apart),
               "not parted");
        EXPECT(speed < FIXED_ONE / 20 ||
                   vec_dot(vec_subtract(pair[1].velocity, pair[0].velocity), apart) >= 0,
               "still closing");
    }
}

static void scatter(const Arena *arena, Body *bodies, int count, Fixed speed)
{
    Random random = {3};
    Mask *taken = arena->walls ? mask_copy(arena->walls) : mask_new(arena->size.x, arena->size.y);
    for (int i = 0; i < count; i++) {
        bodies[i] = (Body){.circle.radius = FIXED(3 + i % 3) / 2, .mass = 1 + i % 3};
        bodies[i].velocity = random_direction(&random, speed);
        ck_assert(place_circle(taken, &random, &bodies[i].circle));
    }
    mask_free(taken);
}

TEST_EACH(energy_drifts_under_a_thousandth_in_100000_steps, 2)
{
    Arena arena = {.size = {180, 60}, .wraps = each, .restitution = FIXED_ONE};
    Body bodies[250];
    scatter(&arena, bodies, LENGTH(bodies), FIXED_ONE / 3);
    const double before = energy_of(bodies, LENGTH(bodies));
    int hits = 0;
    for (int step = 0; step < 100000; step++) {
        arena_step(&arena, bodies, LENGTH(bodies));
        hits += arena.hit_count;
    }
    ck_assert_int_gt(hits, 20000);
    ck_assert_double_lt(fabs(energy_of(bodies, LENGTH(bodies)) / before - 1), 0.001);
    arena_free(&arena);
}

/* A wall one cell thick, part upright and part sloped, divides the arena. */
TEST_EACH(balls_never_tunnel_leave_stick_or_run_along_a_wall, 3)
{
    static const Fixed speeds[] = {FIXED_ONE / 3, FIXED(2), FIXED(15)};
    Mask *walls = mask_new(80, 22);
    int wall_at[22];
    for (int y = 0; y < 22; y++) {
        wall_at[y] = 30 + 2 * int_clamp(y - 6, 0, 10);
        for (int x = wall_at[y] - (y > 6 && y <= 16); x <= wall_at[y]; x++)
            mask_set(walls, x, y, true);
    }
    Arena arena = {.size = {80, 22}, .walls = walls, .restitution = FIXED_ONE};
    Body bodies[16];
    bool left[LENGTH(bodies)];
    int touching_for[LENGTH(bodies)] = {0};
    scatter(&arena, bodies, LENGTH(bodies), speeds[each]);
    for (int step = 0; step < 20000 / (1 + 2 * each); step++) {
        arena_step(&arena, bodies, LENGTH(bodies));
        for (int i = 0; i < LENGTH(bodies); i++) {
            const Circle circle = bodies[i].circle;
            const Point cell = cell_of(circle.at);
            EXPECT(rect_contains(mask_extent(walls), cell) && !mask_get(walls, cell.x, cell.y),
                   "left the arena");
            EXPECT(step == 0 || left[i] == (cell.x < wall_at[cell.y]), "tunnelled at step %d",
                   step);
            left[i] = cell.x < wall_at[cell.y];
            bool touching =
                circle_touches_mask((Circle){circle.at, circle.radius + 9}, walls, NULL);
            for (int j = 0; j < i; j++)
                touching |= circles_touch(circle, bodies[j].circle);
            touching_for[i] = touching ? touching_for[i] + 1 : 0;
            EXPECT(touching_for[i] < 30, "stuck at step %d", step);
        }
    }
    arena_free(&arena);
    mask_free(walls);
}

TEST(a_slope_turns_a_falling_ball_aside_and_a_flat_wall_does_not)
{
    Mask *walls = mask_new(80, 22);
    for (int x = 0; x < 80; x++)
        for (int y = int_min(x / 2, 20); y < 22; y++)
            mask_set(walls, x, y, true);
    for (int x = 0; x < 40; x++) {
        Arena arena = {.size = {80, 22}, .walls = walls, .restitution = FIXED_ONE};
        const bool flat = x >= 20;
        Body ball = {
            {{FIXED(flat ? 50 : 15) + x * 17000, FIXED(4)}, FIXED(2)}, {0, FIXED_ONE / 3}, 1};
        while (arena.hit_count == 0)
            arena_step(&arena, &ball, 1);
        const Angle off = abs(angle_between(vec_angle(ball.velocity), flat ? DEGREES(270) : 0));
        ck_assert_int_le(off, flat ? 0 : DEGREES(30));
        arena_free(&arena);
    }
    mask_free(walls);
}

/* The reference is the plain step, at a hundredth of a unit a tick. */
TEST(an_exact_bounce_is_that_of_very_small_steps)
{
    Random random = {7};
    for (int trial = 0; trial < 100; trial++) {
        Arena arena = {.size = {80, 22}, .restitution = FIXED_ONE};
        const Fixed aside = random_between(&random, -FIXED(3), FIXED(3));
        const Fixed speed = 256 * random_between(&random, 256, 2000);
        Body exact[] = {{{{FIXED(20), FIXED(20)}, FIXED(2)}, {speed, 0}, 1},
                        {{{FIXED(30), FIXED(20) + aside}, FIXED(2)}, {0, 0}, 1}};
        Body fine[] = {exact[0], exact[1]};
        fine[0].velocity.x = FIXED_ONE / 100;
        while (!body_moves(&exact[1]))
            arena_advance(&arena, exact, 2, FIXED_ONE);
        while (!body_moves(&fine[1]))
            arena_step(&arena, fine, 2);
        EXPECT(abs(angle_between(vec_angle(exact[1].velocity), vec_angle(fine[1].velocity))) <=
                   DEGREES(1),
               "trial %d", trial);
        arena_free(&arena);
    }
}

TEST(balls_meet_across_the_seam)
{
    Arena arena = {.size = {40, 20}, .wraps = true, .restitution = FIXED_ONE};
    Body bodies[] = {{{{FIXED(38), FIXED(9)}, FIXED(2)}, {FIXED_ONE / 4, 0}, 1},
                     {{{FIXED(2), FIXED(9)}, FIXED(2)}, {0, 0}, 1}};
    arena_step(&arena, bodies, 2);
    ck_assert(bodies[0].velocity.x == 0 && bodies[1].velocity.x == FIXED_ONE / 4);
    arena_free(&arena);
}

TEST_EACH(a_row_of_touching_balls_passes_a_hit_along, 2)
{
    const int way = each ? 1 : -1;
    Arena arena = {.size = {200, 10}, .restitution = FIXED_ONE};
    Body row[6];
    for (int i = 0; i < 6; i++)
        row[i] = (Body){{{FIXED(100 + way * (4 * i - (i == 0))), FIXED(9)}, FIXED(2)},
                        {i == 0 ? way * FIXED_ONE / 4 : 0, 0},
                        3};
    for (int step = 0; step < 40; step++)
        arena_step(&arena, row, 6);
    for (int i = 0; i < 6; i++)
        ck_assert_int_le(abs(row[i].velocity.x - (i == 5 ? way * FIXED_ONE / 4 : 0)), 16);
    arena_free(&arena);
}

TEST(a_pile_under_gravity_settles)
{
    Arena arena = {.size = {40, 30},
                   .gravity = {0, FIXED_RATIO(8, 1000)},
                   .restitution = FIXED_RATIO(85, 100)};
    Body bodies[50];
    Body before[50];
    scatter(&arena, bodies, LENGTH(bodies), FIXED_ONE / 3);
    for (int step = 0; step < 2000; step++) {
        if (step == 1880)
            memcpy(before, bodies, sizeof bodies);
        arena_step(&arena, bodies, LENGTH(bodies));
    }
    for (int i = 0; i < LENGTH(bodies); i++) {
        ck_assert_int_lt(vec_length(vec_subtract(bodies[i].circle.at, before[i].circle.at)),
                         FIXED_ONE / 2);
        ck_assert_int_gt(bodies[i].circle.at.y, FIXED(30));
        for (int j = 0; j < i; j++)
            EXPECT(
                !circles_touch(bodies[i].circle, (Circle){bodies[j].circle.at,
                                                          bodies[j].circle.radius - FIXED_ONE / 2}),
                "crushed");
    }
    arena_free(&arena);
}

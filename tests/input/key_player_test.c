/* The casual player is as limited as tests/README.md says. */
#include "input/key_player.h"
#include "session/games.h"
#include "support/runs.h"
#include "support/test.h"

static Input wish;

static Input wish_for(const void *state, const Seat *seat)
{
    (void)state;
    const Fixed distance = vec_length(seat->handicap.misplacement);
    EXPECT(distance > FIXED_ONE * 9 / 10 && distance < FIXED(2) + 99, "misplaced by %d", distance);
    EXPECT(abs(seat->handicap.misaim) >= DEGREES(2) && abs(seat->handicap.misaim) <= DEGREES(6),
           "off by %d", seat->handicap.misaim);
    return wish;
}

static const Game wishing_game = {.bot = wish_for};

static KeyPlayer casual_player(uint64_t seed)
{
    const Press point = {PRESS_POINT, 0};
    const Controls controls = {.usual = {point, point, point, .advice = ""}};
    return key_player_new(casual_skill, controls, false, seed);
}

TEST(a_casual_key_arrives_in_250_ms_give_or_take_60)
{
    int least = INT32_MAX;
    int most = 0;
    wish = (Input){.x = 1};
    for (uint64_t seed = 0; seed < 200; seed++) {
        KeyPlayer player = casual_player(seed);
        int ticks = 0;
        while (key_player_input(&player, &wishing_game, NULL, 0).x == 0)
            ticks++;
        least = int_min(least, ticks);
        most = int_max(most, ticks);
    }
    ck_assert_int_eq(least, 11);
    ck_assert_int_eq(most, 19);
}

TEST(a_casual_player_has_three_presses_a_second_and_no_second_action)
{
    KeyPlayer player = casual_player(1);
    Random random = {1};
    Input before = {0};
    int changes = 0;
    for (int tick = 0; tick < SECONDS(100); tick++) {
        wish = input_toward(random_below(&random, COMPASS_POINTS));
        wish.second = true;
        const Input input = key_player_input(&player, &wishing_game, NULL, 0);
        EXPECT(!input.second, "a second action at tick %d", tick);
        changes += input.x != before.x || input.y != before.y ? 1 : 0;
        before = input;
    }
    ck_assert(player.presses > 250 && player.presses <= 300 && changes > 200);
}

TEST(a_casual_racer_never_brakes)
{
    Run *run = run_of_level(game_named("racer"), "dunes", 1);
    KeyPlayer player =
        key_player_new(casual_skill, run->game->controls(&run->level, false), false, 1);
    while (!run_is_over(run)) {
        const Input input = key_player_input(&player, run->game, run->state, 0);
        EXPECT(!input.act && !input.second, "a brake or nitro at tick %d", run->ticks);
        tick_alone(run, input);
    }
    run_free(run);
}

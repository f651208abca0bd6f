/* Rivals run their own race, and the brake and nitro are each worth using. */
#include "lists.h"
#include "racer/racer.h"
#include "support/test.h"

enum { TRACKS = 11, SEEDS = 6, PARKED_TICKS = SECONDS(6) };

static Input park_at_first(const void *state, const Seat *seat)
{
    const Racer *game = state;
    return game->ticks < PARKED_TICKS ? (Input){0} : level_list_game(LIST_RACER)->bot(state, seat);
}

static Input stay_parked(const void *state, const Seat *seat)
{
    (void)state;
    (void)seat;
    return (Input){0};
}

TEST_EACH(a_rivals_time_is_the_same_whoever_plays_and_the_rivals_are_spread_out, TRACKS)
{
    const LevelList list = level_list(LIST_RACER);
    const CurvePlayer players[] = {
        CURVE_BOT, CURVE_CASUAL, {.mind = park_at_first}, {.mind = stay_parked}};
    int times[RIVAL_LIMIT][LENGTH(players)] = {0};
    ck_assert_int_eq(list.count, TRACKS);
    for (int i = 0; i < LENGTH(players) * SEEDS; i++) {
        const RunPlan plan = {list.game, list.levels[each].source,
                              (uint64_t)(curve_first_seed() + i % SEEDS),
                              .difficulty = DIFFICULTY_NORMAL};
        Run *run = run_start(&plan, &(Error){0});
        curve_play_out(run, players[i / SEEDS]);
        for (int rival = 0; rival < RIVAL_LIMIT; rival++)
            times[rival][i / SEEDS] += ((const Racer *)run->state)->cars[1 + rival].finished_at;
        run_free(run);
    }
    int widest = 0;
    for (int rival = 0; rival < RIVAL_LIMIT; rival++) {
        int least = INT32_MAX;
        int most = 0;
        for (int player = 0; player < LENGTH(players); player++) {
            least = int_min(least, times[rival][player]);
            most = int_max(most, times[rival][player]);
        }
        widest = int_max(widest, (most - least) * 1000 / least);
        EXPECT(most * 100 <= least * 106, "%s takes from %d to %d ticks", drivers[1 + rival].name,
               least / SEEDS, most / SEEDS);
    }
    printf("%s: a rival's time varies by %d.%d%%\n", list.levels[each].title, widest / 10,
           widest % 10);
    ck_assert_int_gt(times[RIVAL_LIMIT - 1][0] * 100, times[0][0] * 108);
}

TEST_EACH(from_the_third_track_on_the_brake_and_nitro_each_save_eight_percent, TRACKS - 2)
{
    const LevelList list = level_list(LIST_RACER);
    const CurvePlayer players[] = {CURVE_BOT, {.lacks.no_brake = true}, CURVE_BOT_WITHOUT_SECOND};
    int times[LENGTH(players)];
    for (int i = 0; i < LENGTH(players); i++)
        times[i] = curve_tally(list.game, &list.levels[each + 2].source, players[i],
                               DIFFICULTY_NORMAL, 2 * SEEDS)
                       .time;
    printf("%s: the brake saves %d%%, and nitro %d%%\n", list.levels[each + 2].title,
           100 - times[0] * 100 / times[1], 100 - times[0] * 100 / times[2]);
    EXPECT(times[0] * 100 <= int_min(times[1], times[2]) * 92,
           "%d with both, %d without the brake, %d without nitro", times[0], times[1], times[2]);
}

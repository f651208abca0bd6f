/* Care must pay: each careless player against a thoughtful one with the same hands. */
#include "careless.h"
#include "lists.h"
#include "support/test.h"

enum { SEEDS = 20, TABLE_SEEDS = 5, TAUGHT_LEVELS = 2 };

typedef enum Measure { BY_SCORE, BY_TIME, BY_STROKES } Measure;

static const Measure measures[LIST_COUNT] = {[LIST_INVADERS] = BY_SCORE,
                                             [LIST_RACER] = BY_TIME,
                                             [LIST_BLOBS] = BY_SCORE,
                                             [LIST_SHOTS] = BY_STROKES,
                                             [LIST_CHASE] = BY_SCORE};

/* A limit of strokes would hide how many more a careless player needs, so it is lifted. */
static CurveTally tally_of(const LevelList *list, int level, CurvePlayer player, Measure measure)
{
    RunPlan plan = {list->game, list->levels[level].source, .difficulty = DIFFICULTY_NORMAL};
    if (measure == BY_STROKES)
        plan.overrides = (Overrides){.texts = {"strokes=20"}, .count = 1};
    return curve_tally_of_plan(plan, player, measure == BY_STROKES ? TABLE_SEEDS : SEEDS);
}

/* A careless player can still be lucky, in Blobs above all, but not in one run of 25. */
TEST_EACH(a_careless_player_takes_no_gold_and_a_thoughtful_one_beats_it_clearly, LIST_COUNT)
{
    const LevelList list = level_list(each);
    const Measure measure = measures[each];
    const CurvePlayer careless = level_list_careless(each);
    CurveTally with_care = {0};
    CurveTally without = {0};
    for (int level = TAUGHT_LEVELS; level < list.count; level++) {
        curve_add(&with_care, tally_of(&list, level, CURVE_THOUGHTFUL, measure));
        curve_add(&without, tally_of(&list, level, careless, measure));
    }
    printf("%s from %s on, with care and without: %d and %d golds in %d runs, score %d and %d, "
           "time %d and %d, strokes %d and %d\n",
           list.game->name, list.levels[TAUGHT_LEVELS].title, with_care.golds, without.golds,
           without.runs, with_care.score, without.score, with_care.time, without.time,
           with_care.strokes, without.strokes);
    ck_assert_int_le(without.golds * 25, without.runs);
    if (measure == BY_SCORE)
        ck_assert_int_ge(2 * with_care.score, 3 * without.score);
    else if (measure == BY_TIME)
        ck_assert_int_le(10 * with_care.time, 9 * without.time);
    else
        ck_assert_int_le(3 * with_care.strokes, 2 * without.strokes);
}

/* Even with a perfect aim. A duel is left out, as its break and its opponent go by the seed. */
TEST(no_table_after_the_first_two_can_be_cleared_in_par_without_power_or_spin)
{
    const LevelList list = level_list(LIST_SHOTS);
    for (int level = TAUGHT_LEVELS; level < list.count; level++)
        EXPECT(strcmp(list.levels[level].tag, "duel") == 0 ||
                   curve_tally(list.game, &list.levels[level].source,
                               (CurvePlayer){.mind = tapper_mind}, DIFFICULTY_NORMAL, 1)
                           .golds == 0,
               "the tapper takes gold on %s", list.levels[level].title);
}

TEST(scouts_is_short_for_the_casual_player)
{
    enum { RUNS = 40 };
    const LevelList list = level_list(LIST_INVADERS);
    int ticks = 0;
    int longest_waves = 0;
    for (int seed = curve_first_seed(); seed < curve_first_seed() + RUNS; seed++) {
        Run *run = run_start(&(RunPlan){list.game, list.levels[0].source, (uint64_t)seed,
                                        .difficulty = DIFFICULTY_NORMAL},
                             &(Error){0});
        curve_play_out(run, CURVE_CASUAL);
        ticks += run->ticks;
        longest_waves = int_max(longest_waves, curve_detail(run, "longest-wave"));
        run_free(run);
    }
    printf("scouts: %d s on average, longest wave %d s\n", ticks / SECONDS(RUNS), longest_waves);
    ck_assert_int_le(ticks, SECONDS(55) * RUNS);
    ck_assert_int_le(longest_waves, 30);
}

/* The choices of a journey must matter, and none may be the only one. */
#include "lists.h"
#include "support/journeys.h"
#include "support/test.h"

enum { WORDS = 24, SITUATIONS = 180, LAST_SITUATION_STAGE = 7, BOT_WORDS = 2 };

/* The chase has no journey. */
static RunPlan plan_of(int list, int word)
{
    return (RunPlan){level_list_game(list), .seed = (uint64_t)(curve_first_seed() + word),
                     DIFFICULTY_NORMAL, .kind = PLAY_TOUR, .journey = journey_word_at(word)};
}

typedef struct Travels {
    int stages, plays, ticks;
} Travels;

static Travels travel(int list, int words, CurvePlayer player, Random *chance)
{
    Travels travels = {0};
    for (int word = 0; word < words; word++) {
        const RunPlan plan = plan_of(list, word);
        Run *run = run_start(&plan, &(Error){0});
        journey_play_out(run, player, chance, STAGE_LIMIT);
        EXPECT(run->tour->turn == TOUR_IS_LOST, "word %d is never lost", word);
        travels.stages += run->tour->table.levels_done;
        travels.plays += run->tour->levels_played;
        travels.ticks += run->ticks;
        run_free(run);
    }
    return travels;
}

static void print_travels(int list, const char *who, Travels travels, int words)
{
    printf("%s, %s: %.1f stages in %.1f minutes, %d s a stage\n", level_list_game(list)->name, who,
           (double)travels.stages / words, (double)travels.ticks / SECONDS(60 * words),
           travels.ticks / SECONDS(travels.plays));
}

TEST_EACH(a_player_who_picks_well_gets_a_quarter_further_than_one_who_picks_by_chance, LIST_CHASE)
{
    const Travels by_chance = travel(each, WORDS, CURVE_CASUAL, &(Random){1});
    const Travels with_care = travel(each, WORDS, CURVE_CASUAL, NULL);
    print_travels(each, "picking by chance", by_chance, WORDS);
    print_travels(each, "picking well", with_care, WORDS);
    ck_assert_int_ge(4 * with_care.stages, 5 * by_chance.stages);
    ck_assert_int_ge(by_chance.ticks, SECONDS(30) * by_chance.plays);
    ck_assert_int_le(by_chance.ticks, SECONDS(60) * by_chance.plays);
}

TEST_EACH(the_bot_wins_a_journey_and_falls_in_the_end, LIST_CHASE)
{
    const Travels travels = travel(each, BOT_WORDS, CURVE_BOT, NULL);
    print_travels(each, "the bot", travels, BOT_WORDS);
    ck_assert_int_ge(travels.stages, STAGES_TO_WIN * BOT_WORDS);
}

/* Lower is better: the lives that a stage costs, and then its strokes or its time. */
static int cost_of_stage(Run *run, PickSet picks, uint64_t seed)
{
    journey_replay_stage(run, picks, seed);
    curve_play_out(run, CURVE_THOUGHTFUL);
    return ((JOURNEY_LIVES - run->tour->table.competitors[0].lives) * 100 +
            curve_detail(run, "strokes")) *
               SECONDS(600) +
           run->level_ticks;
}

/* A situation is a word's stage, a hand that was picked by chance, and the next three offers. */
TEST_EACH(every_pick_is_the_best_of_its_three_in_some_situations_and_none_in_most, LIST_CHASE)
{
    const Picks *picks = tour_rules(level_list_game(each))->picks;
    int offered[PICK_LIMIT] = {0};
    int best[PICK_LIMIT] = {0};
    Random random = {(uint64_t)curve_first_seed()};
    for (int i = 0; i < SITUATIONS; i++) {
        const int stage = 2 + i % (LAST_SITUATION_STAGE - 1);
        Competitor hand = {0};
        Offers offers = offers_of_picks(picks, 0, false, (Random){random_next(&random)});
        for (int taken = 2; taken < stage; taken++) {
            offers_take(&offers, random_below(&random, OFFER_LIMIT), &hand);
            offers = offers_of_picks(picks, hand.picks, false, (Random){random_next(&random)});
        }
        Run *run = journey_start_at(plan_of(each, i), stage, 0);
        int least = INT32_MAX;
        int winner = 0;
        for (const Offer *offer = offers.items; offer < offers.items + OFFER_LIMIT; offer++) {
            const int cost = cost_of_stage(run, hand.picks | pick_set_of(offer->pick), (uint64_t)i);
            offered[offer->pick]++;
            winner = cost < least ? offer->pick : winner;
            least = int_min(least, cost);
        }
        best[winner]++;
        run_free(run);
    }
    char shares[PICK_LIMIT * 24] = "";
    for (int pick = 0; pick < picks->count; pick++)
        TEXT_APPEND(shares, " %s %d/%d", picks->items[pick].name, best[pick], offered[pick]);
    printf("%s, best of three:%s\n", level_list_game(each)->name, shares);

    /* More than half by two standard errors of a half. */
    for (int pick = 0; pick < picks->count; pick++) {
        const int excess = 2 * best[pick] - offered[pick];
        EXPECT(best[pick] > 0 && (excess <= 0 || excess * excess <= 4 * offered[pick]),
               "%s is the best in %d of %d", picks->items[pick].name, best[pick], offered[pick]);
    }
}

/* The difficulty curve that tests/README.md states. That the bot takes gold is in fairness_test.c,
 * which plays its runs anyway. */
#include "lists.h"
#include "support/test.h"

#include <math.h>

enum { SEEDS = 10, CURVE_SEEDS = 40, LEVEL_LIMIT = 30 };

/* The share of its runs that the player wins on some levels, and the variance of that figure. */
typedef struct Share {
    double mean, variance;
} Share;

static Share share_of(const int *wins, int count)
{
    Share share = {0};
    for (int i = 0; i < count; i++) {
        const double rate = (double)wins[i] / CURVE_SEEDS;
        share.mean += rate / count;
        share.variance += rate * (1 - rate) / CURVE_SEEDS / (count * count);
    }
    return share;
}

/* By more than so many standard errors. */
static bool is_easier(Share a, Share b, double errors)
{
    return a.mean - b.mean > errors * sqrt(a.variance + b.variance);
}

/* Each third is easier than the next, and no level of an outer third belongs in the other. */
static bool curve_falls(const int *wins, int count)
{
    const int third = count / 3;
    const Share early = share_of(wins, third);
    const Share middle = share_of(wins + third, count - 2 * third);
    const Share late = share_of(wins + count - third, third);
    bool falls = is_easier(early, middle, 2) && is_easier(middle, late, 2);
    for (int i = 0; i < third; i++)
        falls = falls && is_easier(share_of(wins + i, 1), late, 0) &&
                is_easier(early, share_of(wins + count - 1 - i, 1), 0);
    return falls;
}

TEST_EACH(the_casual_players_wins_fall_along_the_list_and_gold_is_rare, LIST_COUNT)
{
    const LevelList list = level_list(each);
    const int count = list.count;
    int wins[LEVEL_LIMIT] = {0};
    int later_golds = 0;
    char figures[4 * LEVEL_LIMIT] = "";
    for (int i = 0; i < count; i++) {
        const CurveTally tally = curve_tally(list.game, &list.levels[i].source, CURVE_CASUAL,
                                             DIFFICULTY_NORMAL, CURVE_SEEDS);
        wins[i] = tally.wins;
        later_golds += i > 0 ? tally.golds : 0;
        TEXT_APPEND(figures, " %d", tally.wins);
    }
    printf("%s from %s on: of %d runs a level, the casual player wins%s\n", list.game->name,
           list.levels[0].title, CURVE_SEEDS, figures);
    const int easiest = wins[0];
    EXPECT(curve_falls(wins, count) && easiest >= CURVE_SEEDS * 7 / 10 &&
               wins[count - 1] <= CURVE_SEEDS * 4 / 10,
           "of %d runs a level, it wins%s", CURVE_SEEDS, figures);
    ck_assert_int_le(later_golds, (count - 1) * CURVE_SEEDS / 6);

    wins[0] = wins[count - 2];
    wins[count - 2] = easiest;
    EXPECT(!curve_falls(wins, count), "the first level can change places with the last but one");
}

TEST_EACH(on_easy_the_casual_player_mostly_wins_half_of_the_levels, LIST_COUNT)
{
    const LevelList list = level_list(each);
    int needed = (list.count - 1) / 2 + 1;
    for (const LevelListing *level = list.levels; level < list.levels + list.count && needed > 0;
         level++)
        if (curve_tally(list.game, &level->source, CURVE_CASUAL, DIFFICULTY_EASY, SEEDS).wins >
            SEEDS / 2)
            needed--;
    ck_assert_int_eq(needed, 0);
}

/* Of the bot's time, at least. Shots go alike on every seed. The chase has no second action, and
 * racer_test.c has the racer's. */
static const struct {
    int list, percent_saved, seeds;
} second_actions[] = {{LIST_INVADERS, 12, 10}, {LIST_BLOBS, 4, 40}, {LIST_SHOTS, 10, 1}};

TEST_EACH(the_bot_is_quicker_with_the_second_action, LENGTH(second_actions))
{
    const LevelList list = level_list(second_actions[each].list);
    const int seeds = second_actions[each].seeds;
    int with = 0;
    int without = 0;
    for (const LevelListing *level = list.levels; level < list.levels + list.count; level++) {
        with += curve_tally(list.game, &level->source, CURVE_BOT, DIFFICULTY_NORMAL, seeds).ticks;
        without += curve_tally(list.game, &level->source, CURVE_BOT_WITHOUT_SECOND,
                               DIFFICULTY_NORMAL, seeds)
                       .ticks;
    }
    ck_assert_int_le(with, without / 100 * (100 - second_actions[each].percent_saved));
}

/* The difficulty curve that tests/README.md states. That the bot takes gold is in fairness_test.c,
 * which plays its runs anyway. */
#include "session/games.h"
#include "support/curve.h"
#include "support/test.h"

#include <math.h>

enum { SEEDS = 10, CURVE_SEEDS = 40, LEVEL_LIMIT = 30 };

/* Each goes from its first level to its last, in the order of the menu. */
static const struct {
    const char *game, *first, *last;
    int second_saves_percent; /* of the bot's time, at least: four deviations below the mean */
    int seeds;                /* over which that is measured. Shots go alike on every seed */
} lists[] = {
    {"invaders", "scouts", "armada", 12, 10},    {"racer", "sunday-park", "grand-prix", 3, 10},
    {"blobs", "petri", "feeding-frenzy", 4, 40}, {"balls", "dead-straight", "hole-in-one", 10, 1},
    {"balls", "pockets", "the-drain", 0, 0},
};

static const Game *game;
static Catalogue catalogue;
static const LevelListing *first, *last;

static void choose_list(int index)
{
    game = game_named(lists[index].game);
    catalogue = catalogue_load(game);
    first = &catalogue.listings[catalogue_find(&catalogue, lists[index].first)];
    last = &catalogue.listings[catalogue_find(&catalogue, lists[index].last)];
    ck_assert(last + 1 == catalogue.listings + catalogue.count || last[1].kind != LEVEL_GOAL ||
              strcmp(last[1].source.name, lists[index + 1].first) == 0);
}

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

TEST_EACH(the_casual_players_wins_fall_along_the_list_and_gold_is_rare, LENGTH(lists))
{
    choose_list(each);
    const int count = (int)(last - first) + 1;
    int wins[LEVEL_LIMIT] = {0};
    int later_golds = 0;
    char figures[4 * LEVEL_LIMIT] = "";
    for (int i = 0; i < count; i++) {
        const CurveTally tally =
            curve_tally(game, &first[i].source, CURVE_CASUAL, DIFFICULTY_NORMAL, CURVE_SEEDS);
        wins[i] = tally.wins;
        later_golds += i > 0 ? tally.golds : 0;
        TEXT_APPEND(figures, " %d", tally.wins);
    }
    const int easiest = wins[0];
    EXPECT(curve_falls(wins, count) && easiest >= CURVE_SEEDS * 7 / 10 &&
               wins[count - 1] <= CURVE_SEEDS * 4 / 10,
           "of %d runs a level, it wins%s", CURVE_SEEDS, figures);
    ck_assert_int_le(later_golds, (count - 1) * CURVE_SEEDS / 6);

    wins[0] = wins[count - 2];
    wins[count - 2] = easiest;
    EXPECT(!curve_falls(wins, count), "the first level can change places with the last but one");
}

TEST_EACH(on_easy_the_casual_player_mostly_wins_half_of_the_levels, LENGTH(lists))
{
    choose_list(each);
    int needed = (int)(last - first) / 2 + 1;
    for (const LevelListing *level = first; level <= last && needed > 0; level++)
        if (curve_tally(game, &level->source, CURVE_CASUAL, DIFFICULTY_EASY, SEEDS).wins >
            SEEDS / 2)
            needed--;
    ck_assert_int_eq(needed, 0);
}

/* The chase, which is the last list, has no second action.  */
TEST_EACH(the_bot_is_quicker_with_the_second_action, LENGTH(lists) - 1)
{
    choose_list(each);
    const int seeds = lists[each].seeds;
    int with = 0;
    int without = 0;
    for (const LevelListing *level = first; level <= last; level++) {
        with += curve_tally(game, &level->source, CURVE_BOT, DIFFICULTY_NORMAL, seeds).ticks;
        without +=
            curve_tally(game, &level->source, CURVE_BOT_WITHOUT_SECOND, DIFFICULTY_NORMAL, seeds)
                .ticks;
    }
    ck_assert_int_le(with, without / 100 * (100 - lists[each].second_saves_percent));
}

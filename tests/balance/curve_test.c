/* The difficulty curve that tests/README.md states. That the bot takes gold is in fairness_test.c,
 * which plays its runs anyway. */
#include "session/games.h"
#include "support/curve.h"
#include "support/test.h"

enum { SEEDS = 10 };

/* Each goes from its first level to its last, in the order of the menu. */
static const struct {
    const char *game, *first, *last;
    int second_saves_percent; /* of the bot's time, at least */
} lists[] = {
    {"invaders", "scouts", "armada", 12},    {"racer", "sunday-park", "grand-prix", 3},
    {"blobs", "petri", "feeding-frenzy", 8}, {"balls", "dead-straight", "hole-in-one", 10},
    {"balls", "pockets", "the-drain", 0},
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

TEST_EACH(the_casual_players_wins_fall_along_the_list_and_gold_is_rare, LENGTH(lists))
{
    choose_list(each);
    int wins_before = SEEDS;
    for (const LevelListing *level = first; level <= last; level++) {
        const CurveTally tally =
            curve_tally(game, &level->source, CURVE_CASUAL, DIFFICULTY_NORMAL, SEEDS);
        EXPECT(tally.wins <= wins_before && (level > first || tally.wins >= 7) &&
                   (level < last || tally.wins <= 2),
               "%s is won %d times, after %d", level->title, tally.wins, wins_before);
        EXPECT(level == first || tally.golds <= 1, "%s gives %d golds", level->title, tally.golds);
        wins_before = tally.wins;
    }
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

/* The chase, which is the last list, has no second action. Shots go alike on every seed. */
TEST_EACH(the_bot_is_quicker_with_the_second_action, LENGTH(lists) - 1)
{
    choose_list(each);
    const int seeds = strcmp(game->name, "balls") == 0 ? 1 : SEEDS;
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

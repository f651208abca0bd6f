/* The table of the difficulty curve. */
#include "support/curve.h"
#include "bench.h"
#include "session/games.h"

enum { SEEDS = 10, MANY_SEEDS = 100 };

static void print_level(const Game *game, const LevelListing *listing)
{
    const LevelSource *source = &listing->source;

    const CurveTally many = curve_tally(game, source, CURVE_CASUAL, DIFFICULTY_NORMAL, MANY_SEEDS);
    const CurveTally easy = curve_tally(game, source, CURVE_CASUAL, DIFFICULTY_EASY, SEEDS);
    const CurveTally bot = curve_tally(game, source, CURVE_BOT, DIFFICULTY_NORMAL, SEEDS);
    const CurveTally lacking =
        curve_tally(game, source, CURVE_BOT_WITHOUT_SECOND, DIFFICULTY_NORMAL, SEEDS);
    printf("| %s | %d | %d | %d | %d | %.1f | %.1f |\n", listing->title, many.wins, many.golds,
           easy.wins, bot.golds, (double)bot.ticks / SECONDS(SEEDS),
           (double)lacking.ticks / SECONDS(SEEDS));
}

void bench_curve(void)
{
    for (int i = 0; i < game_count; i++) {
        Catalogue catalogue = catalogue_load(game_at(i));
        printf("\n| %s | Wins in 100 | Golds in 100 | Wins in 10 on easy | Bot's golds in 10 | "
               "Bot, s | "
               "Without, s |\n",
               game_at(i)->title);
        puts("|---|---|---|---|---|---|---|");
        for (int level = 0; level < catalogue.count; level++)
            if (catalogue.listings[level].kind == LEVEL_GOAL)
                print_level(game_at(i), &catalogue.listings[level]);
        catalogue_free(&catalogue);
    }
}

#include "subjects.h"

#include "session/games.h"
#include "support/runs.h"
#include "support/test.h"

#include <arcade/styles.h>

/* The example of games/README.md. The Makefile renames it, so that it may also be added for real.
 */
extern const Game example_game;
extern const char example_level[];

static Subject describe(const Game *game, const LevelListing *listing, bool is_first)
{
    Run *run = run_of_text(game, listing->source.text, 1);
    const char *usual = game->styles ? game->styles->usual_level : NULL;
    const bool is_usual = usual && strcmp(usual, listing->source.name) == 0;
    const Subject subject = {game, listing->source, listing->kind,
                             (is_first || is_usual) && listing->kind == LEVEL_GOAL,
                             run->game->controls(&run->level, false).act.meaning == PRESS_STEP};
    run_free(run);
    return subject;
}

/* Counts the toys or the other levels, and describes one of them. */
static int find_level(bool of_toys, int index, Subject *subject)
{
    int count = 0;
    for (int i = 0; i < game_count; i++) {
        Catalogue catalogue = catalogue_load(game_at(i));
        int goals = 0;
        for (int level = 0; level < catalogue.count; level++) {
            const LevelListing *listing = &catalogue.listings[level];
            if (listing->kind == LEVEL_GOAL)
                goals++;
            if ((listing->kind == LEVEL_TOY) == of_toys && count++ == index)
                *subject = describe(game_at(i), listing, goals == 1);
        }
        catalogue_free(&catalogue);
    }
    if (!of_toys && count++ == index)
        *subject = (Subject){
            &example_game, {"dusk", example_level, .path = {""}}, LEVEL_GOAL, .first_goal = true};
    return count;
}

int subject_count_without_toys(void)
{
    return find_level(false, -1, &(Subject){0});
}

int subject_count(void)
{
    return subject_count_without_toys() + find_level(true, -1, &(Subject){0});
}

Subject subject_at(int index)
{
    Subject subject = {0};
    const int others = find_level(false, index, &subject);
    if (index >= others)
        find_level(true, index - others, &subject);
    EXPECT(subject.game, "no level %d", index);
    return subject;
}

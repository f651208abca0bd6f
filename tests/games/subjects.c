#include "subjects.h"

#include "session/games.h"
#include "support/runs.h"
#include "support/test.h"

/* The example of games/README.md, and the one that the first release had there. The Makefile
 * renames them, so that either may also be added for real. */
extern const Game example_game, released_game;
extern const char example_level[], released_level[];

static Subject describe(const Game *game, const LevelListing *listing, bool is_first)
{
    Run *run = run_of_text(game, listing->source.text, 1);
    const bool is_usual = game->usual_level && strcmp(game->usual_level, listing->source.name) == 0;
    const Subject subject = {game, listing->source, listing->kind,
                             (is_first || is_usual) && listing->kind == LEVEL_GOAL,
                             game->controls(&run->level, false).act.meaning == PRESS_STEP};
    run_free(run);
    return subject;
}

/* Counts the levels, and describes one of them. */
static int find_level(int index, Subject *subject)
{
    int count = 0;
    for (int i = 0; i < game_count; i++) {
        Catalogue catalogue = catalogue_load(game_at(i));
        int goals = 0;
        for (int level = 0; level < catalogue.count; level++) {
            const LevelListing *listing = &catalogue.listings[level];
            if (listing->kind == LEVEL_GOAL)
                goals++;
            if (count++ == index)
                *subject = describe(game_at(i), listing, goals == 1);
        }
        catalogue_free(&catalogue);
    }
    if (count == index)
        *subject = (Subject){
            &example_game, {"dusk", example_level, .path = {""}}, LEVEL_GOAL, .first_goal = true};
    if (count + 1 == index)
        *subject = (Subject){
            &released_game, {"dusk", released_level, .path = {""}}, LEVEL_GOAL, .first_goal = true};
    return count + 2;
}

int subject_count(void)
{
    return find_level(-1, &(Subject){0});
}

Subject subject_at(int index)
{
    Subject subject = {0};
    find_level(index, &subject);
    EXPECT(subject.game, "no level %d", index);
    return subject;
}

/* `arcade scores`, which prints the player's own score tables. */
#include "commands.h"

#include "session/games.h"
#include "store/scores_file.h"
#include "ui/score_row.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_same_level(const ScoreTable *a, const ScoreTable *b)
{
    return strcmp(a->top->key.game, b->top->key.game) == 0 &&
           strcmp(a->top->key.level, b->top->key.level) == 0;
}

/* Whether a table is of a file of the player's that only has the name of a built-in level. Under
 * other rules there is no telling. */
static bool is_of_namesake(const Game *game, const TableKey *key)
{
    const Contest contest = contest_of(key);
    if (!game || key->rules_version != game->rules_version ||
        (contest != CONTEST_LEVEL && contest != CONTEST_TIME_TRIAL))
        return false;
    Catalogue built_in = catalogue_of_built_in(game);
    const int index = catalogue_find(&built_in, contest_name(key));
    const bool is_namesake = index >= 0 && built_in.listings[index].fingerprint != key->fingerprint;
    catalogue_free(&built_in);
    return is_namesake;
}

/* The tables of one level, which are in order of fingerprint. */
static void print_level(const ScoreTable *tables, int count, int *printed)
{
    const bool has_edits = tables[0].top->key.fingerprint != tables[count - 1].top->key.fingerprint;
    for (const ScoreTable *table = tables; table < tables + count; table++) {
        const TableKey *key = &table->top->key;
        printf("%s%s %s, %s", (*printed)++ > 0 ? "\n" : "", key->game, key->level,
               difficulty_names[key->difficulty]);
        const Game *game = game_named(key->game);
        const bool is_namesake = is_of_namesake(game, key);
        if (has_edits || is_namesake)
            printf(" (edit %08" PRIx32 ")", key->fingerprint);
        if (is_namesake)
            fputs(" (another level, not the built-in one)", stdout);
        if (game && key->rules_version != game->rules_version)
            printf(" (%s rules, version %d)",
                   key->rules_version < game->rules_version ? "earlier" : "later",
                   key->rules_version);
        putchar('\n');
        for (int place = 0; place < table->count; place++)
            puts(score_row(&table->top[place], place + 1).text);
    }
}

int command_scores(const Request *request, Error *error)
{
    Scores scores = {0};
    if (!scores_read(&scores, error)) {
        scores_free(&scores);
        return EXIT_BAD_FILE;
    }
    ScoreTable *tables = scores_list(&scores);
    int printed = 0;
    for (int first = 0, end = 0; first < scores.table_count; first = end) {
        while (end < scores.table_count && is_same_level(&tables[first], &tables[end]))
            end++;
        const TableKey *key = &tables[first].top->key;
        if (contest_of(key) != CONTEST_IN_TOUR &&
            (!request->game || strcmp(request->game->name, key->game) == 0))
            print_level(&tables[first], end - first, &printed);
    }
    if (printed == 0)
        puts("No scores yet.");
    free(tables);
    scores_free(&scores);
    return EXIT_DONE;
}

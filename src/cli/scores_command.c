#include "scores_command.h"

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

/* The tables of one level, which are in order of fingerprint. */
static void print_level(const ScoreTable *tables, int count, int *printed)
{
    const bool has_edits = tables[0].top->key.fingerprint != tables[count - 1].top->key.fingerprint;
    for (const ScoreTable *table = tables; table < tables + count; table++) {
        const TableKey *key = &table->top->key;
        printf("%s%s %s, %s", (*printed)++ > 0 ? "\n" : "", key->game, key->level,
               difficulty_names[key->difficulty]);
        if (has_edits)
            printf(" (edit %08" PRIx32 ")", key->fingerprint);
        const Game *game = game_named(key->game);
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
        if (!request->game || strcmp(request->game->name, tables[first].top->key.game) == 0)
            print_level(&tables[first], end - first, &printed);
    }
    if (printed == 0)
        puts("No scores yet.");
    free(tables);
    scores_free(&scores);
    return EXIT_DONE;
}

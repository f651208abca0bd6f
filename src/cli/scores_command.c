/* The commands that print the player's own results. */
#include "commands.h"

#include "hall/daily_result.h"
#include "session/games.h"
#include "store/scores_file.h"
#include "ui/score_row.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_same_level(const ScoreTable *a, const ScoreTable *b)
{
    return strcmp(a->top->key.game, b->top->key.game) == 0 &&
           strcmp(a->top->key.level, b->top->key.level) == 0;
}

/* Whether a table is of a file of the player's that only has the name of a built-in level. Under
 * other rules there is no telling. */
static bool is_of_namesake(const Game *game, const TableKey *key)
{
    const PlayKind kind = play_kind_of(key);
    if (!game || key->rules_version != game->rules_version ||
        (kind != PLAY_LEVEL && kind != PLAY_TIME_TRIAL))
        return false;
    Catalogue built_in = catalogue_of_built_in(game);
    const int index = catalogue_find(&built_in, table_name(key));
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

static bool is_of_word(const ScoreTable *table)
{
    return level_word_of(table_name(&table->top->key)).grade > 0;
}

/* The names of runs sort by when they began. */
static int compare_latest_first(const void *a, const void *b)
{
    return strcmp(((const ScoreTable *)b)->top->run, ((const ScoreTable *)a)->top->run);
}

/* There is no end to the levels from words, so they get a line each, and only the latest. */
static void print_words(ScoreTable *tables, int count, int *printed)
{
    if (count == 0)
        return;
    qsort(tables, (size_t)count, sizeof *tables, compare_latest_first);
    printf("%sThe latest bests on levels from words\n", (*printed)++ > 0 ? "\n" : "");
    for (const ScoreTable *table = tables; table < tables + int_min(count, TABLE_SIZE); table++) {
        const TableKey *key = &table->top->key;
        printf("    %8s  %-6s  %s  %s %s, %s\n", score_result(table->top).text,
               table->medal == MEDAL_NONE ? "" : medal_names[table->medal], table->top->date,
               key->game, key->level, difficulty_names[key->difficulty]);
    }
    if (count > TABLE_SIZE)
        printf("and %d more; 'arcade scores GAME +WORD' prints any of them\n", count - TABLE_SIZE);
}

static bool is_asked_for(const Request *request, const TableKey *key)
{
    if (play_kind_of(key) == PLAY_IN_TOUR ||
        (request->game && strcmp(request->game->name, key->game) != 0))
        return false;
    if (request->word_count == 0)
        return true;
    if (request->shared.text.bytes)
        return strcasecmp(table_name(key), source_from_code(&request->shared).name) == 0;
    const LevelWord word = level_word_of(request->words[0]);
    return strcasecmp(table_name(key),
                      word.grade > 0 ? level_word_name(&word).text : request->words[0]) == 0;
}

int command_scores(const Request *request, Error *error)
{
    Scores scores = {0};
    if (!scores_read(&scores, error)) {
        scores_free(&scores);
        return EXIT_BAD_FILE;
    }
    ScoreTable *tables = scores_list(&scores);
    ScoreTable *of_words = allocate(scores.table_count + 1, sizeof *of_words);
    int word_count = 0;
    int printed = 0;
    for (int first = 0, end = 0; first < scores.table_count; first = end) {
        while (end < scores.table_count && is_same_level(&tables[first], &tables[end]))
            end++;
        if (!is_asked_for(request, &tables[first].top->key))
            continue;
        if (request->word_count > 0 || !is_of_word(&tables[first]))
            print_level(&tables[first], end - first, &printed);
        else
            for (int i = first; i < end; i++)
                of_words[word_count++] = tables[i];
    }
    print_words(of_words, word_count, &printed);
    free(of_words);
    if (printed == 0)
        puts("No scores yet.");
    free(tables);
    scores_free(&scores);
    return EXIT_DONE;
}

int command_daily_result(const Request *request, Error *error)
{
    (void)request;
    Scores scores = {0};
    if (!scores_read(&scores, error)) {
        scores_free(&scores);
        return EXIT_BAD_FILE;
    }
    const Daily daily = daily_make(daily_today());
    const DailyResult result = daily_result(&scores, &daily);
    scores_free(&scores);
    for (int i = 0; i < result.count; i++)
        puts(result.lines[i].text);
    if (result.count > 0)
        return EXIT_DONE;
    error_set(error, (Place){0, 0}, "you have no result today; 'arcade daily' plays the challenge");
    return EXIT_BAD_FILE;
}

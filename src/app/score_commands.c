/* The commands about scores and recordings that need no terminal. */
#include "archive.h"
#include "commands.h"
#include "screens.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bool has_other_edits(const Scores *scores, const TableKey *key)
{
    for (int i = 0; i < scores->count; i += scores_table(scores, &scores->scores[i].key).runs) {
        const TableKey *other = &scores->scores[i].key;
        if (other->fingerprint != key->fingerprint && strcmp(other->level, key->level) == 0 &&
            strcmp(other->game, key->game) == 0)
            return true;
    }
    return false;
}

int command_scores(const Request *request, Error *error)
{
    Scores scores;
    if (!scores_load(&scores, error))
        return EXIT_BAD_FILE;
    int printed = 0;
    for (int i = 0; i < scores.count;) {
        const TableKey *key = &scores.scores[i].key;
        const ScoreTable table = scores_table(&scores, key);
        i += table.runs;
        if (request->game && strcmp(request->game->name, key->game) != 0)
            continue;
        printf("%s%s %s, %s", printed++ > 0 ? "\n" : "", key->game, key->level,
               choice_name(DIFFICULTIES, (int)key->difficulty).text);
        printf(has_other_edits(&scores, key) ? " (edit %08" PRIx32 ")\n" : "\n", key->fingerprint);
        for (int place = 0; place < table.count; place++)
            puts(score_row(&table.top[place], place + 1).text);
    }
    if (printed == 0)
        puts("No scores yet.");
    scores_free(&scores);
    return EXIT_DONE;
}

static bool check_picture(const Recording *recording, Error *error)
{
    Cell cells[FILM_CELLS];
    Buffer frames = {0};
    bool sound = true;
    for (int i = 0; i < recording->count && sound; i++) {
        sound = second_picture(&recording->seconds[i], &frames);
        Reel reel = reel_open(&frames);
        sound =
            (sound && reel_play(&reel, TICKS_PER_SECOND, cells)) ||
            fail(error, "the picture is damaged after tick %d", recording->seconds[i].first_tick);
    }
    buffer_free(&frames);
    return sound;
}

int command_verify(const Request *request, Error *error)
{
    Recording recording;
    Run *run = NULL;
    if (recording_load(&recording, request->words[0], error)) {
        *error = recording.fault;
        if (recording.ended && check_picture(&recording, error))
            run = replay(&recording, NULL, error);
        if (!run)
            error_name_file(error, request->words[0]);
    }
    recording_free(&recording);
    if (!run)
        return EXIT_BAD_FILE;
    print_summary(run);
    run_free(run);
    return EXIT_DONE;
}

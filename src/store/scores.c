#include "scores.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SCORES_VERSION = 1, SCORES_SIZE_LIMIT = 32 << 20 };
enum {
    GAME,
    LEVEL,
    FINGERPRINT,
    DIFFICULTY,
    POINTS,
    TIME,
    OUTCOME,
    MEDAL,
    DATE,
    NAME,
    RUN,
    END,
    FIELD_COUNT
};

static bool check_version(const char *text, Error *error)
{
    const char *label = strstr(text, "arcade-scores ");
    const long version = label && label - text < 16 ? strtol(strchr(label, ' '), NULL, 10) : 0;
    return version <= SCORES_VERSION ||
           fail(error, "from a newer arcade (format %ld); left as it is", version);
}

static bool read_count(const char *text, int *count)
{
    int64_t number = 0;
    const bool read = text_to_number(text, &number) && number >= 0 && number <= INT32_MAX;
    *count = (int)number;
    return read;
}

/* The last field is a full stop, so that a line cut short is never taken for a whole one. */
static bool read_score(char *line, Score *score)
{
    char *fields[FIELD_COUNT];
    for (int i = 0; i < FIELD_COUNT; i++) {
        fields[i] = strsep(&line, "\t");
        if (!fields[i] || fields[i][0] == '\0')
            return false;
        text_clean(fields[i]);
    }
    char *end = NULL;
    const int difficulty = choice_find(DIFFICULTIES, fields[DIFFICULTY]);
    const int outcome = choice_find(OUTCOMES, fields[OUTCOME]);
    const int medal = choice_find(MEDALS, fields[MEDAL]);
    *score = (Score){
        .key = {.fingerprint = (uint32_t)strtoul(fields[FINGERPRINT], &end, 16),
                .difficulty = (Difficulty)difficulty},
        .outcome = (Outcome)outcome,
        .medal = (Medal)medal,
    };
    TEXT_SET(score->key.game, "%s", fields[GAME]);
    TEXT_SET(score->key.level, "%s", fields[LEVEL]);
    TEXT_SET(score->date, "%s", fields[DATE]);
    TEXT_SET(score->name, "%s", fields[NAME]);
    TEXT_SET(score->run, "%s", fields[RUN]);
    return !line && strcmp(fields[END], ".") == 0 && *end == '\0' && difficulty >= 0 &&
           outcome >= 0 && medal >= 0 && !strchr(score->run, '/') &&
           read_count(fields[POINTS], &score->points) && read_count(fields[TIME], &score->time);
}

static int compare_keys(const TableKey *a, const TableKey *b)
{
    int order = strcmp(a->game, b->game);
    order = order ? order : strcmp(a->level, b->level);
    order = order ? order : int_sign((int64_t)a->fingerprint - b->fingerprint);
    return order ? order : (int)a->difficulty - (int)b->difficulty;
}

/* A time beats none, and of two equal results the earlier keeps its place. */
static int compare_scores(const void *first, const void *second)
{
    const Score *a = first;
    const Score *b = second;
    int order = compare_keys(&a->key, &b->key);
    order = order ? order : (a->time == 0) - (b->time == 0);
    order = order ? order : a->time - b->time;
    order = order ? order : b->points - a->points;
    return order ? order : strcmp(a->run, b->run);
}

/* A run whose end could not be written may be resumed and entered again. The better line counts. */
static int compare_runs(const void *a, const void *b)
{
    const int order = strcmp(((const Score *)a)->run, ((const Score *)b)->run);
    return order ? order : compare_scores(a, b);
}

static void put_in_order(Scores *scores)
{
    qsort(scores->scores, (size_t)scores->count, sizeof(Score), compare_runs);
    int kept = 1;
    for (int i = 1; i < scores->count; i++)
        if (strcmp(scores->scores[i].run, scores->scores[kept - 1].run) != 0)
            scores->scores[kept++] = scores->scores[i];
    scores->count = kept;
    qsort(scores->scores, (size_t)scores->count, sizeof(Score), compare_scores);
}

bool scores_parse(Scores *scores, char *text, size_t size, Error *error)
{
    *scores = (Scores){0};
    if (!check_version(text, error))
        return false;
    LineReader reader = lines_begin(text, size);
    for (Line line; lines_next(&reader, &line);) {
        scores->scores =
            reserve(scores->scores, &scores->capacity, scores->count + 1, sizeof(Score));
        scores->count += read_score(line.text, &scores->scores[scores->count]);
    }
    if (scores->count > 0)
        put_in_order(scores);
    return true;
}

bool scores_load(Scores *scores, Error *error)
{
    Path path;
    Buffer text = {0};
    *scores = (Scores){0};
    if (!path_in(&path, HOME_STATE, error, "scores.txt") || !file_exists(path.text))
        return true;
    if (!file_read(path.text, SCORES_SIZE_LIMIT, &text, error))
        return false;
    const bool parsed = scores_parse(scores, (char *)text.bytes, (size_t)text.size, error);
    if (!parsed)
        error_name_file(error, path.text);
    buffer_free(&text);
    return parsed;
}

void scores_free(Scores *scores)
{
    free(scores->scores);
    *scores = (Scores){0};
}

static bool append_locked(int descriptor, const char *path, const Score *score, Error *error)
{
    char head[64] = "";
    char last = '\n';
    const off_t size = lseek(descriptor, 0, SEEK_END);
    if (size > 0 && (pread(descriptor, head, sizeof head - 1, 0) < 0 ||
                     pread(descriptor, &last, 1, size - 1) < 0))
        return file_fail(path, error);
    const bool has_room = size < SCORES_SIZE_LIMIT - (off_t)sizeof *score;
    if (!has_room)
        error_set(error, (Place){0, 0}, "at its limit of %d MiB; move it away",
                  SCORES_SIZE_LIMIT >> 20);
    if (!has_room || !check_version(head, error)) {
        error_name_file(error, path);
        return false;
    }

    Buffer line = {0};
    if (size == 0)
        buffer_format(&line, "arcade-scores %d\n", SCORES_VERSION);
    buffer_format(
        &line, "%s%s\t%s\t%08" PRIx32 "\t%s\t%d\t%d\t%s\t%s\t%s\t%s\t%s\t.\n",
        last == '\n' ? "" : "\n", score->key.game, score->key.level, score->key.fingerprint,
        choice_name(DIFFICULTIES, (int)score->key.difficulty).text, score->points, score->time,
        choice_name(OUTCOMES, (int)score->outcome).text,
        choice_name(MEDALS, (int)score->medal).text, score->date, score->name, score->run);
    const bool added = file_append(descriptor, path, &line, error);
    buffer_free(&line);
    return added;
}

bool scores_add(const Score *score, Error *error)
{
    Path path;
    const int descriptor = path_in(&path, HOME_STATE, error, "scores.txt")
                               ? file_create(path.text, O_APPEND, error)
                               : -1;
    if (descriptor < 0)
        return false;
    while (fcntl(descriptor, F_SETLKW, &(struct flock){.l_type = F_WRLCK}) != 0 && errno == EINTR)
        continue;
    const bool added = append_locked(descriptor, path.text, score, error);
    close(descriptor);
    return added;
}

ScoreTable scores_table(const Scores *scores, const TableKey *key)
{
    int first = 0;
    for (int end = scores->count; first < end;) {
        const int middle = (first + end) / 2;
        if (compare_keys(&scores->scores[middle].key, key) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    ScoreTable table = {0};
    for (int i = first; i < scores->count && compare_keys(&scores->scores[i].key, key) == 0; i++) {
        table.top = &scores->scores[first];
        table.count = int_min(++table.runs, TABLE_SIZE);
        table.won |= scores->scores[i].outcome == OUTCOME_WON;
        table.medal = (Medal)int_max((int)table.medal, (int)scores->scores[i].medal);
    }
    return table;
}

Phrase score_result(const Score *score)
{
    Phrase result = phrase_time(score->time);
    if (score->time == 0)
        TEXT_SET(result.text, "%d", score->points);
    return result;
}

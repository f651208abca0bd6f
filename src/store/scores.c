#include "scores.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SLOT_COUNT = 64 };

/* FNV-1a. These hashes are never stored, and hash_text would double the time to read the file. */
static uint64_t quick_hash(uint64_t hash, const char *text)
{
    for (hash ^= 0xcbf29ce484222325; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3;
    return hash;
}

int table_keys_compare(const TableKey *a, const TableKey *b)
{
    int order = strcmp(a->game, b->game);
    if (order == 0)
        order = strcmp(a->level, b->level);
    if (order == 0)
        order = int_sign((int64_t)a->fingerprint - b->fingerprint);
    if (order == 0)
        order = b->rules_version - a->rules_version;
    if (order == 0)
        order = (int)a->difficulty - (int)b->difficulty;
    return order;
}

int results_compare(SeatResult a, SeatResult b)
{
    if (a.time == b.time)
        return int_sign((int64_t)b.score - a.score);
    if (a.time == 0 || b.time == 0)
        return a.time == 0 ? 1 : -1;
    return a.time < b.time ? -1 : 1;
}

Score score_of_result(const TableKey *key, SeatResult result)
{
    return (Score){.key = *key,
                   .points = result.score,
                   .time = result.time,
                   .outcome = result.outcome,
                   .medal = result.medal};
}

SeatResult result_of_score(const Score *score)
{
    return (SeatResult){.score = score->points,
                        .time = score->time,
                        .outcome = score->outcome,
                        .medal = score->medal};
}

/* Of two equal results, the earlier run keeps its place. */
static bool is_better(const Score *a, const Score *b)
{
    const int order = results_compare(result_of_score(a), result_of_score(b));
    return order != 0 ? order < 0 : strcmp(a->run, b->run) < 0;
}

/* The slot of a key's table, or the empty one where it would go. */
static ScoreTable *find_slot(const Scores *scores, const TableKey *key)
{
    const uint64_t numbers =
        (uint64_t)key->rules_version << 34 | (uint64_t)key->fingerprint << 2 | key->difficulty;
    const uint64_t hash = quick_hash(quick_hash(numbers, key->game), key->level);
    for (uint64_t i = hash ^ hash >> 32;; i++) {
        ScoreTable *slot = &scores->slots[i & (uint64_t)(scores->slot_count - 1)];
        if (slot->count == 0 || table_keys_compare(&slot->top->key, key) == 0)
            return slot;
    }
}

static void make_room_for_a_table(Scores *scores)
{
    if (2 * scores->table_count < scores->slot_count)
        return;
    ScoreTable *old = scores->slots;
    const int old_count = scores->slot_count;
    scores->slot_count = int_max(FIRST_SLOT_COUNT, 2 * old_count);
    scores->slots = allocate(scores->slot_count, sizeof *old);
    for (int i = 0; i < old_count; i++)
        if (old[i].count > 0)
            *find_slot(scores, &old[i].top->key) = old[i];
    free(old);
}

/* The place that a new score takes over before it moves up: that of the same run, a new one at the
 * end, or the last. A run whose end could not be written may be entered twice. */
static int choose_place(ScoreTable *table, const Score *score)
{
    for (int i = 0; i < table->count; i++)
        if (strcmp(table->top[i].run, score->run) == 0)
            return i;
    if (table->count == TABLE_SIZE)
        return TABLE_SIZE - 1;
    Score *longer = allocate(table->count + 1, sizeof *longer);
    for (int i = 0; i < table->count; i++)
        longer[i] = table->top[i];
    free(table->top);
    table->top = longer;
    table->top[table->count] = *score;
    return table->count++;
}

static TableDigest digest_of(const TableKey *key)
{
    return (TableDigest){quick_hash(quick_hash(key->difficulty, key->game), key->level),
                         (int64_t)key->rules_version << 32 | key->fingerprint};
}

void scores_insert(Scores *scores, const Score *score)
{
    scores->runs =
        reserve(scores->runs, &scores->run_capacity, scores->run_count + 1, sizeof *scores->runs);
    scores->runs[scores->run_count++] = quick_hash(0, score->run);
    make_room_for_a_table(scores);
    ScoreTable *table = find_slot(scores, &score->key);
    if (table->count == 0) {
        scores->digests = reserve(scores->digests, &scores->digest_capacity,
                                  scores->table_count + 1, sizeof *scores->digests);
        scores->digests[scores->table_count++] = digest_of(&score->key);
    }
    if (score->outcome == OUTCOME_WON)
        table->won = true;
    if (score->outcome != OUTCOME_PLAYING)
        table->finished = true;
    table->medal = (Medal)int_max((int)table->medal, (int)score->medal);
    if (table->count == TABLE_SIZE && !is_better(score, &table->top[TABLE_SIZE - 1]))
        return;

    int place = choose_place(table, score);
    if (is_better(&table->top[place], score))
        return;
    for (; place > 0 && is_better(score, &table->top[place - 1]); place--)
        table->top[place] = table->top[place - 1];
    table->top[place] = *score;
}

void scores_free(Scores *scores)
{
    for (int i = 0; i < scores->slot_count; i++)
        free(scores->slots[i].top);
    free(scores->slots);
    free(scores->digests);
    free(scores->runs);
    free(scores->unsaved);
    *scores = (Scores){0};
}

ScoreTable scores_table(const Scores *scores, const TableKey *key)
{
    return scores->slots ? *find_slot(scores, key) : (ScoreTable){0};
}

bool scores_find_earlier(const Scores *scores, const TableKey *today, TableKey *key)
{
    TableDigest before = digest_of(key);
    if (key->rules_version == today->rules_version)
        before.edition -= key->fingerprint;
    int64_t latest = -1;
    for (int i = 0; i < scores->table_count; i++) {
        const TableDigest *digest = &scores->digests[i];
        if (digest->level_hash == before.level_hash && digest->edition < before.edition &&
            digest->edition > latest)
            latest = digest->edition;
    }
    if (latest < 0)
        return false;
    key->rules_version = (int)(latest >> 32);
    key->fingerprint = (uint32_t)latest;
    return true;
}

static int compare_tables(const void *a, const void *b)
{
    return table_keys_compare(&((const ScoreTable *)a)->top->key,
                              &((const ScoreTable *)b)->top->key);
}

ScoreTable *scores_list(const Scores *scores)
{
    ScoreTable *tables = allocate(scores->table_count + 1, sizeof *tables);
    for (int i = 0, count = 0; i < scores->slot_count; i++)
        if (scores->slots[i].count > 0)
            tables[count++] = scores->slots[i];
    qsort(tables, (size_t)scores->table_count, sizeof *tables, compare_tables);
    return tables;
}

bool scores_have_run(const Scores *scores, const char *run)
{
    const uint64_t hash = quick_hash(0, run);
    for (int i = 0; i < scores->run_count; i++)
        if (scores->runs[i] == hash)
            return true;
    return false;
}

Phrase score_result(const Score *score)
{
    Phrase result = phrase_time(score->time);
    if (score->time == 0)
        TEXT_SET(result.text, "%d", score->points);
    return result;
}

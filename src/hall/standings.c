#include "standings.h"

#include "board_ranking.h"
#include "store/beaten.h"

#include <stdlib.h>
#include <string.h>

typedef struct MedalWon {
    const BoardEntry *entry;
    const TableKey *key;
} MedalWon;

static int compare_levels(const MedalWon *one, const MedalWon *other)
{
    const int order = strcmp(one->key->game, other->key->game);
    return order != 0 ? order : strcmp(one->key->level, other->key->level);
}

/* By author and level, with the best medal first. */
static int compare_medals(const void *a, const void *b)
{
    const MedalWon *one = a;
    const MedalWon *other = b;
    int order = board_compare_authors(one->entry, other->entry);
    if (order == 0)
        order = compare_levels(one, other);
    return order != 0 ? order
                      : (int)other->entry->check.result.medal - (int)one->entry->check.result.medal;
}

static bool is_ahead(const Standing *a, const Standing *b)
{
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
        if (a->medals[medal] != b->medals[medal])
            return a->medals[medal] > b->medals[medal];
    return false;
}

static int insert(Standing standings[STANDING_LIMIT], int count, const Standing *standing)
{
    int place = count;
    for (; place > 0 && is_ahead(standing, &standings[place - 1]); place--)
        if (place < STANDING_LIMIT)
            standings[place] = standings[place - 1];
    if (place < STANDING_LIMIT)
        standings[place] = *standing;
    return int_min(count + 1, STANDING_LIMIT);
}

/* Anybody could make a level that gives gold, so those in the hall do not count. */
static bool gives_medals(const TableKey *key, Difficulty difficulty)
{
    const PlayKind kind = play_kind_of(key);
    return key->difficulty == difficulty && !strchr(key->level, '@') &&
           (kind == PLAY_LEVEL || kind == PLAY_TOUR);
}

int standings_by_medals(const Board *board, Difficulty difficulty, const char *own_name,
                        Standing standings[STANDING_LIMIT])
{
    MedalWon *won = allocate(board->ranked_count + 1, sizeof *won);
    int won_count = 0;
    for (int i = 0; i < board->ranked_count; i++) {
        const BoardEntry *entry = board->ranking[i];
        if (entry->has_checked_medal && gives_medals(board_key(board, entry), difficulty))
            won[won_count++] = (MedalWon){entry, board_key(board, entry)};
    }
    qsort(won, (size_t)won_count, sizeof *won, compare_medals);

    int count = 0;
    for (int first = 0, end = 0; first < won_count; first = end) {
        const BoardEntry *own = won[first].entry;
        Standing standing = {.author = board_author(own), .is_own = board_is_own(own, own_name)};
        for (; end < won_count && board_compare_authors(own, won[end].entry) == 0; end++)
            if (end == first || compare_levels(&won[end - 1], &won[end]) != 0)
                standing.medals[won[end].entry->check.result.medal]++;
        count = insert(standings, count, &standing);
    }
    free(won);
    return count;
}

/* The player held the record if all that is above their entry was posted after it. */
static bool was_record(BoardTable table, int place)
{
    for (int i = 0; i < place; i++)
        if (table.entries[i]->posted_at < table.entries[place]->posted_at)
            return false;
    return true;
}

static int64_t number_of(const BoardEntry *entry)
{
    Hash hash = {0};
    hash_text(&hash, entry->name);
    return (int64_t)(hash.value >> 1);
}

static bool is_among(const int64_t *numbers, int count, int64_t number)
{
    for (int i = 0; i < count; i++)
        if (numbers[i] == number)
            return true;
    return false;
}

int standings_add_losses(const Board *board, const char *own_name, Loss losses[LOSS_LIMIT],
                         int count)
{
    int told_count = 0;
    int64_t *told = beaten_load(&told_count);
    int64_t *beaten = allocate(board->checks.key_count + 1, sizeof *beaten);
    int beaten_count = 0;
    bool has_news = false;
    for (int first = 0; first < board->ranked_count; first += board_table_at(board, first).count) {
        const BoardTable table = board_table_at(board, first);
        int place = 1;
        while (place < table.count && !board_is_own(table.entries[place], own_name))
            place++;
        if (place == table.count || table.entries[0]->check.verdict != VERDICT_PROVEN)
            continue;
        const BoardEntry *own = table.entries[place];
        beaten[beaten_count++] = number_of(own);
        if (is_among(told, told_count, number_of(own)))
            continue;
        has_news = true;
        const bool is_told_in_version_1 = is_among(told, told_count, own->check.changed_at);
        if (!is_told_in_version_1 && was_record(table, place) && count < LOSS_LIMIT)
            losses[count++] = (Loss){board_score(board, table.entries[place]),
                                     board_score(board, table.entries[0])};
    }
    if (has_news)
        beaten_save(beaten, beaten_count);
    free(told);
    free(beaten);
    return count;
}

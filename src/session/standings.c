#include "standings.h"

#include "board_ranking.h"
#include "store/beaten.h"

#include <stdlib.h>
#include <string.h>

static int compare_authors(const void *a, const void *b)
{
    return board_compare_authors(*(const BoardEntry *const *)a, *(const BoardEntry *const *)b);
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
    const Contest contest = contest_of(key);
    return key->difficulty == difficulty && !strchr(key->level, '@') &&
           (contest == CONTEST_LEVEL || contest == CONTEST_TOUR);
}

int standings_by_medals(const Board *board, Difficulty difficulty, const char *own_name,
                        Standing standings[STANDING_LIMIT])
{
    const size_t size = sizeof(const BoardEntry *);
    const BoardEntry **won = allocate(board->ranked_count + 1, size);
    int won_count = 0;
    for (int i = 0; i < board->ranked_count; i++) {
        const BoardEntry *entry = board->ranking[i];
        if (entry->finding.verdict == VERDICT_PROVEN && entry->finding.result.medal != MEDAL_NONE &&
            gives_medals(board_key(board, entry), difficulty))
            won[won_count++] = entry;
    }
    qsort(won, (size_t)won_count, size, compare_authors);
    int count = 0;
    for (int first = 0, end = 0; first < won_count; first = end) {
        Standing standing = {.author = board_author(won[first]),
                             .is_own = board_is_own(won[first], own_name)};
        for (; end < won_count && board_compare_authors(won[first], won[end]) == 0; end++)
            standing.medals[won[end]->finding.result.medal]++;
        count = insert(standings, count, &standing);
    }
    free(won);
    return count;
}

/* The player held the record if all that is above their entry was posted after it. */
static bool was_record(BoardTable table, int place)
{
    for (int i = 0; i < place; i++)
        if (table.entries[i]->finding.changed_at < table.entries[place]->finding.changed_at)
            return false;
    return true;
}

static bool is_among(const int64_t *times, int count, int64_t time)
{
    for (int i = 0; i < count; i++)
        if (times[i] == time)
            return true;
    return false;
}

int standings_add_losses(const Board *board, const char *own_name, Loss losses[LOSS_LIMIT],
                         int count)
{
    int told_count = 0;
    int64_t *told = beaten_load(&told_count);
    int64_t *beaten = allocate(board->findings.key_count + 1, sizeof *beaten);
    int beaten_count = 0;
    bool has_news = false;
    for (int first = 0; first < board->ranked_count; first += board_table_at(board, first).count) {
        const BoardTable table = board_table_at(board, first);
        int place = 1;
        while (place < table.count && !board_is_own(table.entries[place], own_name))
            place++;
        if (place == table.count || table.entries[0]->finding.verdict != VERDICT_PROVEN)
            continue;
        const int64_t posted_at = table.entries[place]->finding.changed_at;
        beaten[beaten_count++] = posted_at;
        if (is_among(told, told_count, posted_at))
            continue;
        has_news = true;
        if (was_record(table, place) && count < LOSS_LIMIT)
            losses[count++] = (Loss){board_score(board, table.entries[place]),
                                     board_score(board, table.entries[0])};
    }
    if (has_news)
        beaten_save(beaten, beaten_count);
    free(told);
    free(beaten);
    return count;
}

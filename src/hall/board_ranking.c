#include "board_ranking.h"

#include <stdlib.h>
#include <string.h>

enum { RESTORE_SECONDS = 3600 };

int board_compare_authors(const BoardEntry *a, const BoardEntry *b)
{
    const int order = int_sign((int64_t)a->folder->uid - b->folder->uid);
    if (order != 0 || !a->folder->is_kiosk)
        return order;
    return strcmp(a->check.guest, b->check.guest);
}

/* By table and then by result. Of two equal results, the one that was posted first is ahead. A
 * backup may keep only whole seconds, so the last word goes to the names. */
static int compare_by_result(const void *a, const void *b)
{
    const BoardEntry *one = *(const BoardEntry *const *)a;
    const BoardEntry *other = *(const BoardEntry *const *)b;
    int order = one->check.table - other->check.table;
    if (order == 0)
        order = results_compare(one->check.result, other->check.result);
    if (order == 0)
        order = int_sign(one->posted_at - other->posted_at);
    return order != 0 ? order : strcmp(board_author(one).text, board_author(other).text);
}

static int compare_by_author(const void *a, const void *b)
{
    const int order =
        board_compare_authors(*(const BoardEntry *const *)a, *(const BoardEntry *const *)b);
    return order != 0 ? order : compare_by_result(a, b);
}

/* The time of posting is the poster's word, so a file that the kernel saw change after a contest's
 * end does not count in it. That cannot be asked if the contest's own file is as new, as after a
 * restore, and need not be of a guest, who cannot set a time. */
static bool is_in_time(const Board *board, const BoardEntry *entry)
{
    const Contest *contest =
        contests_find(&board->checker.contests, board_key(board, entry), &(int){0});
    if (!contest)
        return true;
    const int64_t changed_at = entry->check.changed_at / NANOSECONDS_PER_SECOND;
    return contest_is_in_time(contest, entry->posted_at / NANOSECONDS_PER_SECOND) &&
           (changed_at <= contest->end + CONTEST_GRACE_SECONDS ||
            (contest->changed_at > contest->end &&
             changed_at <= contest->changed_at + RESTORE_SECONDS) ||
            (entry->folder->is_kiosk && entry->check.guest[0]));
}

void board_rank(Board *board)
{
    const size_t size = sizeof(const BoardEntry *);
    const BoardEntry **ranking = allocate(board->count + 1, size);
    int count = 0;
    for (int i = 0; i < board->count; i++) {
        const BoardEntry *entry = &board->entries[i];
        if ((entry->check.verdict == VERDICT_PROVEN ||
             entry->check.verdict == VERDICT_OTHER_RULES) &&
            is_in_time(board, entry))
            ranking[count++] = entry;
    }
    qsort(ranking, (size_t)count, size, compare_by_author);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (kept == 0 || ranking[i]->check.table != ranking[kept - 1]->check.table ||
            board_compare_authors(ranking[i], ranking[kept - 1]) != 0)
            ranking[kept++] = ranking[i];
    qsort(ranking, (size_t)kept, size, compare_by_result);
    free(board->ranking);
    board->ranking = ranking;
    board->ranked_count = kept;
    board->steps_unranked = 0;
    board->rankings_made++;
}

/* The first place in the ranking whose table is this one or a later. */
static int find_start(const Board *board, int table)
{
    int low = 0;
    for (int high = board->ranked_count; low < high;) {
        const int middle = (low + high) / 2;
        if (board->ranking[middle]->check.table < table)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

BoardTable board_table_at(const Board *board, int first)
{
    return (BoardTable){board->ranking + first,
                        find_start(board, board->ranking[first]->check.table + 1) - first};
}

BoardTable board_table(const Board *board, const TableKey *key)
{
    const int table = entry_checks_find_table(&board->checks, key);
    const int first = find_start(board, table);
    return first < board->ranked_count && board->ranking[first]->check.table == table
               ? board_table_at(board, first)
               : (BoardTable){0};
}

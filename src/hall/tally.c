#include "tally.h"

#include "board_ranking.h"

#include <stdlib.h>
#include <string.h>

/* Below these places a result is worth a point in a contest, and nothing in a month. */
static const int points_by_place[TABLE_SIZE] = {25, 18, 15, 12, 10, 8, 6, 4, 3, 2};

static bool is_of_round(const TableKey *key, const TableKey *round)
{
    return strcmp(key->level, round->level) == 0 &&
           (!round->game[0] || strcmp(key->game, round->game) == 0);
}

/* A round has a second table if the rules changed while it was open. An author's better place
 * counts. */
static void give_points(Tally *tally, const BoardEntry *entry, int round, int points)
{
    const AuthorId author = board_author_id(entry);
    int index = 0;
    while (index < tally->count && tally->rows[index].author != author)
        index++;
    if (index == tally->count) {
        tally->rows = reserve(tally->rows, &tally->capacity, ++tally->count, sizeof(TallyRow));
        tally->rows[index] = (TallyRow){author, .name = board_author(entry)};
    }
    TallyRow *row = &tally->rows[index];
    if (row->last_round != round) {
        row->rounds++;
        row->last_round = round;
        row->last_points = 0;
    }
    if (points <= row->last_points)
        return;
    row->wins += points == points_by_place[0] ? 1 : 0;
    row->points += points - row->last_points;
    row->last_points = points;
}

/* Equal results share a place. */
static void add_table(Tally *tally, BoardTable table, int round, int rows, bool trusts)
{
    const BoardEntry *above = NULL;
    for (int i = 0, counted = 0, place = 0; i < table.count && counted < rows; i++) {
        const BoardEntry *entry = table.entries[i];
        tally->unchecked += entry->has_checked_result ? 0 : 1;
        if (!entry->has_checked_result && !trusts)
            continue;
        if (above && results_compare(above->check.result, entry->check.result) != 0)
            place = counted;
        give_points(tally, entry, round, place < TABLE_SIZE ? points_by_place[place] : 1);
        above = entry;
        counted++;
    }
}

static void add_round(Tally *tally, const Board *board, const TableKey *key, int round, bool trusts)
{
    for (int first = 0; first < board->ranked_count; first += board_table_at(board, first).count)
        if (is_of_round(board_key(board, board->ranking[first]), key))
            add_table(tally, board_table_at(board, first), round,
                      play_kind_of(key) == PLAY_DAILY ? TABLE_SIZE : INT32_MAX, trusts);
}

static int compare_merit(const TallyRow *one, const TallyRow *other)
{
    return one->points != other->points ? other->points - one->points : other->wins - one->wins;
}

static int compare_rows(const void *a, const void *b)
{
    const int order = compare_merit(a, b);
    return order != 0 ? order
                      : strcmp(((const TallyRow *)a)->name.text, ((const TallyRow *)b)->name.text);
}

static void give_places(Tally *tally)
{
    TallyRow *rows = tally->rows;
    if (tally->count > 0)
        qsort(rows, (size_t)tally->count, sizeof *rows, compare_rows);
    for (int i = 0; i < tally->count; i++)
        rows[i].place =
            i > 0 && compare_merit(&rows[i - 1], &rows[i]) == 0 ? rows[i - 1].place : i + 1;
}

Tally tally_of_contest(const Board *board, const Contest *contest, bool trusts)
{
    Tally tally = {0};
    for (int round = 0; round < contest->round_count; round++) {
        const TableKey key = contest_round_key(contest, round);
        add_round(&tally, board, &key, round + 1, trusts);
    }
    give_places(&tally);
    return tally;
}

TableKey tally_key_of_day(int day)
{
    TableKey key = {0};
    TEXT_SET(
        key.level, "%s",
        table_key_for(PLAY_DAILY, daily_plan(day).game, daily_date(day).text, 0, DIFFICULTY_NORMAL)
            .level);
    return key;
}

Tally tally_of_month(const Board *board, int day)
{
    Tally tally = {0};
    const int first = daily_first_of_month(day);
    for (int each = first; daily_first_of_month(each) == first; each++) {
        const TableKey key = tally_key_of_day(each);
        add_round(&tally, board, &key, 1 + each - first, false);
    }
    give_places(&tally);
    return tally;
}

void tally_free(Tally *tally)
{
    free(tally->rows);
    *tally = (Tally){0};
}

const BoardEntry *tally_find_best(const Board *board, const TableKey *round)
{
    const BoardEntry *best = NULL;
    for (int first = 0; first < board->ranked_count; first += board_table_at(board, first).count) {
        const BoardTable table = board_table_at(board, first);
        const TableKey *key = board_key(board, table.entries[0]);
        if (!is_of_round(key, round) ||
            (best && board_key(board, best)->rules_version >= key->rules_version))
            continue;
        for (int i = table.count - 1; i >= 0; i--)
            if (table.entries[i]->has_checked_result)
                best = table.entries[i];
    }
    return best;
}

Phrase tally_name_leaders(const Tally *tally)
{
    int leaders = 0;
    while (leaders < tally->count && tally->rows[leaders].place == 1)
        leaders++;
    Phrase names = {""};
    if (leaders > 0)
        names = tally->rows[0].name;
    if (leaders == 2)
        TEXT_APPEND(names.text, " and %s", tally->rows[1].name.text);
    if (leaders > 2)
        TEXT_APPEND(names.text, " and %d more", leaders - 1);
    return names;
}

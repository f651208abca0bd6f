/* `arcade scores --hall`, which prints the board that the host's users share. */
#include "commands.h"

#include "hall/board_ranking.h"
#include "hall/past_winners.h"
#include "hall/standings.h"
#include "hall/tally.h"
#include "ui/score_row.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DAILY_TABLES_PRINTED = 7 };

typedef struct ListedTable {
    const TableKey *key;
    BoardTable table;
} ListedTable;

static bool is_proven(const ListedTable *listed)
{
    return listed->table.entries[0]->check.verdict == VERDICT_PROVEN;
}

/* Tables made under other rules cannot be checked, so they come last. */
static int compare_tables(const void *a, const void *b)
{
    if (is_proven(a) != is_proven(b))
        return is_proven(a) ? -1 : 1;
    return table_keys_compare(((const ListedTable *)a)->key, ((const ListedTable *)b)->key);
}

static void print_table(const Board *board, const ListedTable *listed)
{
    printf("%s %s, %s", listed->key->game, listed->key->level,
           difficulty_names[listed->key->difficulty]);
    if (!is_proven(listed))
        printf(" (other rules, version %d; not checked)", listed->key->rules_version);
    putchar('\n');
    for (int i = 0; i < int_min(listed->table.count, TABLE_SIZE); i++) {
        const Score score = board_score(board, listed->table.entries[i]);
        puts(score_row(&score, i + 1).text);
    }
}

/* Prints the tables of one game, or of all if `game` is NULL. Returns how many there were. */
static int print_tables(const Board *board, const Game *game)
{
    ListedTable *tables = allocate(board->checks.key_count + 1, sizeof *tables);
    int count = 0;
    for (int first = 0; first < board->ranked_count; first += board_table_at(board, first).count) {
        const TableKey *key = board_key(board, board->ranking[first]);
        const bool is_old = play_kind_of(key) == PLAY_DAILY &&
                            daily_day_of(table_name(key)) <= daily_today() - DAILY_TABLES_PRINTED;
        if (!is_old && (!game || strcmp(game->name, key->game) == 0))
            tables[count++] = (ListedTable){key, board_table_at(board, first)};
    }
    qsort(tables, (size_t)count, sizeof *tables, compare_tables);
    for (int i = 0; i < count; i++) {
        if (i > 0)
            putchar('\n');
        print_table(board, &tables[i]);
    }
    free(tables);
    return count;
}

static void print_standings(const Board *board)
{
    Standing standings[STANDING_LIMIT];
    const int count = standings_by_medals(board, DIFFICULTY_NORMAL, standings);
    if (count > 0)
        puts("\nmedals, normal: gold, silver, bronze");
    for (int i = 0; i < count; i++)
        printf("%2d  %3d %3d %3d  %s\n", i + 1, standings[i].medals[MEDAL_GOLD],
               standings[i].medals[MEDAL_SILVER], standings[i].medals[MEDAL_BRONZE],
               standings[i].name.text);
}

static void print_tally(const Tally *tally)
{
    for (int i = 0; i < tally->count; i++)
        printf("%2d  %4d %3d %3d  %s\n", tally->rows[i].place, tally->rows[i].points,
               tally->rows[i].wins, tally->rows[i].rounds, tally->rows[i].name.text);
}

static void print_contest(const Board *board, const Contest *contest)
{
    Tally tally = tally_of_contest(board, contest, false);
    const bool has_unchecked = tally.unchecked > 0;
    printf("\ncontest %s (%s), %s: points, wins, rounds\n", contest->title, contest->name,
           contest_describe_time(contest).text);
    print_tally(&tally);
    tally_free(&tally);
    if (!has_unchecked)
        return;
    tally = tally_of_contest(board, contest, true);
    puts("with the runs under other rules, which are not checked:");
    print_tally(&tally);
    tally_free(&tally);
}

static void print_challenges(const Board *board)
{
    Tally tally = tally_of_month(board, daily_today());
    if (tally.count > 0)
        printf("\ndaily challenges, %s: points, wins, days\n",
               daily_month_name(daily_today()).text);
    print_tally(&tally);
    tally_free(&tally);
    Winners winners = past_winners(board);
    if (winners.count > 0)
        puts("\npast winners of the daily challenge");
    for (int i = 0; i < winners.count; i++)
        printf("%-10s  %10s  %s\n", winners.items[i].period, winners.items[i].result,
               winners.items[i].name.text);
    winners_free(&winners);
}

static void print_unchecked(const Board *board)
{
    for (int i = 0; i < board->folder_count; i++) {
        const int count = board_count_unchecked(board, &board->folders[i]);
        if (count > 0)
            printf("\nstill unchecked, and not listed: %d of the entries of %s\n", count,
                   board->folders[i].account);
    }
}

int command_board(const Request *request, Error *error)
{
    if (request->word_count > 0) {
        error_set(error, (Place){0, 0},
                  "the board is printed for a whole game; leave the level out");
        return EXIT_BAD_USAGE;
    }
    Board board = {0};
    while (board.phase != BOARD_COMPLETE)
        board_step(&board);
    const bool has_hall = board.hall.text[0];
    *error = board.trouble;
    if (!has_hall && !error->text[0])
        error_set(
            error, (Place){0, 0},
            "this host has no hall; root can make one with 'install -d -m 1777 /var/games/arcade'");
    if (has_hall && print_tables(&board, request->game) == 0)
        puts("No scores yet.");
    if (!request->game) {
        print_standings(&board);
        print_challenges(&board);
        for (int i = 0; i < board.checker.contests.count; i++)
            print_contest(&board, &board.checker.contests.items[i]);
    }
    print_unchecked(&board);
    board_free(&board);
    return has_hall ? EXIT_DONE : EXIT_BAD_FILE;
}

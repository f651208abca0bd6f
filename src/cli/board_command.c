/* `arcade scores --hall`, which prints the board that the host's users share. */
#include "commands.h"

#include "hall/board_ranking.h"
#include "hall/standings.h"
#include "ui/score_row.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
        if (!game || strcmp(game->name, key->game) == 0)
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
    const int count = standings_by_medals(board, DIFFICULTY_NORMAL, "", standings);
    if (count > 0)
        puts("\nmedals, normal: gold, silver, bronze");
    for (int i = 0; i < count; i++)
        printf("%2d  %3d %3d %3d  %s\n", i + 1, standings[i].medals[MEDAL_GOLD],
               standings[i].medals[MEDAL_SILVER], standings[i].medals[MEDAL_BRONZE],
               standings[i].author.text);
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
    if (!request->game)
        print_standings(&board);
    print_unchecked(&board);
    board_free(&board);
    return has_hall ? EXIT_DONE : EXIT_BAD_FILE;
}

#include "past_winners.h"

#include "tally.h"

#include <string.h>

static void add_day(Winners *winners, const Board *board, int day)
{
    const TableKey key = tally_key_of_day(day);
    const BoardEntry *best = tally_find_best(board, &key);
    if (!best)
        return;
    const Score score = board_score(board, best);
    Winner winner = {.name = board_author(best)};
    TEXT_SET(winner.period, "%s", daily_date(day).text);
    TEXT_SET(winner.result, "%s", score_result(&score).text);
    winners_add(winners, &winner);
}

static void add_month(Winners *winners, const Board *board, int day)
{
    Tally tally = tally_of_month(board, day);
    if (tally.count > 0) {
        Winner winner = {.name = tally_name_leaders(&tally)};
        TEXT_SET(winner.period, "%.7s", daily_date(day).text);
        TEXT_SET(winner.result, "%d points", tally.rows[0].points);
        winners_add(winners, &winner);
    }
    tally_free(&tally);
}

/* The board has the whole of the last month, and no whole month before it. */
Winners past_winners(const Board *board)
{
    const int today = daily_today();
    const int last_month = daily_first_of_month(daily_first_of_month(today) - 1);
    Winners winners = {0};
    if (!board->hall.text[0])
        return winners;
    add_month(&winners, board, last_month);
    for (int day = today - 1; day > today - DAILY_DAYS_KEPT; day--)
        add_day(&winners, board, day);

    Winners stored = winners_load();
    for (int i = 0; i < stored.count; i++) {
        const Winner *each = &stored.items[i];
        const bool is_month = winner_is_of_month(each);
        const Phrase first_on_board =
            daily_date(is_month ? last_month : today - DAILY_DAYS_KEPT + 1);
        if (strncmp(each->period, first_on_board.text, strlen(each->period)) < 0)
            winners_add(&winners, each);
    }
    winners_free(&stored);
    winners_save(&winners);
    return winners;
}

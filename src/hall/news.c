#include "news.h"

#include <time.h>

#define WORK_PER_TICK MILLISECONDS(10)
#define URGENT_WORK_PER_TICK MILLISECONDS(16) /* while the player waits for a table */
#define GUEST_LIST_INTERVAL (2 * ONE_SECOND)

enum { CONTEST_SHOWN_SECONDS = 7 * SECONDS_PER_DAY }; /* before its start, and after its end */

static Contest find_current_contest(const Contests *contests)
{
    const time_t now = time(NULL);
    for (int i = 0; i < contests->count; i++)
        if (now > contests->items[i].start - CONTEST_SHOWN_SECONDS &&
            now < contests->items[i].end + CONTEST_SHOWN_SECONDS)
            return contests->items[i];
    return (Contest){0};
}

void hall_news_follow(HallNews *news, const BoardNeed *need, const char *name,
                      Difficulty difficulty, const Visit *visit)
{
    Board *board = &news->board;
    if (visit && clock_now() >= news->guests_listed_at + GUEST_LIST_INTERVAL) {
        news->guest_count = visit_list_others(visit, news->guests, LISTED_GUEST_LIMIT);
        news->guests_listed_at = clock_now();
    }
    if (board_has_met(board, need))
        return;
    board_set_need(board, need);
    const int rankings_before = board->rankings_made;
    const Micros deadline =
        clock_now() +
        (need->rows > 0 && !board_has_first_part(board) ? URGENT_WORK_PER_TICK : WORK_PER_TICK);
    while (board->phase != BOARD_COMPLETE && clock_now() < deadline)
        board_step(board);
    news->contest = find_current_contest(&board->checker.contests);
    if (board->rankings_made != rankings_before) {
        news->leader_count = standings_by_medals(board, difficulty, news->leaders);
        ranks_update(&news->ranks, board);
        news->rankings_seen++;
    }
    if (board->phase != BOARD_COMPLETE || need->scope != SCOPE_SUMMARY || !board->hall.text[0])
        return;
    news->headline_count = headlines_add(board, name, news->headlines, news->headline_count);
    winners_free(&news->winners);
    news->winners = past_winners(board);
}

void hall_news_free(HallNews *news)
{
    board_free(&news->board);
    ranks_free(&news->ranks);
    winners_free(&news->winners);
}

Micros hall_news_next_multiple(int seconds)
{
    return clock_now() + (seconds - time(NULL) % seconds) * ONE_SECOND;
}

/* What the menu and the hall's screen know of the host: its board, the standings, the player's lost
 * records and the other guests. It is gathered a little in each tick. */
#ifndef HALL_NEWS_H
#define HALL_NEWS_H

#include "base/clock.h"
#include "guests.h"
#include "standings.h"

enum { LISTED_GUEST_LIMIT = 40 };

/* Starts zeroed. */
typedef struct HallNews {
    Board board;
    Standing standings[STANDING_LIMIT];
    int standing_count;
    Loss losses[LOSS_LIMIT];
    int loss_count;
    PresentGuest guests[LISTED_GUEST_LIMIT];
    int guest_count;
    Micros guests_listed_at;
} HallNews;

/* For a tick. `name` is the player's, and `visit` is NULL outside a kiosk. */
void hall_news_follow(HallNews *news, const char *name, Difficulty difficulty, const Visit *visit);

static inline bool hall_news_is_complete(const HallNews *news)
{
    return news->board.phase == BOARD_COMPLETE;
}

/* For a screen that shows the date or the time left in the day: when the clock next passes a whole
 * multiple of so many seconds. */
Micros hall_news_next_multiple(int seconds);

/* "Harbour", "Harbour, time trial" or "the challenge of 2026-12-26". */
Phrase hall_news_table_title(const TableKey *key);

/* "owl took Harbour from you by 0.31 s" */
Phrase hall_news_describe_loss(const Loss *loss);

#endif

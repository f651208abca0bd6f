/* What the screens know of the host: its board, what follows from that, and the other guests. It is
 * gathered a little in each tick. */
#ifndef HALL_NEWS_H
#define HALL_NEWS_H

#include "base/clock.h"
#include "guests.h"
#include "headlines.h"
#include "past_winners.h"
#include "standings.h"

enum { LISTED_GUEST_LIMIT = 40 };

/* Starts zeroed. All but the board stays while that is read again. */
typedef struct HallNews {
    Board board;
    int rankings_seen; /* which goes up whenever the ranking changes */
    Standing leaders[STANDING_LIMIT];
    int leader_count;
    Ranks ranks;
    Headline headlines[HEADLINE_LIMIT];
    int headline_count;
    Winners winners;
    Contest
        contest; /* the first that is worth a place on the home screen; without rounds if none is */
    PresentGuest guests[LISTED_GUEST_LIMIT];
    int guest_count;
    Micros guests_listed_at;
} HallNews;

/* For a tick. `name` is the player's, and `visit` is NULL outside a kiosk. Headlines are gathered,
 * and taken to have been seen, only for a need of SCOPE_SUMMARY. */
void hall_news_follow(HallNews *news, const BoardNeed *need, const char *name,
                      Difficulty difficulty, const Visit *visit);
void hall_news_free(HallNews *news);

/* For a screen that shows the date or the time left in the day: when the clock next passes a whole
 * multiple of so many seconds. */
Micros hall_news_next_multiple(int seconds);

#endif

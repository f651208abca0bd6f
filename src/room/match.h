/* What a room plays, and when: the owner's choice, the countdowns and the ticks of each round. It
 * knows people, and nothing of their connections. */
#ifndef ROOM_MATCH_H
#define ROOM_MATCH_H

#include "base/clock.h"
#include "people.h"
#include "round.h"

#include <arcade/random.h>

typedef struct Match {
    People people;
    RoomChoice choice;
    Summary choice_summary; /* the fields that follow from the choice */
    Round round;
    Random seeds;

    /* These go up with each change that the members must hear of. */
    int state_version, choice_version;
    int choice_played; /* the version that the latest round was of */

    Micros starts_at;       /* when the countdown ends, or NEVER */
    bool is_next_round_due; /* so the countdown runs even if nobody is ready */
    Micros ticks_began;     /* ticks are timed from here, so that rounding does not add up */
    int64_t ticks_since;
    int most_seats, least_seats;
} Match;

/* Copies the choice, and fails if it cannot be played. `code` is empty for an open room. */
bool match_open(Match *match, const char *name, const char *code, const RoomChoice *choice,
                uint64_t seed, Error *error);
void match_free(Match *match);

/* The owner's orders. One that does not fit what is going on does nothing. */
void match_choose(Match *match, const RoomChoice *choice, Micros now);
void match_start(Match *match, Micros now);
void match_stop(Match *match, Micros now);

/* To be called after anybody has come, gone or changed their status. */
void match_follow_people(Match *match, Micros now);

/* Ends a countdown and plays the ticks that are due by `now`. */
void match_advance(Match *match, Micros now);

/* When match_advance will next have something to do. */
Micros match_deadline(const Match *match);

Summary match_summary(const Match *match);

#endif

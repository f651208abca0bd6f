/* The kinds of play, and the score table of each. A table other than a level's own is named
 * after its kind, as in "time-trial/harbour". No level's name has a slash in it. */
#ifndef SESSION_PLAY_KIND_H
#define SESSION_PLAY_KIND_H

#include "store/scores.h"

typedef enum PlayKind {
    PLAY_LEVEL,
    PLAY_TIME_TRIAL,
    PLAY_TOUR,
    PLAY_DAILY,
    PLAY_CONTEST, /* a round of one that somebody has put in the hall */
    PLAY_IN_TOUR, /* never a run's. Its table only holds the medal that a level gave in a tour */
} PlayKind;

/* Whether everybody plays it alone, on the same seed and at the same difficulty. */
static inline bool play_is_fixed(PlayKind kind)
{
    return kind == PLAY_DAILY || kind == PLAY_CONTEST;
}

/* `name` and `fingerprint` are those of the level or the tour. A daily challenge is named by its
 * date, and a round of a contest as in "cup@owl/2027-01-04/harbour". */
TableKey table_key_for(PlayKind kind, const Game *game, const char *name, uint32_t fingerprint,
                       Difficulty difficulty);

/* The kind that a table is of, and the name of its level or tour. */
PlayKind play_kind_of(const TableKey *key);
const char *table_name(const TableKey *key);

#endif

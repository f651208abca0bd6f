/* The kinds of contest, and the score table of each. A table other than a level's own is named
 * after its kind, as in "time-trial/harbour". No level's name has a slash in it. */
#ifndef SESSION_CONTEST_H
#define SESSION_CONTEST_H

#include "store/scores.h"

typedef enum Contest {
    CONTEST_LEVEL,
    CONTEST_TIME_TRIAL,
    CONTEST_TOUR,
    CONTEST_DAILY,
    CONTEST_IN_TOUR, /* never a run's. Its table only holds the medal that a level gave in a tour */
} Contest;

/* `name` and `fingerprint` are those of the level or the tour. A daily challenge is named by its
 * date. */
TableKey contest_table_key(Contest contest, const Game *game, const char *name,
                           uint32_t fingerprint, Difficulty difficulty);

/* The kind that a table is of, and the name of its level or tour. */
Contest contest_of(const TableKey *key);
const char *contest_name(const TableKey *key);

#endif

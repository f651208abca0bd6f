/* Putting a player's best runs in the hall. */
#ifndef SESSION_POSTING_H
#define SESSION_POSTING_H

#include "store/scores.h"

/* Posts each table's best that is not there yet, in place of the one before, and takes down old
 * daily challenges. It does nothing without a hall. `name` is the player's, which matters only for
 * a guest. */
bool posting_update(const Scores *scores, const char *name, int *posted_count, Error *error);

/* Takes down all of the player's entries. */
void posting_withdraw(const char *name);

#endif

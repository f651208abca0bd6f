/* Putting a player's best runs in the hall. `name` is the player's, which matters only for a guest.
 * Without a hall these do nothing. */
#ifndef HALL_POSTING_H
#define HALL_POSTING_H

#include "store/scores.h"

/* Puts back the entries that were withdrawn, and posts the best run of each table that can be
 * posted, in place of the one before. Old daily challenges are taken down. */
bool posting_update(const Scores *scores, const char *name, Error *error);

/* Moves all of the player's entries out of the hall, and into their own folder. */
bool posting_withdraw(const char *name, Error *error);

/* Whether a run is on the board. If it is not, `obstacle` says what is wrong with its recording, or
 * is without text. */
bool posting_has_run(const Score *score, const char *name, Error *obstacle);

#endif

/* checked-medals.txt: the medals on the board that this reader has checked. An entry cannot be
 * played again once its game's rules have changed, and its medal then counts only if it is listed
 * here. */
#ifndef STORE_CHECKED_MEDALS_H
#define STORE_CHECKED_MEDALS_H

#include "scores.h"

/* Starts zeroed. The file is read when it is first needed. */
typedef struct CheckedMedals {
    bool is_loaded, is_writable;
    uint64_t *hashes; /* those in the file in order, and then the new ones */
    int stored_count, count, capacity;
} CheckedMedals;

/* `author` is as the board shows it. The table's fingerprint does not matter. */
bool checked_medals_have(CheckedMedals *medals, const char *author, const TableKey *key,
                         Medal medal);
void checked_medals_add(CheckedMedals *medals, const char *author, const TableKey *key,
                        Medal medal);

/* Adds the new ones to the file. False if they could not be. */
bool checked_medals_save(CheckedMedals *medals);
void checked_medals_free(CheckedMedals *medals);

#endif

/* checked-medals.txt: the medals on the board that this reader has checked, and the results of
 * challenges and contests. An entry cannot be played again once its game's rules have changed, and
 * then counts only if it is listed here. */
#ifndef STORE_PROOFS_H
#define STORE_PROOFS_H

#include "scores.h"

/* Starts zeroed. The file is read when it is first needed. */
typedef struct Proofs {
    bool is_loaded, is_writable;
    uint64_t *hashes; /* those in the file in order, and then the new ones */
    int stored_count, count, capacity;
} Proofs;

/* `author` is as the board shows it. The table's fingerprint does not matter. */
uint64_t proof_of_medal(const char *author, const TableKey *key, Medal medal);
uint64_t proof_of_result(const char *author, const TableKey *key, SeatResult result);

bool proofs_have(Proofs *proofs, uint64_t proof);
void proofs_add(Proofs *proofs, uint64_t proof);

/* Adds the new ones to the file. False if they could not be. */
bool proofs_save(Proofs *proofs);
void proofs_free(Proofs *proofs);

#endif

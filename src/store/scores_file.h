/* scores.txt. src/README.md gives its format. */
#ifndef STORE_SCORES_FILE_H
#define STORE_SCORES_FILE_H

#include "scores.h"

/* Inserts the scores in a text, which is cut up in place. A damaged line is passed over. */
void scores_parse(Scores *scores, char *text, size_t size);

/* Reads what has been added to the file since the last call. It fails only on a file that is newer
 * or cannot be read. */
bool scores_read(Scores *scores, Error *error);

bool scores_append(const Score *score, Error *error);

#endif

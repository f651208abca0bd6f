/* scores.txt. src/README.md gives its format. */
#ifndef STORE_SCORES_FILE_H
#define STORE_SCORES_FILE_H

#include "scores.h"

/* Inserts the scores in a text, which is cut up in place. A damaged line is passed over. */
void scores_parse(Scores *scores, char *text, size_t size);

#define SCORES_FILE "scores.txt"

/* Reads what has been added to the file since the last call, or all of it if it is another file by
 * now. It fails only on a file that is newer or cannot be read. */
bool scores_read(Scores *scores, Error *error);
bool scores_read_at(Scores *scores, const char *path, Error *error);

/* Enters a score in its table and in the file. One that cannot be saved stays in the table, and is
 * tried again with the next, and by scores_save_unsaved. */
bool scores_enter(Scores *scores, const Score *score, Error *error);
bool scores_save_unsaved(Scores *scores, Error *error);

#endif

/* The words by which generated levels are tested and measured. */
#ifndef TESTS_WORDS_H
#define TESTS_WORDS_H

#include "session/run.h"

enum { WORD_COUNT = 500 };

/* The grades take turns. */
LevelWord word_at(int index);

/* Why a level's text is not fit to be given to a player; without text if it is. It must pass
 * `check` with no warning, start with every number of seats, and be won by the bot. */
Error word_find_fault(const Game *game, const char *text);

#endif

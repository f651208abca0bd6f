/* Making a level from a word: the game's drafts, and the proof that one of them is fit to play. */
#ifndef SESSION_GENERATE_H
#define SESSION_GENERATE_H

#include "store/levels.h"

enum { DRAFT_LIMIT = 60 };

/* A generated level is won by the bot on this seed, on normal. */
enum { PROOF_SEED = 1 };

/* Writes the level into an empty buffer, and returns how many drafts failed. If all DRAFT_LIMIT do,
 * the level is the game's first goal. The game has a generator. */
int generate_level(const Game *game, const LevelWord *word, Buffer *text);

/* Fails unless the game has a generator. */
bool generate_check_game(const Game *game, Error *error);

/* As source_read, for a source that may be a word. */
bool generate_or_read(const Game *game, const LevelSource *source, Buffer *text, Error *error);

#endif

/* recent.txt: the level of each game that was played last. */
#ifndef STORE_RECENT_H
#define STORE_RECENT_H

#include <arcade/text.h>

/* The level of a game that was played last; empty if there is none. If `game` is NULL, it gives the
 * game that was played last. */
Phrase recent_level(const char *game);
void recent_note(const char *game, const char *level);

#endif

/* What is pinned of a game's rules. It needs no test library, so that it can be built for another
 * processor. */
#ifndef TESTS_PINS_H
#define TESTS_PINS_H

#include "store/files.h"

#include <arcade/game.h>

/* The file that holds the pins of the game's versions. */
Path pins_path(const Game *game);

/* The first line is the sprites' fingerprint. Each other is a level's name, and the hashes after
 * the bot and a random player have had it alone, and then with every seat taken. The last is of the
 * tour. */
void pins_describe(const Game *game, Buffer *lines);

#endif

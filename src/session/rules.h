/* What makes two runs comparable: the version of a game's rules, and its sprites, whose masks
 * decide the collisions. */
#ifndef SESSION_RULES_H
#define SESSION_RULES_H

#include "store/recording.h"

/* A hash of only the masks of the sprites that collide, so that colours and decoration may change.
 * Never 0. */
uint32_t rules_sprite_fingerprint(const Game *game, const char *sprites);

/* Fails unless this arcade has the rules that a recording was made under. */
bool rules_check(const RunHeader *header, Error *error);

/* A hash of a game's built-in levels and sprites. */
uint64_t rules_hash_of_files(const Game *game);

#endif

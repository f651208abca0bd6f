/* Adding to the player's own levels. */
#ifndef STORE_OWN_LEVELS_H
#define STORE_OWN_LEVELS_H

#include "levels.h"

/* A name that can be typed, and be part of a file's: "Hairpin Alley!" gives "hairpin-alley". */
Phrase level_name_from_title(const char *title);

/* Where a level of this name would go. The name gets a number if any level has it. */
bool own_levels_find_place(const Game *game, const char *name, Path *path, Error *error);

/* Saves a level, and gives the name that it has there. It takes the place of no other level, and
 * one that is listed already is not kept again. */
bool own_levels_keep(const Game *game, const char *wanted, const Buffer *text, Phrase *name,
                     Error *error);

#endif

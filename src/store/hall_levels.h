/* The files that users have put in the hall as levels, each called GAME-NAME.txt. Contests are
 * found in the same way, with the word "contest" for a game. */
#ifndef STORE_HALL_LEVELS_H
#define STORE_HALL_LEVELS_H

#include "hall.h"

/* The limits on each game's levels in the hall. A user who has more gets none listed. */
enum { HALL_LEVELS_PER_USER = 20, HALL_LEVEL_LIMIT = 200 };

typedef struct HallLevel {
    HallFile file;
    const char *obstacle; /* what keeps it out of the menus, whatever its text; or NULL */
} HallLevel;

typedef struct HallLevels {
    Path hall;        /* without text if there is none */
    HallLevel *items; /* by owner and name */
    int count, capacity;
} HallLevels;

/* Every plain file whose name begins with the game's and a dash. */
HallLevels hall_levels_list(const char *game);
void hall_levels_free(HallLevels *levels);

/* Fails if a file lies in the hall and would not be listed. Otherwise `is_shared` says whether it
 * lies there, and `uid` whose it then is. */
bool hall_levels_check(const char *game, const char *path, bool *is_shared, unsigned *uid,
                       Error *error);

#endif

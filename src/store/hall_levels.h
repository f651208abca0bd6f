/* The files that users have put in the hall as levels, each called GAME-NAME.txt. Contests are
 * found in the same way, with the word "contest" for a game. */
#ifndef STORE_HALL_LEVELS_H
#define STORE_HALL_LEVELS_H

#include "accounts.h"
#include "hall.h"

/* The limits on each game's levels in the hall. A user who has more gets none listed. */
enum { HALL_LEVELS_PER_USER = 20, HALL_LEVEL_LIMIT = 200 };

/* A kiosk's guests have theirs as GAME-~GUEST.NAME.txt. */
enum { HALL_LEVELS_PER_GUEST = 5, HALL_LEVELS_OF_GUESTS = 100 };

typedef struct HallLevel {
    HallFile file;
    char guest[GUEST_NAME_SIZE]; /* empty for the level of a user */
    const char *name;            /* within the file's, and with its extension */
    const char *obstacle;        /* what keeps it out of the menus, whatever its text; or NULL */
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

/* Puts a level in the hall, as the user's own or a guest's, and gives the name that it is listed
 * by. It takes the place of an earlier one of theirs only if `replaces`, and otherwise sets
 * `is_there`. */
typedef struct Publication {
    const char *game, *name, *guest;
    const Buffer *text;
    bool replaces;

    Phrase listed_as;
    bool is_there;
} Publication;

bool hall_levels_publish(Publication *level, Error *error);

/* "hairpins@owl", or for a guest's "hairpins@~yak@play". */
Phrase hall_level_name(const HallLevel *level);

#endif

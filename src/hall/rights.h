/* What the player may do. A kiosk's guests share one account, so they may do less than the host's
 * own users. That is decided here, and nowhere else. */
#ifndef HALL_RIGHTS_H
#define HALL_RIGHTS_H

#include "guests.h"

typedef struct Rights {
    bool has_shell;    /* so may name files, use every command, and suspend the arcade */
    bool chooses_name; /* in the settings */
    bool may_idle;     /* without being put out */
    bool keeps_files;  /* and a name after leaving, and so can have entries on the board */
    bool is_watched;   /* other guests see the player, and can be seen */
    bool has_quota;    /* of the disk, and of what a level may cost */
    bool publishes;    /* levels in the hall */
} Rights;

/* `visit` is NULL for one of the host's own users. */
static inline Rights rights_of(const Visit *visit)
{
    if (!visit)
        return (Rights){.has_shell = true,
                        .chooses_name = true,
                        .may_idle = true,
                        .keeps_files = true,
                        .publishes = true};
    return (Rights){.keeps_files = visit->key[0] != '\0',
                    .is_watched = true,
                    .has_quota = true,
                    .publishes = visit->key[0] && visit->rules.allows_levels};
}

#endif

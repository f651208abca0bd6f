/* What the host of a kiosk does to one guest. A `name` has its mark. */
#ifndef HALL_GUEST_ADMIN_H
#define HALL_GUEST_ADMIN_H

#include "guests.h"

/* Makes a visit that holds no slot, through which the host sees the kiosk. Root becomes the kiosk's
 * account for good, so that every file stays that account's and none of them can mislead root. */
bool guest_admin_begin(Visit *host, const char *folder, Error *error);

/* Fails unless there is such a guest. */
bool guest_admin_find(const Visit *host, const char *name, GuestHome *home, Error *error);

/* Ends each of the guest's connections, and counts them. */
bool guest_admin_put_out(const Visit *host, const char *name, const char *farewell, int *count,
                         Error *error);

/* The guest's entries on the board, and their levels in the hall. */
int guest_admin_count_shared(const char *name);

/* These put the guest out first. */
bool guest_admin_rename(const Visit *host, const char *name, const char *new_name, Error *error);
bool guest_admin_remove(const Visit *host, const char *name, Error *error);

#endif

/* The hall: the folder that the users of a host share. */
#ifndef STORE_HALL_H
#define STORE_HALL_H

#include "files.h"

/* Leaves `folder` without text if there is none. Fails if it is one in which another user could
 * remove or replace what is ours. */
bool hall_find(Path *folder, Error *error);

#endif

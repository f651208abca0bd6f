/* beaten.txt: the player's entries on the board that they have been told are beaten, so that they
 * are told only once. An entry is known by a hash of its file's name, and in version 1 by its
 * ctime. */
#ifndef STORE_BEATEN_H
#define STORE_BEATEN_H

#include <stdint.h>

/* Returns the numbers, to be released with free(). */
int64_t *beaten_load(int *count);
void beaten_save(const int64_t *numbers, int count);

#endif

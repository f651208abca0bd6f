/* beaten.txt: the news that the player has been told, so that they are told only once. That is
 * their entries which are beaten, and other things that are new in the hall. Each is known by a
 * hash of its name, and in version 1 an entry by its ctime. */
#ifndef STORE_BEATEN_H
#define STORE_BEATEN_H

#include <stdint.h>

/* Returns the numbers, to be released with free(). */
int64_t *beaten_load(int *count);
void beaten_save(const int64_t *numbers, int count);

#endif

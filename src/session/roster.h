/* Making the roster of a run. */
#ifndef SESSION_ROSTER_H
#define SESSION_ROSTER_H

#include <arcade/game.h>

/* The seats get their usual colours and marks, and are named after their numbers. */
Roster roster_new(int count);

/* The name is cut to SEAT_NAME_WIDTH. */
void roster_set_name(Roster *roster, int seat, const char *name);

/* As much of a name as fits in so many cells. */
void seat_name_cut(char kept[SEAT_NAME_SIZE], const char *name, int width);

#endif

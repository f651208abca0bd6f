/* How hard a level is, on the scale of the levels from words. It goes by how often the casual
 * player wins. */
#ifndef EDIT_GRADE_H
#define EDIT_GRADE_H

#include "base/clock.h"
#include "session/run.h"

enum { GRADE_TRIES = 16 };

typedef struct Grade {
    int grade; /* 0 if the level has no goal, or there was time for too few tries */
    int wins, tries;
} Grade;

/* Of a run that has just started. Copies of it are played until the deadline. */
Grade grade_level(const Run *run, Micros deadline);

#endif

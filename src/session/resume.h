/* Finding a run that was cut short, and taking it up where it stopped. */
#ifndef SESSION_RESUME_H
#define SESSION_RESUME_H

#include "keeper.h"

typedef struct Interrupted {
    bool is_found;
    Path path;
    RunHeader header;
    int ticks;
    bool is_live;     /* another arcade is playing it, over a link that seems sound */
    Error unreadable; /* about a later run that had to be passed over; else without text */
} Interrupted;

/* The latest run that nobody is playing; failing that, the latest that somebody is. */
Interrupted find_interrupted(const Scores *scores);

/* Told now and then how many of the ticks have been caught up with. Returning false gives up, and
 * leaves the run as it was. */
typedef struct Progress {
    bool (*note)(void *context, int ticks, int total);
    void *context;
} Progress;

/* Ends any other arcade that holds the run, and readies `keeper` for it. If the rules have changed,
 * this enters the run's score, ends it and fails. On success `error` says what a damaged file has
 * lost, or is without text. */
Run *resume_run(const Path *path, Records *records, Keeper *keeper, Progress progress,
                Error *error);

#endif

/* Finding a run that was cut short, and taking it up where it stopped. */
#ifndef SESSION_RESUME_H
#define SESSION_RESUME_H

#include "session.h"
#include "store/runs.h"

typedef struct InterruptedRun {
    bool is_found;
    Path path;
    TableKey key;
    int ticks;
    RoomSeat in_room; /* such a run goes on in its room, or not at all */
    bool is_live;     /* another arcade is playing it, over a link that has not stalled */
    Error unreadable; /* about a later run that had to be passed over; else without text */
} InterruptedRun;

/* The latest run that nobody is playing; failing that, the latest that somebody is. */
InterruptedRun resume_find(const Scores *scores);

/* A tour that was played at one keyboard. */
typedef struct KeptTour {
    TableKey key;
    int players;
    JourneyWord journey; /* if it is empty, any word will do */
} KeptTour;

/* The same, among the runs of that tour. */
InterruptedRun resume_find_tour(const Scores *scores, KeptTour tour);

/* A run that is being played again up to where it stopped, a chunk at a time. */
typedef struct Resumption {
    LockedRun locked;
    PersonalBests *bests;
    Session *session;
    int chunks_played;
} Resumption;

/* resume_begin ends any other arcade that holds the run. It and resume_step fail if the run cannot
 * be played under today's rules, and then enter its score so far and end it. After any failure the
 * resumption is over, and there is nothing to free. */
bool resume_begin(Resumption *resumption, const Path *path, PersonalBests *bests, Error *error);
bool resume_step(Resumption *resumption, Error *error);
bool resume_is_caught_up(const Resumption *resumption);

/* Ends the resumption, and returns the session, open for recording, or NULL. On success `error`
 * says what a damaged file has lost, or is without text. */
Session *resume_finish(Resumption *resumption, Error *error);

/* Ends the resumption, and leaves the run as it was. */
void resume_give_up(Resumption *resumption);

#endif

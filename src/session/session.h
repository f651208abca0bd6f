/* A run together with what it leaves behind: its recording, its score and its best lap. Whatever
 * cannot be saved, the run goes on. A run with company is recorded, and sets no score or lap. */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "laps.h"
#include "run.h"

/* The player's scores and laps, saved or not. Starts zeroed. */
typedef struct PersonalBests {
    Scores scores;
    UnsavedLaps laps;
    RivalLap rival;
} PersonalBests;

void personal_bests_free(PersonalBests *bests);

typedef struct Session {
    Run *run;
    PersonalBests *bests; /* NULL for a run that sets none */
    RunHeader header;
    Recorder recorder;
    LapTracker laps;
    bool is_open;  /* from when it begins to be recorded until it is closed */
    int place;     /* in its table once it has been entered; 0 if none */
    Error trouble; /* its text is empty unless something could not be saved */
} Session;

/* Gives the recording its picture. It is asked only for the frames that are kept, and may give
 * NULL to leave one out. */
typedef struct FrameSource {
    const Canvas *(*draw)(void *context, const Session *session);
    void *context;
} FrameSource;

/* Takes the run over, and stores nothing yet. `name` is for the score table. */
Session *session_new(Run *run, PersonalBests *bests, const char *name);
void session_free(Session *session);

/* Starts a recording in the folder of runs, or in a file of the caller's choice. */
void session_open(Session *session);
bool session_open_file(Session *session, const char *path);

/* These take an input for each seat. session_tick_unrecorded records nothing, and is for ticks that
 * the recording already has. */
void session_tick(Session *session, const Input *inputs, FrameSource frames);
void session_tick_unrecorded(Session *session, const Input *inputs);

/* The best lap's ghost at the moment of `shown`, which is the session's run or one ahead of it. */
Ghost session_ghost(const Session *session, const Run *shown);

/* Writes out the ticks since the last whole second. */
void session_flush(Session *session);

/* For a session that stays open while another is closed, which unlocks its recording. */
void session_hold(const Session *session);

/* While the link is stalled, another login may take the run over without asking. */
void session_mark_stalled(const Session *session, bool is_stalled);

/* With `end` the run is over, and the score of one in the folder of runs is entered. Without, it
 * is left to be resumed from the last second stored, and this says whether it can be. A room's
 * round that ends within its first second leaves no recording. */
bool session_close(Session *session, bool end);

#endif

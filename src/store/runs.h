/* The folder of recordings, and who holds each. A process that is writing one has a lock on it. */
#ifndef STORE_RUNS_H
#define STORE_RUNS_H

#include "recording.h"

#define RUN_EXTENSION ".arcade"

bool runs_path(Path *path, const char *run, Error *error);

/* Fails if there is no state folder. */
bool runs_folder(Path *path);

/* The length of a file's name without its extension; 0 for one that the player has named or brought
 * from elsewhere, which is not ours to resume or remove. */
size_t runs_stem_length(const char *file);

/* The names of the runs, the oldest first. */
Folder runs_list(void);
Folder runs_list_in(const char *path);

/* Gives the header today's date and a name that sorts by time. */
void runs_stamp(RunHeader *header);
bool runs_is_of_room(const char *run);

/* The file for a new run, open and locked; -1 on failure. */
int runs_create(const Path *path, Error *error);

/* Takes the lock again, which a process loses whenever it reads the file by another descriptor. */
void runs_hold(int descriptor);

/* Lets other processes see whether the link of the run's holder has stalled. */
void runs_mark_stalled(int descriptor, bool is_stalled);

/* Whether another process holds the run, and its link has not stalled. */
bool runs_is_live(const Path *path);

/* An earlier run, locked and read. */
typedef struct LockedRun {
    Path path;
    int descriptor; /* -1 once it has been handed on */
    Recording recording;
} LockedRun;

/* If `insist`, a process that still holds the run is asked to save it and end. */
bool runs_lock(LockedRun *locked, const Path *path, bool insist, Error *error);
void runs_unlock(LockedRun *locked);

/* Cuts off whatever follows the intact part of the file, so that it can be added to. If there is
 * any, the whole file is first kept as `copy`, which is left without text if no copy is made. */
bool runs_cut_to_intact(const LockedRun *locked, Path *copy, Error *error);

/* The runs in a folder that are their player's bests: the top of each table, and if that has no
 * finished recording there, the best that has. */
Folder runs_list_bests(const char *path, const Scores *scores);

#endif

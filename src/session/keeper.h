/* Keeps what a run leaves behind: its recording, its score and its best lap. Whatever cannot be
 * saved, the game goes on. */
#ifndef SESSION_KEEPER_H
#define SESSION_KEEPER_H

#include "store/ghosts.h"
#include "store/runs.h"
#include "ui/scene.h"

/* The player's bests, saved or not. Starts zeroed. */
typedef struct Records {
    Scores scores;
    UnsavedLaps laps;
} Records;

void records_free(Records *records);

typedef struct Keeper {
    const Run *run;
    Records *records; /* NULL for a run that sets none */
    bool active;      /* from the first tick until it is closed */
    RunHeader header;
    Recorder recorder;
    Scene scene; /* as filmed: always 80x24 and in full, whatever the player's link shows */
    Canvas frame;

    Lap best_lap, lap;
    char ghost_name[GHOST_NAME_SIZE]; /* empty if ghosts are not kept */
    bool has_new_best_lap;
    int laps_done;
    Ghost ghost;

    int place;     /* in its table once it has been entered; 0 if none */
    Error trouble; /* its text is empty unless something could not be saved */
} Keeper;

TableKey table_key_of(const Run *run);

/* Gets ready for a run, and stores nothing yet. */
void keeper_init(Keeper *keeper, const Run *run, Records *records, const char *name);
void keeper_load_ghost(Keeper *keeper);

/* Starts a recording in the folder of runs, or in a file of the caller's choice. */
void keeper_begin(Keeper *keeper);
bool keeper_begin_file(Keeper *keeper, const char *path);

/* After every tick of the run. The first only follows the laps, as catching up on resuming does. */
void keeper_follow_laps(Keeper *keeper);
void keeper_tick(Keeper *keeper, Input input);

/* Writes out the ticks since the last whole second. */
void keeper_flush(Keeper *keeper);

/* With `end` the run is over, and the score of one in the folder of runs is entered. Without, it
 * is left to be resumed if it has been recorded this far, and this says whether it has. */
bool keeper_close(Keeper *keeper, bool end);
void keeper_free(Keeper *keeper);

#endif

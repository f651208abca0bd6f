/* A command line that has been read, and what the commands share. */
#ifndef CLI_REQUEST_H
#define CLI_REQUEST_H

#include "options.h"

/* A command returns one of these, with the error set unless it is EXIT_DONE. */
enum { EXIT_DONE, EXIT_BAD_FILE, EXIT_BAD_USAGE };

typedef struct Request {
    const Options *options;
    const Game *game;         /* NULL if none was named */
    const char *const *words; /* those after the command and the game */
    int word_count;
    bool is_tour;
} Request;

/* The level that the request names, or else `usual`, or else the first. */
int request_find_level(const Request *request, const char *usual, LevelSource *source,
                       Error *error);

/* A run of that level, with the seed, the difficulty and the seats of `sim`. */
int request_plan(const Request *request, const char *usual, RunPlan *plan, Error *error);

/* The same, started. `*run` is NULL on failure. */
int request_start(const Request *request, Run **run, Error *error);

/* From a file, or else the one that the player has kept under that name. */
bool load_recording(Recording *recording, const char *word, Error *error);

#endif

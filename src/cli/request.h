/* A command line that has been read, and what the commands share. */
#ifndef CLI_REQUEST_H
#define CLI_REQUEST_H

#include "options.h"
#include "store/level_code.h"

/* A command returns one of these, with the error set unless it is EXIT_DONE. */
enum { EXIT_DONE, EXIT_BAD_FILE, EXIT_BAD_USAGE };

typedef struct Request {
    const Options *options;
    const Game *game;         /* NULL if none was named */
    const char *const *words; /* those after the command and the game */
    int word_count;
    bool is_tour;
    SharedLevel shared; /* has a text if the words are a code, which then counts as one word */
} Request;

void request_free(Request *request);

/* Reads the words as a code, if that is what they are meant for. */
int request_take_code(Request *request, Error *error);

/* Takes the game from the header of the file that the first word names. */
int request_take_game_of_file(Request *request, Error *error);

/* Finds the level that the request names, or else `usual`, or else the game's first. */
int request_find_level(const Request *request, const char *usual, LevelSource *source,
                       Error *error);

/* Plans a run of that level from the options. Without them it has seed 1, normal difficulty and one
 * seat. */
int request_plan(const Request *request, const char *usual, RunPlan *plan, Error *error);

/* Loads the file that `word` names, or else the recording that the player has kept under that name.
 */
bool load_named_recording(Recording *recording, const char *word, Error *error);

#endif

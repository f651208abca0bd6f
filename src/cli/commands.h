/* What the program can be asked to do. Each returns the exit status, with the error set unless it
 * is EXIT_DONE. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "options.h"

typedef struct Request {
    const Options *options;
    const Game *game;         /* NULL if none was named */
    const char *const *words; /* those after the command and the game */
    int word_count;
    bool unicode; /* the player's locale is UTF-8 */
} Request;

int command_play(const Request *request, Error *error);
int command_resume(const Request *request, Error *error);
int command_watch(const Request *request, Error *error);
int command_verify(const Request *request, Error *error);
int command_scores(const Request *request, Error *error);
int command_list(const Request *request, Error *error);
int command_show(const Request *request, Error *error);
int command_check(const Request *request, Error *error);
int command_sim(const Request *request, Error *error);

/* Plans a run of the level that the request names, or else of `usual`, or else of the first. */
int plan_request(const Request *request, const char *usual, RunPlan *plan, Error *error);

/* The last line of sim and of verify. */
void print_summary(const Run *run);
void print_error(const Error *error);

#endif

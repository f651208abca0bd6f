/* The commands about scores and recordings that need no terminal. */
#ifndef CLI_SCORE_COMMANDS_H
#define CLI_SCORE_COMMANDS_H

#include "request.h"

int command_scores(const Request *request, Error *error);
int command_verify(const Request *request, Error *error);

#endif

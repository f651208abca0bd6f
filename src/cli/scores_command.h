/* `arcade scores`, which prints the player's own score tables. */
#ifndef CLI_SCORES_COMMAND_H
#define CLI_SCORES_COMMAND_H

#include "request.h"

int command_scores(const Request *request, Error *error);

#endif

/* The commands about levels. */
#ifndef CLI_LEVEL_COMMANDS_H
#define CLI_LEVEL_COMMANDS_H

#include "request.h"

int command_list(const Request *request, Error *error);
int command_show(const Request *request, Error *error);

#endif

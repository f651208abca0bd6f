/* The commands about recordings that need no terminal: runs, export and verify. */
#ifndef CLI_RECORDING_COMMANDS_H
#define CLI_RECORDING_COMMANDS_H

#include "request.h"

int command_runs(const Request *request, Error *error);
int command_export(const Request *request, Error *error);
int command_verify(const Request *request, Error *error);

#endif

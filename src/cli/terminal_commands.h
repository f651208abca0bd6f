/* The commands that take over the terminal. Whatever can fail is tried before they do. */
#ifndef CLI_TERMINAL_COMMANDS_H
#define CLI_TERMINAL_COMMANDS_H

#include "request.h"

int command_play(const Request *request, Error *error);
int command_daily(const Request *request, Error *error);
int command_resume(const Request *request, Error *error);
int command_watch(const Request *request, Error *error);

#endif

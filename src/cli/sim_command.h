/* Playing without a terminal. */
#ifndef CLI_SIM_COMMAND_H
#define CLI_SIM_COMMAND_H

#include "request.h"

int command_sim(const Request *request, Error *error);

#endif

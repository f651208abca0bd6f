/* `arcade check`, which looks for mistakes in level files. */
#ifndef CLI_CHECK_COMMAND_H
#define CLI_CHECK_COMMAND_H

#include "request.h"

int command_check(const Request *request, Error *error);

#endif

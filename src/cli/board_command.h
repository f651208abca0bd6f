/* `arcade scores --hall`, which prints the board that the host's users share. */
#ifndef CLI_BOARD_COMMAND_H
#define CLI_BOARD_COMMAND_H

#include "request.h"

int command_board(const Request *request, Error *error);

#endif

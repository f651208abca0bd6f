/* The commands about rooms: host, rooms, join and spectate. */
#ifndef CLI_ROOM_COMMANDS_H
#define CLI_ROOM_COMMANDS_H

#include "request.h"

int command_host(const Request *request, Error *error);
int command_rooms(const Request *request, Error *error);
int command_join(const Request *request, Error *error);
int command_spectate(const Request *request, Error *error);

#endif

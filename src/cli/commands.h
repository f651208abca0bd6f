/* The commands. Each returns an exit status of request.h, and is in the file that is named here. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "request.h"

typedef int Perform(const Request *request, Error *error);

Perform command_play, command_daily, command_resume, command_watch,
    command_edit;                                                    /* terminal_commands.c */
Perform command_host, command_rooms, command_join, command_spectate; /* room_commands.c */
Perform command_runs, command_verify, command_export;                /* recording_commands.c */
Perform command_list, command_show, command_share;                   /* level_commands.c */
Perform command_scores, command_daily_result;                        /* scores_command.c */
Perform command_check, command_sim, command_board, command_guests; /* each in its NAME_command.c */

#endif

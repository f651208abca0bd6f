/* What each command takes. One table serves to read a command line, to refuse a wrong one, and for
 * --help. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "commands.h"

/* What a kiosk's guest may do with a command. Only one who plays needs a name. */
typedef enum GuestAccess { NOT_FOR_GUESTS, GUESTS_READ, GUESTS_PLAY } GuestAccess;

typedef struct Command {
    const char *name;

    /* As --help shows them, and as they are checked: "[GAME]" is optional, "FILE..." one or more.
     */
    const char *arguments;
    const char *help;
    Perform *perform; /* NULL for the kiosk, which performs another */
    GuestAccess guests;
    unsigned flags;      /* a bit for each that it takes. One that no command names goes with all */
    const char *heading; /* that --help gives this command and those after it */
} Command;

/* Returns an exit status. The request is to be freed in any case. */
int usage_parse(const Options *options, Request *request, const Command **command, Error *error);

/* completion.bash reads the commands and options from this. */
void usage_print_help(void);

#endif

/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "flags.h"
#include "screens/app.h"
#include "sim_player.h"

#define ARCADE_VERSION "1.2.0"

typedef struct Options {
    const char **words; /* what is not an option, in order */
    int word_count;

    const char
        *given[FLAG_COUNT];  /* each flag's value; empty if it takes none, and NULL if absent */
    int numbers[FLAG_COUNT]; /* of those that are numbers; for --player, see sim_player.h */
    Overrides overrides;
    AppOptions app;
} Options;

bool options_parse(Options *options, int count, char **arguments, Error *error);
void options_free(Options *options);

#endif

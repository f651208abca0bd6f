/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "screens/app.h"
#include "sim_player.h"

#define ARCADE_VERSION "1.2.0"

typedef struct Options {
    const char **words; /* what is not an option, in order */
    int word_count;
    bool help, version, demo;
    const char *overrides[OVERRIDE_LIMIT];
    int override_count;
    AppOptions app;

    const char *room, *ghost; /* NULL if they are not given */
    bool hall, route;
    int guests; /* 0 if it is not given */
    bool is_private;
    int seats; /* 0 if it is not given */
    bool tour;

    const char *sim_option; /* the last one given of those below, which only sim takes */
    int ticks;              /* or NOT_GIVEN */
    int player;             /* see sim_player.h */
    bool screen, details;
    const char *record;
} Options;

bool options_parse(Options *options, int count, char **arguments, Error *error);
void options_free(Options *options);

#endif

/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "session/run.h"
#include "store/settings.h"

#define ARCADE_VERSION "1.0.0"

enum { EXIT_DONE, EXIT_BAD_FILE, EXIT_BAD_USAGE };
enum { NOT_GIVEN = -1 };

typedef struct Options {
    const char **words; /* what is not an option, in order */
    int word_count;
    bool help, version, demo;
    bool has_seed;
    uint64_t seed;
    const char *overrides[OVERRIDE_LIMIT];
    int override_count;
    int settings[SETTING_COUNT]; /* or NOT_GIVEN */
    int bandwidth;

    const char *sim_option; /* the last one given of those below, which only sim takes */
    int ticks;
    AutoPlayerKind player;
    bool screen;
    const char *record;
} Options;

/* The options are to be freed, parsed or not. */
bool options_parse(Options *options, int count, char **arguments, Error *error);
void options_free(Options *options);
void options_print_help(void);

#endif

/* The options that the command line may hold. */
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

typedef enum Flag {
    FLAG_DEMO,
    FLAG_LOCAL,
    FLAG_TIME_TRIAL,
    FLAG_GHOST,
    FLAG_DIFFICULTY,
    FLAG_SEED,
    FLAG_SET,
    FLAG_GLYPHS,
    FLAG_SCALE,
    FLAG_COLOR,
    FLAG_KEYS,
    FLAG_STEERING,
    FLAG_FPS,
    FLAG_BANDWIDTH,
    FLAG_RUN_AHEAD,
    FLAG_ROOM,
    FLAG_PRIVATE,
    FLAG_SEATS,
    FLAG_TOUR,
    FLAG_TICKS,
    FLAG_PLAYER,
    FLAG_SCREEN,
    FLAG_DETAILS,
    FLAG_RECORD,
    FLAG_ROUTE,
    FLAG_HALL,
    FLAG_RESULT,
    FLAG_IDLE,
    FLAG_GUESTS,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} Flag;

typedef struct FlagRow {
    const char *name;
    const char *value; /* as --help shows it; NULL if the flag takes none */
    const char *help;
    int least, most;     /* of a value that is a number; otherwise both are 0 */
    const char *heading; /* that --help gives this flag and those after it */
} FlagRow;

extern const FlagRow flags[FLAG_COUNT];

#endif

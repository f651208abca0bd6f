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
    FLAG_IDLE,
    FLAG_GUESTS,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} Flag;

/* The headings of --help. */
typedef enum FlagGroup {
    GROUP_PLAY,
    GROUP_TERMINAL,
    GROUP_HOST,
    GROUP_SIM,
    GROUP_OTHER,
    GROUP_COUNT
} FlagGroup;

typedef struct FlagRow {
    const char *name;
    const char *value; /* as --help shows it; NULL if the flag takes none */
    FlagGroup group;
    const char *help;
} FlagRow;

extern const FlagRow flags[FLAG_COUNT];

#endif

/* A contest: some levels that everybody plays on the same seeds, between a start and an end.
 * Anybody can make one, by putting a file in the hall. arcade-hall(7) gives its format. */
#ifndef HALL_CONTEST_H
#define HALL_CONTEST_H

#include "session/run.h"

#define CONTEST_WORD "contest"

enum { CONTEST_SIZE_LIMIT = 8 << 10, CONTEST_ROUND_LIMIT = 12, CONTEST_NAME_LIMIT = 24 };

/* A run that is under way at the end has this long to finish. */
enum { CONTEST_GRACE_SECONDS = 300 };

typedef struct ContestRound {
    const Game *game;
    char level[51]; /* its name, or its word */
    Place place;
} ContestRound;

/* Times are in seconds since 1970. */
typedef struct Contest {
    char name[CONTEST_NAME_LIMIT +
              45]; /* its file's, its owner and its first day: "cup@owl/2027-01-04" */
    char title[LEVEL_TITLE_SIZE], about[160];
    int64_t start, end;
    int64_t changed_at; /* of its file, by the kernel's word */
    Difficulty difficulty;
    ContestRound rounds[CONTEST_ROUND_LIMIT];
    int round_count;
} Contest;

/* contest_file.c. It does not look whether the levels exist, and gives the contest no name. */
bool contest_parse(Contest *contest, char *text, size_t size, Error *error);

/* Whether a file is meant as a contest: by its name, or by a key that only a contest has. */
bool contest_is_meant(const char *path);

/* Reads a file anywhere, and fails on whatever would keep it from being listed and played. */
bool contest_check_file(Contest *contest, const char *path, Error *error);

/* Those in the hall: first those that are open, then those to come, then those that are over, and
 * of each the nearest to now first. */
typedef struct Contests {
    Contest *items;
    int count, capacity;
} Contests;

Contests contests_load(void);
void contests_free(Contests *contests);

/* The contest that has a table as one of its rounds, and that round; NULL if there is none. */
const Contest *contests_find(const Contests *contests, const TableKey *key, int *round);

/* The game and level of a round's tables. The rest of the key is left zero. */
TableKey contest_round_key(const Contest *contest, int round);

/* `catalogue` is that of the round's game. Fails if the level is not there. */
bool contest_plan(const Contest *contest, int round, const Catalogue *catalogue, RunPlan *plan,
                  Error *error);

typedef enum ContestPhase { CONTEST_OPEN, CONTEST_TO_COME, CONTEST_OVER } ContestPhase;

ContestPhase contest_phase(const Contest *contest);
bool contest_is_in_time(const Contest *contest, int64_t posted_at);

/* "ends in 2 days", "starts in 5 hours" or "ended on 2027-01-08". */
Phrase contest_describe_time(const Contest *contest);

#endif

/* An entry of the board is a recording. Its result is not believed until its inputs have been
 * played again, on the reader's own copy of the level. One made under other rules cannot be, and is
 * kept apart. */
#ifndef HALL_ENTRY_H
#define HALL_ENTRY_H

#include "contest.h"
#include "daily.h"
#include "session/session.h"
#include "store/entry_checks.h"

enum { ENTRY_SIZE_LIMIT = 8 << 20, ENTRY_TICK_LIMIT = SECONDS(3600) };

/* The text of a level from a word, which is slow to make. */
typedef struct MadeLevel {
    TableKey key;
    Buffer text;
} MadeLevel;

/* What one check after another needs. Starts zeroed. */
typedef struct EntryChecker {
    Catalogue *catalogues; /* of each game, once it has been needed */
    Contests contests;     /* the same; see entry_contests */
    bool has_contests;
    MadeLevel *made;
    int made_count, made_capacity;
    Recording recording;
    Session *session;                /* NULL unless a check is under way */
    int chunks_played, ticks_played; /* of the latest entry */
} EntryChecker;

/* The part of an entry's file name that tells its table: GAME.LEVEL.DIFFICULTY.EDITION and a dot.
 */
Path entry_file_stem(const TableKey *key);

const Contests *entry_contests(EntryChecker *checker);

/* The level that a table of the board is for; NULL if the level is not a built-in one or in the
 * hall. */
const LevelListing *entry_find_level(EntryChecker *checker, const TableKey *key);

/* Whether the board has a table today. A level in the hall or a contest may have been edited or
 * removed, and a challenge is kept for DAILY_DAYS_KEPT. */
bool entry_table_is_current(EntryChecker *checker, const TableKey *key);

/* A challenge counts if it is posted on its own day, or just after, and a round of a contest while
 * that is open. Any other entry counts at any time. `posted_at` is in seconds. */
bool entry_is_in_time(EntryChecker *checker, const TableKey *key, int64_t posted_at);

/* Plans a run for a table, with a seed only where that is fixed. False if its level is gone. */
bool entry_plan(EntryChecker *checker, const TableKey *key, RunPlan *plan);

/* Takes the bytes over. `posted_at` is in seconds. `check` gets its verdict here or from a later
 * step, which plays a second of the run. Only then is its table added to `checks`. */
void entry_check_begin(EntryChecker *checker, Buffer bytes, int64_t posted_at, EntryChecks *checks,
                       EntryCheck *check);
void entry_check_step(EntryChecker *checker, EntryChecks *checks, EntryCheck *check);

/* Gives up the check that is under way. */
void entry_check_drop(EntryChecker *checker);
void entry_checker_free(EntryChecker *checker);

#endif

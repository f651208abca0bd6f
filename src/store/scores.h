/* The score tables. Every finished run is a line of scores.txt, and the tables are worked out on
 * reading, so the file only ever grows at its end and many copies of the program can add to it at
 * once. Only the top of each table is kept in memory. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "levels.h"
#include "settings.h"

#include <sys/types.h>

enum { TABLE_SIZE = 10, RUN_ID_SIZE = 32, GAME_NAME_SIZE = 32 };
enum { DATE_SIZE = sizeof "2026-12-26" };

/* Which table a run belongs in. */
typedef struct TableKey {
    char game[GAME_NAME_SIZE], level[LEVEL_NAME_SIZE];
    uint32_t fingerprint;
    Difficulty difficulty;
    int rules_version;
} TableKey;

/* By game and level, with the latest rules first. */
int table_keys_compare(const TableKey *a, const TableKey *b);

typedef struct SeatResult {
    int score, time;
    Outcome outcome;
    Medal medal;
} SeatResult;

/* Negative if `a` is the better result. The shorter time wins, any time beats none, and then the
 * higher score wins. */
int results_compare(SeatResult a, SeatResult b);

typedef struct Score {
    TableKey key;
    int points;
    int time; /* in hundredths; 0 unless the game is ranked by time */
    Outcome outcome;
    Medal medal;
    char date[DATE_SIZE], name[PLAYER_NAME_SIZE];
    char run[RUN_ID_SIZE]; /* names its recording, and keeps it from counting twice */
} Score;

/* The score has no date, name or run yet. */
Score score_of_result(const TableKey *key, SeatResult result);
SeatResult result_of_score(const Score *score);

typedef struct ScoreTable {
    Score *top;    /* the best first; NULL if it is empty */
    int count;     /* at most TABLE_SIZE */
    bool won;      /* by any run, in the top or not */
    bool finished; /* any run was won or lost, and not left */
    Medal medal;   /* the best of any */
} ScoreTable;

/* A table's key in short. A list of these is quick to search for the tables of one level. */
typedef struct TableDigest {
    uint64_t level_hash; /* of the game, the level's name and the difficulty */
    int64_t edition;     /* the rules version, and then the fingerprint */
} TableDigest;

/* Starts zeroed. */
typedef struct Scores {
    ScoreTable *slots; /* a hash table, at most half full */
    int slot_count, table_count;
    TableDigest *digests; /* of each table */
    int digest_capacity;
    uint64_t *runs; /* a hash of the name of every run entered */
    int run_count, run_capacity;
    Score *unsaved; /* scores that are in the tables, and not yet in the file */
    int unsaved_count, unsaved_capacity;
    uint64_t inode; /* of the file */
    off_t size_read;
} Scores;

void scores_insert(Scores *scores, const Score *score);
void scores_free(Scores *scores);

ScoreTable scores_table(const Scores *scores, const TableKey *key);

/* Goes through the tables that a level has under rules earlier than today's, the latest first.
 * Start with `*key` equal to `*today`. The fingerprint may differ, as a retuning may edit the
 * level. */
bool scores_find_earlier(const Scores *scores, const TableKey *today, TableKey *key);

/* All `table_count` tables, in order of game and level. To be released with free(). */
ScoreTable *scores_list(const Scores *scores);

/* Whether a run has been entered. */
bool scores_have_run(const Scores *scores, const char *run);

/* The time, as in "0:33.25", or else the points, as in "1840". */
Phrase score_result(const Score *score);

#endif

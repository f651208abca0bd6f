/* Every finished run, as a line of scores.txt. The tables are worked out on reading, so the file
 * only ever grows at its end, and many copies of the program can add to it at once. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "levels.h"
#include "settings.h"

enum { TABLE_SIZE = 10, RUN_ID_SIZE = 32, GAME_NAME_SIZE = 32 };

/* Which table a run belongs in. */
typedef struct TableKey {
    char game[GAME_NAME_SIZE], level[LEVEL_NAME_SIZE];
    uint32_t fingerprint;
    Difficulty difficulty;
} TableKey;

typedef struct Score {
    TableKey key;
    int points;
    int time; /* in hundredths; 0 unless the game is ranked by time */
    Outcome outcome;
    Medal medal;
    char date[11], name[PLAYER_NAME_SIZE];
    char run[RUN_ID_SIZE]; /* names its recording, and keeps it from counting twice */
} Score;

/* By table, and in each the best first. */
typedef struct Scores {
    Score *scores;
    int count, capacity;
} Scores;

typedef struct ScoreTable {
    const Score *top; /* NULL if it is empty */
    int count;        /* at most TABLE_SIZE */
    int runs;         /* all that belong to it, which follow the top ones */
    bool won;
    Medal medal; /* the best of any */
} ScoreTable;

/* A damaged line is passed over. They fail only on a file that is newer or cannot be read. */
bool scores_parse(Scores *scores, char *text, size_t size, Error *error);
bool scores_load(Scores *scores, Error *error);
void scores_free(Scores *scores);

bool scores_add(const Score *score, Error *error);
ScoreTable scores_table(const Scores *scores, const TableKey *key);

/* "0:33.25" or "1840" */
Phrase score_result(const Score *score);

#endif

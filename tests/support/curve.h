/* Measuring how hard a level is, for the tests of the difficulty curve and for its table. */
#ifndef TESTS_CURVE_H
#define TESTS_CURVE_H

#include "session/run.h"

typedef enum CurvePlayer { CURVE_CASUAL, CURVE_BOT, CURVE_BOT_WITHOUT_SECOND } CurvePlayer;

/* The totals of one run for each of so many seeds. They begin at 1, or at $CURVE_FIRST_SEED. */
typedef struct CurveTally {
    int wins, golds;
    int ticks; /* of all the runs together */
} CurveTally;

CurveTally curve_tally(const Game *game, const LevelSource *source, CurvePlayer player,
                       Difficulty difficulty, int seeds);

#endif

/* " 1  1840  gold  2026-01-31  name": a row of a table, on the screen and in `arcade scores`. */
#ifndef UI_SCORE_ROW_H
#define UI_SCORE_ROW_H

#include "store/scores.h"

typedef struct ScoreRow {
    char text[160];
} ScoreRow;

ScoreRow score_row(const Score *score, int place);

#endif

#include "score_row.h"

ScoreRow score_row(const Score *score, int place)
{
    ScoreRow row;
    TEXT_SET(row.text, "%2d  %8s  %-6s  %s  %s", place, score_result(score).text,
             score->medal == MEDAL_NONE ? "" : medal_names[score->medal], score->date, score->name);
    return row;
}

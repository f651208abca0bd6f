/* Measuring how a player does on a level, for the tests of balance and for their tables. */
#ifndef TESTS_CURVE_H
#define TESTS_CURVE_H

#include "session/run.h"

typedef struct CurvePlayer {
    bool has_casual_hands; /* it is late and a little wrong, as in `sim --player casual` */
    Handicap lacks;
    Input (*mind)(const void *state, const Seat *seat); /* NULL for the game's bot */
} CurvePlayer;

#define CURVE_BOT ((CurvePlayer){.has_casual_hands = false})
#define CURVE_BOT_WITHOUT_SECOND ((CurvePlayer){.lacks.no_second = true})
#define CURVE_CASUAL \
    ((CurvePlayer){true, .lacks = {.four_ways = true, .no_brake = true, .no_second = true}})

/* The bot's mind in the casual player's hands, with every key to use. */
#define CURVE_THOUGHTFUL ((CurvePlayer){true, .lacks.four_ways = true})

/* Plays a level to its end, or for ten minutes. */
void curve_play_out(Run *run, CurvePlayer player);

/* For at most so many ticks, with fresh hands. */
void curve_play_for(Run *run, CurvePlayer player, int ticks);

/* A field of `sim --details`, or 0 if the game has none of that name. */
int curve_detail(const Run *run, const char *name);

/* The totals of one run for each of so many seeds. They begin at 1, or at $CURVE_FIRST_SEED. */
typedef struct CurveTally {
    int runs, wins, golds;
    int ticks, score, strokes;
    int time; /* of a race, in hundredths; one that is not finished counts until it closed */
} CurveTally;

CurveTally curve_tally(const Game *game, const LevelSource *source, CurvePlayer player,
                       Difficulty difficulty, int seeds);
CurveTally curve_tally_of_plan(RunPlan plan, CurvePlayer player, int seeds);
void curve_add(CurveTally *total, CurveTally more);
int curve_first_seed(void);

#endif

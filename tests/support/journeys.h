/* Journeys that begin in their middle, and players who go through them. */
#ifndef TESTS_JOURNEYS_H
#define TESTS_JOURNEYS_H

#include "curve.h"

/* The games that have journeys, which are those with a generator. */
int journey_game_count(void);
const Game *journey_game_at(int index);

JourneyWord journey_word_at(int index);

/* At the start of a stage, with every seat holding these picks. */
Run *journey_start_at(RunPlan plan, int stage, PickSet picks);

/* Plays the same stage afresh, with other picks and another seed. */
void journey_replay_stage(Run *run, PickSet picks, uint64_t seed);

/* Plays a journey to its end, or until so many stages are won. It takes picks as the bot does, or
 * by `chance` if that is not NULL, and keeps to the low road. */
void journey_play_out(Run *run, CurvePlayer player, Random *chance, int most_stages);

#endif

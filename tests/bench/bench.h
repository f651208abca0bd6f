/* The benchmarks. Each prints its figures; none passes or fails. */
#ifndef TESTS_BENCH_H
#define TESTS_BENCH_H

#include "base/clock.h"
#include "session/run.h"
#include "support/scratch.h"

#include <arcade/random.h>
#include <arcade/text.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void bench_masks(void);
void bench_crowds(void);
void bench_link(void);
void bench_large(void);
void bench_play(void);
void bench_board(void);
void bench_rooms(void);
void bench_scores(void);
void bench_curve(void);
void bench_words(void);
void bench_journeys(void);
void bench_ahead(void);
void bench_ahead_cost(void);

/* Is what bench_journeys runs on a pty: the bot plays a stage with a set of picks, given as a
 * number. */
int bench_show_picks(const char *game, const char *picks);

/* The glyphs that change from frame to frame at 80x24, in so many ticks of the bot's play. */
int bench_count_changes(Run *run, int ticks);

enum { BUSIEST_WORDS = 3 };

/* A game's levels, and after them those of the test words whose pictures change the most. */
Catalogue bench_levels(const Game *game);

#endif

/* Starting and playing runs, for the tests of the games. */
#ifndef TESTS_RUNS_H
#define TESTS_RUNS_H

#include "session/auto_player.h"

/* Of a level given as text. The first fails the test if it does not load. */
Run *run_of_text(const Game *game, const char *text, uint64_t seed);
Run *try_text(const Game *game, const char *text, uint64_t seed, Error *error);

/* Fails the test unless the text is refused at this place, with this in the message. */
void expect_refused(const Game *game, const char *text, Place place, const char *cause);

Run *run_of_level(const Game *game, const char *name, uint64_t seed);

/* Of a built-in level's name, or of a level's text. */
Run *run_with_seats(const Game *game, const char *level, int seats, uint64_t seed);

Run *run_of_tour(const Game *game, int seats, uint64_t seed);

/* Of those that are built in. */
int count_levels(const Game *game);

static inline void tick_alone(Run *run, Input input)
{
    run_tick(run, &input);
}

/* Each stops early if the run ends. The first is for seat 0, and the other seats do nothing. */
void hold_input(Run *run, Input input, int ticks);
void let_play(Run *run, AutoPlayerKind kind, int ticks);

/* The 80x24 screen, a line a row. */
typedef struct Shot {
    char text[24 * 81 + 1];
} Shot;

Shot screen_of(const Run *run, View view);

#endif
